name: Fenwood
name_ru: Полесье
player: player-6
tag: f
god:
  name: The Lantern
  name_ru: Фонарщик
  domains: [light, air, order]
  open: [brightest-night, weightless-steps]
  closed: [edict-of-eternity]
  faith: 3
capital: alder
cities:
  alder:
    name: Alder
    name_ru: Ольха
    at: AX31
    size: 6
    doctrines: [encapsulation]
    annexes:
      AW31: library
      AY31: library
      AX32: library
      AW32: library
      AW30: library
      AX30: library
  lungard:
    name: Lungard
    name_ru: Лунгард
    at: AZ29
    size: 6
    founded: 1
    annexes:
      AZ30: library
      AY29: library
      AY28: library
      BA29: library
      AZ28: temple
  mirvik:
    name: Mirvik
    name_ru: Мирвик
    at: AY26
    size: 3
    founded: 3
    annexes:
      AY27: library
      AX26: library
      AY25: temple
structures:
  AY30: extractor
  AY36: extractor
  AZ37: extractor
  AZ26: extractor
  AZ27: extractor
  AU29: extractor
  BC27: extractor
technologies: [J1, T1, P1, J2, P2, T2, F2, J4, P3, F1, T3, F3]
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
