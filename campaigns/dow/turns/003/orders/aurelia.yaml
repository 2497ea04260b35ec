vote: clear
designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: fabrication, god: cinder}
  - {research: J2}
  - recruit: settlers
    design: settlers-2
    city: aurum
    expand: {toward: K12}
  - recruit: settlers-2
    design: settlers-2
    city: karesta
    expand: {toward: L7}
  - found: verum
    at: E13
    pay: 8P 4T
    name: Verum
    name_ru: Верум
  - {build: extractor, at: J9}
  - {build: extractor, at: D14}
  - {build: library, at: G7}
  - {build: library, at: E8}
  - {build: library, at: E7}
  - {build: library, at: E6}
  - {research: F1}
  - {research: F2, pay: 5P 1J}
  - {research: P2, pay: 3P 1T 1J}
