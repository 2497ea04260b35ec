choice: measure
orders:
  - {cast: fabrication}
  - {research: T1}
  - recruit: settlers
    design: settlers
    city: hearth
    expand: {toward: AM8}
  - recruit: settlers-2
    design: settlers
    city: hearth
    expand: {toward: AI15}
  - {build: forge, at: AH9}
  - {build: extractor, at: AG11}
  - {build: forge, at: AJ10}
  - {build: library, at: AK10}
  - {build: camp, at: AJ9}
  - {build: forge, at: AI10}
  - {adopt: encapsulation, city: lunon}
  - {research: T2, pay: 1F 2P 5T}
  - {research: J1, pay: 2P 1T 5J}
  - {research: P1, pay: 5P}
