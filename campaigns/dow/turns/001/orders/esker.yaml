orders:
  - {cast: insight, god: aurelia}
  - found: dorora
    at: H27
    pay: 4F 4P 4T
    name: Dorora
    name_ru: Дорора
  - {build: extractor, at: G29}
  - {build: camp, at: I30}
  - {research: T1, pay: 1F 6P 1T}
  - {research: J1, pay: 7P 1T}
  - {research: F2, pay: 3F}
