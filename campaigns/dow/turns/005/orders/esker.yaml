choice: refuse
orders:
  - {cast: freedom-of-the-soul, god: delmar, gain: 3F 2P 1T}
  - {cast: underground-kingdom, god: cinder, city: dorora}
  - recruit: settlers
    design: settlers-2
    city: vermar
    expand: {toward: E29}
  - recruit: settlers-2
    design: settlers-2
    city: dorora
    expand: {toward: L23}
  - found: mirmar
    at: L27
    pay: 8F 4P
    name: Mirmar
    name_ru: Мирмар
  - {build: extractor, at: D37}
  - {build: camp, at: F26}
  - {build: camp, at: E26}
  - {build: camp, at: F24}
  - {build: camp, at: F28}
  - {build: camp, at: F29}
  - {adopt: might, city: vermar}
  - {research: F5}
  - {research: T4}
  - {research: P3, pay: 1F 11P 4T}
