vote: quarry
designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: insight, god: aurelia}
  - recruit: settlers
    design: settlers-2
    city: radmar
    expand: {toward: AT12}
  - recruit: settlers-2
    design: settlers-2
    city: tidegate
    expand: {toward: BC6}
  - found: osmar
    at: BB5
    pay: 6P 6T
    name: Osmar
    name_ru: Осмар
  - {build: extractor, at: BB6}
  - {build: extractor, at: AZ7}
  - {build: camp, at: AZ12}
  - {build: forge, at: BA10}
  - {build: camp, at: AY13}
  - {build: forge, at: AX13}
  - {research: P1}
  - {research: F2, pay: 1F 4P 1J}
  - {research: T3, pay: 1F 11P 2T}
  - {research: J2, pay: 2P 6J}
