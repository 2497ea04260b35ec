vote: clear
designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: underground-kingdom, god: cinder, city: cairn}
  - {research: J2}
  - recruit: settlers
    design: settlers-2
    city: cairn
    expand: {toward: L30}
  - recruit: settlers-2
    design: settlers-2
    city: cairn
    expand: {toward: J34}
  - found: radum
    at: F25
    pay: 3F 2T 7J
    name: Radum
    name_ru: Радум
  - found: vermar
    at: E28
    pay: 3F 3P 3T 3J
    name: Vermar
    name_ru: Вермар
  - {build: camp, at: G26}
  - {build: extractor, at: G35}
  - {build: extractor, at: H36}
  - {build: camp, at: I27}
  - {build: library, at: H28}
  - {research: P1}
  - {research: F3, pay: 5F 4P}
