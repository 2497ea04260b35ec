choice: pray
designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: fabrication, god: cinder}
  - recruit: settlers
    design: settlers-2
    city: mirage
    expand: {toward: Z28}
  - recruit: settlers-2
    design: settlers-2
    city: mirage
    expand: {toward: AF31}
  - {build: forge, at: AC33}
  - {build: extractor, at: X34}
  - {build: forge, at: AC35}
  - {build: library, at: AA36}
  - {build: forge, at: AC32}
  - {build: camp, at: AB33}
  - {adopt: encapsulation, city: mirum}
  - {research: T1, pay: 2P 3T 1J}
  - {research: J1, pay: 5P 1T 2J}
