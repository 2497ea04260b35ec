designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: fertility, god: delmar, city: mirage}
  - recruit: settlers
    design: settlers
    city: mirage
    expand: {toward: Z35}
  - found: mirum
    at: AB35
    pay: 3F 4P 3T 2J
    name: Mirum
    name_ru: Мирум
  - {build: extractor, at: AC30}
  - {build: forge, at: AA32}
  - {research: T2, pay: 3F 5P}
