choice: enlist
orders:
  - {cast: imperial-efficiency, city: mirage}
  - {cast: underground-kingdom, god: cinder, city: mirum}
  - recruit: settlers
    design: settlers-2
    city: osesta
    expand: {toward: W27}
  - found: radgard
    at: AE37
    pay: 4P 8T
    name: Radgard
    name_ru: Радгард
  - {build: camp, at: Y28}
  - {build: forge, at: X28}
  - {build: extractor, at: S32}
  - {research: P3}
  - {research: T5}
  - {research: F4}
