designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
orders:
  - {cast: freedom-of-the-soul, gain: 3F 2P 1T}
  - recruit: settlers
    design: settlers
    city: tidegate
    expand: {toward: AZ15}
  - found: radmar
    at: AX12
    pay: 4F 5P 3T
    name: Radmar
    name_ru: Радмар
  - {build: forge, at: AZ10}
  - {build: extractor, at: AX11}
  - {research: T1, pay: 1F 6P 1T}
  - {research: T2, pay: 3F}
