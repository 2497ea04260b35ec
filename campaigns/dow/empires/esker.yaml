name: Esker
name_ru: Эскер
player: player-5
tag: e
god:
  name: The Raven
  name_ru: Ворон
  domains: [balance, death]
  open: [eye-for-an-eye, black-whirlwind]
  closed: [blood-will-spill]
  faith: 9
capital: cairn
cities:
  cairn:
    name: Cairn
    name_ru: Курган
    at: H30
    size: 6
    doctrines: [might]
    annexes:
      I30: camp
      I31: camp
      H31: camp
      G30: camp
      H29: temple
      I29: temple
    inner_annexes: [camp]
  dorora:
    name: Dorora
    name_ru: Дорора
    at: H27
    size: 6
    founded: 1
    doctrines: [materialism]
    annexes:
      G26: camp
      I27: camp
      H28: library
      G28: camp
      G27: camp
      H26: camp
  radum:
    name: Radum
    name_ru: Радум
    at: F25
    size: 3
    founded: 3
    doctrines: [materialism]
    annexes:
      G25: camp
  vermar:
    name: Vermar
    name_ru: Вермар
    at: E28
    size: 3
    founded: 3
structures:
  G29: extractor
  J33: extractor
  G35: extractor
  H36: extractor
  K32: extractor
technologies: [T1, J1, F2, F1, T2, J2, P1, F3, J4, P2, T3]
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
  - {type: annex-slots, value: 1, source: underground-kingdom, city: cairn}
  - {type: reach, value: 2, source: The Old Roads, source_ru: Старые дороги, until: 6}
  - {type: annex-slots, value: 1, source: underground-kingdom, city: vermar}
