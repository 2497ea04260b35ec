vote: quarry
orders:
  - {cast: fabrication, god: cinder}
  - recruit: settlers
    design: settlers
    city: nord
    expand: {toward: Q15}
  - recruit: settlers-2
    design: settlers
    city: nord
    expand: {toward: V5}
  - found: alesta
    at: Z10
    pay: 7F 4P 1T
    name: Alesta
    name_ru: Алеста
  - found: lunada
    at: X9
    pay: 3F 4P 5T
    name: Lunada
    name_ru: Лунада
  - {build: extractor, at: AA10}
  - {build: extractor, at: AA11}
  - {build: extractor, at: U15}
  - {build: camp, at: V10}
  - {build: camp, at: Y12}
  - {build: camp, at: W12}
  - {research: J4}
  - {research: F1, pay: 4F 2P 1T 1J}
  - {research: T2, pay: 3P 3T}
  - {research: F3, pay: 4P}
  - {declare-war: cinder}
