vote: quarry
designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: freedom-of-the-soul, god: delmar, gain: 3F 2P 1T}
  - {research: P1}
  - recruit: settlers
    design: settlers-2
    city: lunon
    expand: {toward: AK6}
  - recruit: settlers-2
    design: settlers-2
    city: hearth
    expand: {toward: AM15}
  - found: radora
    at: AN9
    pay: 4P 8T
    name: Radora
    name_ru: Радора
  - {build: extractor, at: AN8}
  - {build: extractor, at: AH17}
  - {build: camp, at: AH10}
  - {build: library, at: AH8}
  - {build: camp, at: AI8}
  - {research: F2}
  - {research: J2}
  - {research: F1, pay: 2F 4P 1T 1J}
  - {research: T3, pay: 6P 8T}
