name: Borea
name_ru: Борея
player: player-2
tag: b
god:
  name: Morok
  name_ru: Морок
  domains: [war, fire]
  open: [endless-legion, divine-might]
  closed: [true-flame]
  faith: 2
capital: nord
cities:
  nord:
    name: Nord
    name_ru: Норд
    at: V11
    size: 6
    doctrines: [might]
    annexes:
      U10: camp
      V12: camp
      W11: camp
      U12: camp
      U11: camp
      V10: camp
  galada:
    name: Galada
    name_ru: Галада
    at: X12
    size: 6
    founded: 1
    doctrines: [materialism]
    annexes:
      X13: camp
      Y12: camp
      W12: camp
      X11: temple
      Y11: temple
  alesta:
    name: Alesta
    name_ru: Алеста
    at: Z10
    size: 3
    founded: 3
    annexes:
      Z11: temple
      Y10: library
      Z9: temple
  lunada:
    name: Lunada
    name_ru: Лунада
    at: X9
    size: 3
    founded: 3
    annexes:
      Y9: library
structures:
  V9: extractor
  U6: extractor
  V7: extractor
  AA10: extractor
  AA11: extractor
  U15: extractor
technologies: [T1, J1, F2, J2, J4, F1, T2, F3, P1, T3]
projects: []
designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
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
fallen:
  soldiers: {design: soldiers, city: alesta}
  soldiers-2: {design: soldiers, city: alesta}
  soldiers-3: {design: soldiers, city: alesta}
  soldiers-4: {design: soldiers, city: alesta}
effects:
  - {type: reach, value: 2, source: The Old Roads, source_ru: Старые дороги, until: 6}
