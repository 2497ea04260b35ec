designs:
  soldiers:
    name: Soldiers
    name_ru: Солдаты
    weapon: melee-2
    armour: light-1
  guards:
    name: Guards
    name_ru: Стража
    weapon: melee-1
    armour: light-1
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
orders:
  - {cast: endless-legion, squad: soldiers}
  - {cast: black-whirlwind, god: esker, empire: [cinder]}
  - {cast: weightless-steps, god: fenwood, squad: soldiers}
  - {research: F3}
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
    expand: {toward: P18}
  - recruit: settlers-2
    design: settlers-2
    city: lunada
    expand: {toward: Y5}
  - {build: temple, at: X11}
  - {build: temple, at: Y11}
  - {build: temple, at: Z11}
  - {build: library, at: Y10}
  - {build: temple, at: Z9}
  - {build: library, at: Y9}
  - {research: P1}
  - {research: T3, pay: 5P 7T}
