designs:
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: insight, god: aurelia}
  - recruit: settlers
    design: settlers-2
    city: lungard
    expand: {toward: BC35}
  - recruit: settlers-2
    design: settlers-2
    city: alder
    expand: {toward: AV35}
  - {build: extractor, at: BC27}
  - {build: library, at: BA29}
  - {build: temple, at: AZ28}
  - {build: library, at: AY27}
  - {build: library, at: AX26}
  - {build: temple, at: AY25}
  - {research: J4, pay: 7P 5J}
  - {research: P3}
  - {research: F1}
  - {research: T3, pay: 3F 2P 7T}
  - {research: F3, pay: 9P 3T}
