designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - recruit: settlers
    design: settlers
    city: alder
    expand: {toward: AZ35}
  - found: lungard
    at: AZ29
    pay: 2F 4P 4T 2J
    name: Lungard
    name_ru: Лунгард
  - {build: extractor, at: AY30}
  - {build: library, at: AW31}
  - {build: library, at: AY31}
  - {research: J1, pay: 1P 4J}
