choice: pray
designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: fertility, god: delmar, city: cairn}
  - {research: F2}
  - recruit: settlers
    design: settlers
    city: cairn
    expand: {toward: G34}
  - recruit: settlers-2
    design: settlers
    city: dorora
    expand: {toward: F26}
  - {build: camp, at: I31}
  - {build: extractor, at: J33}
  - {build: camp, at: H31}
  - {build: camp, at: G30}
  - {build: temple, at: H29}
  - {build: temple, at: I29}
  - {research: F1, pay: 6P 1T 1J}
  - {research: T2, pay: 4P 4T}
  - {research: J2, pay: 3J}
