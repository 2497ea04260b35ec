name: Delmar
name_ru: Дельмар
player: player-4
tag: d
god:
  name: Mother Wave
  name_ru: Мать-Волна
  domains: [life, freedom]
  open: [fertility, freedom-of-the-soul]
  closed: [rebirth]
  faith: 54
capital: tidegate
cities:
  tidegate:
    name: Tidegate
    name_ru: Прилив
    at: BA11
    size: 6
    doctrines: [will]
    annexes:
      AZ10: forge
      AZ11: library
      BB11: forge
      BA12: library
      AZ12: camp
      BA10: forge
  radmar:
    name: Radmar
    name_ru: Радмар
    at: AX12
    size: 6
    founded: 1
    doctrines: [noocracy]
    annexes:
      AY12: camp
      AY13: camp
      AX13: forge
      AW12: library
      AY11: camp
  osmar:
    name: Osmar
    name_ru: Осмар
    at: BB5
    size: 4
    founded: 3
    doctrines: [encapsulation]
    annexes:
      BB4: port
structures:
  AX11: extractor
  AY15: extractor
  BA17: extractor
  BB6: extractor
  AZ7: extractor
  AS12: extractor
  AR13: extractor
  AU13: extractor
technologies: [T1, T2, J1, P1, F2, T3, J2, J4, P2, F1, F3]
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
