choice: enlist
orders:
  - {cast: antithesis, empire: borea, amount: 8}
  - recruit: settlers
    design: settlers-2
    city: karesta
    expand: {toward: G5}
  - found: karum
    at: N14
    pay: 12P
    name: Karum
    name_ru: Карум
  - {build: library, at: D13}
  - {build: library, at: D12}
  - {build: temple, at: E12}
  - {research: P3}
  - {research: T4}
  - {research: F4}
  - {adopt: purity, city: karesta}
