vote: clear
orders:
  - {research: J2}
  - recruit: settlers
    design: settlers
    city: lungard
    expand: {toward: BA28}
  - recruit: settlers-2
    design: settlers
    city: lungard
    expand: {toward: AW25}
  - found: mirvik
    at: AY26
    pay: 12P
    name: Mirvik
    name_ru: Мирвик
  - {build: extractor, at: AZ26}
  - {build: extractor, at: AZ27}
  - {build: extractor, at: AU29}
  - {build: library, at: AX30}
  - {build: library, at: AY29}
  - {build: library, at: AY28}
  - {research: P2}
  - {research: T2}
  - {research: F2, pay: 3F 2P 1J}
