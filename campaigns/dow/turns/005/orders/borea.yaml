choice: enlist
orders:
  - {cast: fabrication, god: cinder}
  - {cast: black-whirlwind, god: esker, empire: [cinder]}
  - {cast: endless-legion, squad: soldiers}
  - recruit: soldiers
    design: soldiers
    city: alesta
    attack: {toward: AI9}
  - recruit: soldiers-2
    design: soldiers
    city: alesta
    attack: {toward: AI9}
  - recruit: soldiers-3
    design: soldiers
    city: alesta
    attack: {toward: AI9}
  - recruit: soldiers-4
    design: soldiers
    city: alesta
    attack: {toward: AI9}
  - recruit: soldiers-5
    design: soldiers
    city: alesta
    hunt: cinder
  - recruit: guards
    design: guards
    city: alesta
    duty: patrol
  - recruit: settlers
    design: settlers-2
    city: nord
    expand: {toward: N19}
  - recruit: settlers-2
    design: settlers-2
    city: nord
    expand: {toward: Q8}
  - recruit: soldiers-6
    design: soldiers
    city: nord
    brighten: {around: P20}
  - found: mirvik
    at: Y6
    pay: 5P 4T 3J
    name: Mirvik
    name_ru: Мирвик
  - {build: extractor, at: O13}
  - {build: temple, at: X10}
  - {build: temple, at: W10}
  - {build: temple, at: W9}
  - {build: temple, at: W8}
  - {build: temple, at: X8}
  - {research: F5, pay: 12P 4J}
  - {research: T5}
  - {research: P2, pay: 6P 1T}
