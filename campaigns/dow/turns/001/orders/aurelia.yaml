designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: freedom-of-the-soul, god: delmar, gain: 3F 2P 1T}
  - recruit: settlers
    design: settlers
    city: aurum
    expand: {toward: D6}
  - found: karesta
    at: F7
    pay: 3F 5P 4T
    name: Karesta
    name_ru: Кареста
  - {build: extractor, at: F8}
  - {build: library, at: F9}
  - {build: camp, at: G11}
  - {research: T1, pay: 1F 6P 1T}
  - {research: J1, pay: 1P}
