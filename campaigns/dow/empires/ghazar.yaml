name: Ghazar
name_ru: Газар
player: player-7
tag: g
god:
  name: The Weaver
  name_ru: Пряха
  domains: [fate, power, aether]
  open: [predestination, imperial-efficiency]
  closed: [astral-shock]
  faith: 0
capital: mirage
cities:
  mirage:
    name: Mirage
    name_ru: Мираж
    at: AB32
    size: 6
    doctrines: [hierarchy]
    annexes:
      AA32: forge
      AC33: forge
      AC32: forge
      AB33: camp
      AB31: camp
      AC31: library
    inner_annexes: [library]
  mirum:
    name: Mirum
    name_ru: Мирум
    at: AB35
    size: 6
    founded: 1
    doctrines: [encapsulation]
    annexes:
      AC35: forge
      AA36: library
      AA35: camp
      AB36: library
      AA34: forge
      AB34: camp
  osesta:
    name: Osesta
    name_ru: Осеста
    at: Y27
    size: 3
    founded: 3
    doctrines: [encapsulation]
    annexes:
      Z27: forge
structures:
  AC30: extractor
  X34: extractor
  Y26: extractor
  X27: extractor
  AG29: extractor
  AE35: extractor
technologies: [T2, T1, J1, P1, J2, F2, F1, J4, P2, T3, F3]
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
  - {type: annex-slots, value: 1, source: underground-kingdom, city: mirage}
  - {type: reach, value: 2, source: The Old Roads, source_ru: Старые дороги, until: 6}
