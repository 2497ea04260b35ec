choice: measure
orders:
  - recruit: settlers
    design: settlers
    city: galada
    expand: {toward: Y10}
  - recruit: settlers-2
    design: settlers
    city: nord
    expand: {toward: T15}
  - {build: extractor, at: U6}
  - {build: extractor, at: V7}
  - {build: camp, at: X13}
  - {build: camp, at: W11}
  - {build: camp, at: U12}
  - {build: camp, at: U11}
  - {adopt: materialism, city: galada}
  - {research: J1, pay: 2P 6J}
  - {research: F2, pay: 1F 6P 1J}
  - {research: J2, pay: 2P 6J}
