name: Aurelia
name_ru: Аурелия
player: player-1
tag: a
god:
  name: Sol
  name_ru: Сол
  domains: [balance, mind]
  open: [antithesis, insight]
  closed: [body-and-soul]
  faith: 71
capital: aurum
cities:
  aurum:
    name: Aurum
    name_ru: Аурум
    at: F10
    size: 6
    doctrines: [noocracy]
    annexes:
      F9: library
      G11: camp
      G10: library
      F11: library
      E10: library
      G9: library
  karesta:
    name: Karesta
    name_ru: Кареста
    at: F7
    size: 6
    founded: 1
    annexes:
      G7: library
      E8: library
      E7: library
      E6: library
      F6: library
  verum:
    name: Verum
    name_ru: Верум
    at: E13
    size: 3
    founded: 3
    annexes:
      F13: library
      E14: temple
structures:
  F8: extractor
  C4: extractor
  D5: extractor
  J9: extractor
  D14: extractor
  M12: extractor
  K14: extractor
  L14: extractor
technologies: [T1, J1, P1, T2, J2, F1, F2, P2, J4, T3, F3]
projects: []
designs:
  settlers:
    name: Settlers
    name_ru: Поселенцы
    weapon: ranged-1
  settlers-2:
    name: Settlers 2
    name_ru: Поселенцы 2
    weapon: ranged-2
effects:
  - {type: reach, value: 2, source: The Old Roads, source_ru: Старые дороги, until: 6}
