name: Cinder League
name_ru: Пепельный союз
player: player-3
tag: c
god:
  name: Ember
  name_ru: Уголёк
  domains: [wealth, earth, good]
  open: [fabrication, underground-kingdom]
  closed: [bastion-of-faith]
  faith: 55
capital: hearth
cities:
  hearth:
    name: Hearth
    name_ru: Очаг
    at: AK11
    size: 6
    doctrines: [materialism]
    annexes:
      AJ11: forge
      AL11: forge
      AK12: camp
      AJ12: library
      AJ10: forge
      AK10: library
  lunon:
    name: Lunon
    name_ru: Лунон
    at: AI9
    size: 6
    founded: 1
    doctrines: [encapsulation]
    annexes:
      AH9: forge
      AJ9: camp
      AI10: forge
      AH10: camp
      AH8: library
      AI8: camp
  radora:
    name: Radora
    name_ru: Радора
    at: AN9
    size: 3
    founded: 3
    annexes:
      AO9: port
      AN10: library
      AM10: forge
      AM9: library
      AM8: library
structures:
  AL10: extractor
  AG11: extractor
  AN8: extractor
  AH17: extractor
  AN18: extractor
technologies: [T1, T2, J1, P1, F2, J2, F1, T3, J4, P2, F3]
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
  guards:
    name: Guards
    name_ru: Стража
    weapon: melee-1
    armour: light-1
fallen:
  settlers: {design: settlers-2, city: hearth}
  guards: {design: guards, city: lunon}
  guards-2: {design: guards, city: lunon}
  guards-3: {design: guards, city: lunon}
effects:
  - {type: reach, value: 2, source: The Old Roads, source_ru: Старые дороги, until: 6}
