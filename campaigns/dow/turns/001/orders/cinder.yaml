designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: fabrication}
  - recruit: settlers
    design: settlers
    city: hearth
    expand: {toward: AG10}
  - found: lunon
    at: AI9
    pay: 2F 5P 5T
    name: Lunon
    name_ru: Лунон
  - {build: extractor, at: AL10}
  - {build: forge, at: AJ11}
  - {build: forge, at: AL11}
  - {build: camp, at: AK12}
  - {build: library, at: AJ12}
  - {research: T1, pay: 3P 1J}
