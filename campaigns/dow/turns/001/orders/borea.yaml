designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: fertility, god: delmar, city: nord}
  - recruit: settlers
    design: settlers
    city: nord
    expand: {toward: T7}
  - found: galada
    at: X12
    pay: 3F 4P 3T 2J
    name: Galada
    name_ru: Галада
  - {build: extractor, at: V9}
  - {build: camp, at: U10}
  - {build: camp, at: V12}
  - {research: T1, pay: 1F 6P 1J}
