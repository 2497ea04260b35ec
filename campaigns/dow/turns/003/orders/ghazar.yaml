vote: clear
orders:
  - {cast: underground-kingdom, god: cinder, city: mirage}
  - recruit: settlers
    design: settlers-2
    city: mirum
    expand: {toward: AD36}
  - recruit: settlers-2
    design: settlers-2
    city: mirum
    expand: {toward: W34}
  - found: osesta
    at: Y27
    pay: 9T 3J
    name: Osesta
    name_ru: Осеста
  - {build: extractor, at: Y26}
  - {build: extractor, at: X27}
  - {build: extractor, at: AG29}
  - {build: camp, at: AB31}
  - {build: library, at: AC31}
  - {build: camp, at: AA35}
  - {research: P1}
  - {research: J2}
  - {research: F2, pay: 2F 3P 1J}
  - {research: F1, pay: 6P 1T 1J}
