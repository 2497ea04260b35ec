# A campaign's rules.yaml, as a GM might fill it in. Model-written; these are not the game's rules.
technologies:
  F4: {effects: [{type: lasting-squads}, {type: upkeep, value: 1F}]}
  F5: {effects: [{type: attack, value: 2, first: 1}, {type: defence, value: 2, first: 1}]}
  F6: {effects: [{type: reach, value: 4}, {type: number, of: fatigue, value: -1}]}
  F7: {effects: [{type: income, value: 1F, for_each: {count: hexes, every: 20}}]}
  F8: {effects: [{type: unlock, of: fort}]}
  F9:
    effects:
      - {type: attack, value: 2, requires: {equipment: [melee-1, melee-2], foe_equipment: [ranged-1, ranged-2]}}
  F10: {effects: [{type: unlock, of: hero}, {type: number, of: gear_slots, value: 1}]}
  P3: {effects: [{type: income, value: 1P, per: building, of: library}, {type: unlock, of: school}]}
  P4: {effects: [{type: price, value: -25%, of: technology, times: 1}]}
  P5: {effects: [{type: size-limit, value: 2}]}
  P6: {effects: [{type: doctrine-slots, value: 1}]}
  P7: {effects: [{type: income, value: 2 any, per: city, requires: {every_city: {doctrine: same}}}]}
  T4:
    effects:
      - {type: unlock, of: tin}
      - {type: income, value: 1 same, per: deposit, requires: {has: {count: extractor, within: 0}}}
  T5: {effects: [{type: number, of: annex_ring, value: 1}]}
  T6: {effects: [{type: unlock, of: colossus}]}
  T7:
    effects:
      - {type: income, value: 1 same, per: building, of: annex, requires: {has: {count: buildings, of: same, within: 1}}}
  T8: {effects: [{type: trade, value: 3}, {type: income, value: 1T, for_each: {count: neighbours, at_war: false}}]}
  T9: {effects: [{type: price, value: -1T, of: annex}, {type: on-water, of: annex}]}
  J3: {effects: [{type: unlock, of: esper}, {type: number, of: gear_slots, value: 1}]}
  J4: {effects: [{type: income, value: 1J, for_each: {count: deposits, different: true}}, {type: unlock, of: market}]}
  J5: {effects: [{type: number, of: glow_cap, value: 1}]}
  J6: {effects: [{type: number, of: open_miracles, value: 1}, {type: faith, value: 1, when: turn, for_each: temple}]}
  J7:
    effects:
      - {type: shift-glow, value: 1, when: turn, per: hex, random: 1, requires: {land: own, glow: -1}}
      - {type: price, value: 1J, of: miracle, affects: enemies}
  J8: {effects: [{type: attack, value: -2, affects: enemies, requires: {land: own}}]}
  F11:
    name: Gunpowder
    name_ru: Порох
    price: 18F 6T
    epoch: 2
    effects: [{type: unlock, of: musket}, {type: grant, value: 1F, when: capture, times: 3}]
  P8:
    name: Printing
    name_ru: Книгопечатание
    price: 20P 4T
    epoch: 2
    effects: [{type: add, of: library, when: found}, {type: savings, value: 4}]

sizes:
  7: {income: 3F 3P 3T 3J 1 any}
  8: {income: 4F 4P 4T 4J}

annexes:
  school: {name: School, name_ru: Школа, price: 3P 1T, locked: true, effects: [{type: income, value: 3P}]}
  market:
    name: Market
    name_ru: Рынок
    price: 3T
    locked: true
    requires: {size: 3, has: {count: market, in_city: true, at_most: 0}}
    effects: [{type: income, value: 1T, for_each: {count: buildings, within: 1}}]

structures:
  fort:
    name: Fort
    name_ru: Форт
    price: 3F 3T
    locked: true
    effects:
      - {type: outpost, value: 5}
      - {type: defence, value: 2, within: 1, stacks: false, requires: {role: defender}}
  colossus:
    name: Colossus
    name_ru: Колосс
    price: 10T 5J
    locked: true
    requires: {has: {count: colossus, whose: anyone, at_most: 0}}
    effects: [{type: score, value: 3}]

doctrines:
  zeal: {name: Zeal, name_ru: Рвение, price: 3J, epoch: 2, effects: [{type: faith, value: 1, when: turn}]}

equipment:
  hero:
    name: Hero
    name_ru: Герой
    slot: gear
    price: 0
    locked: true
    requires: {has: {count: hero, at_most: 0}}
    effects: [{type: lasting-squads}, {type: attack, value: 1, for_each: wins}]
  esper: {name: Esper, name_ru: Эспер, slot: gear, price: 2J, attack: 2, locked: true}
  musket: {name: Musket, name_ru: Мушкет, slot: weapon, price: 2F, attack: 5, locked: true, epoch: 2}

deposits:
  tin: {name: Tin, name_ru: Олово, locked: true, effects: [{type: income, value: 1T}]}

miracles:
  plague:
    name: Plague
    name_ru: Чума
    domain: death
    price: 7J
    target: city
    effects: [{type: size, value: -1}, {type: income, value: -50%}]

events:
  refugees:
    name: Refugees
    name_ru: Беженцы
    kind: imperial
    options:
      house: {name: House them, name_ru: Приютить, effects: [{type: size, value: 1}, {type: grant, value: -2T}]}
      arm: {name: Arm them, name_ru: Вооружить, effects: [{type: grant, value: 3F}]}
      convert: {name: Convert them, name_ru: Обратить, effects: [{type: faith, value: 4}, {type: shift-glow, value: -1}]}
  ruins:
    name: Ruins
    name_ru: Руины
    kind: imperial
    options:
      dig:
        name: Dig
        name_ru: Копать
        effects:
          - {type: roll, table: {1-2: [{type: size, value: -1, per: city, random: 1}], 3-6: [{type: grant, value: 6P}]}}
      quarry:
        name: Quarry the stone
        name_ru: Разобрать на камень
        effects: [{type: price, value: -100%, of: annex, times: 1, duration: 1}]
      revere: {name: Revere them, name_ru: Почитать, effects: [{type: income, value: 1J}]}
  earthquake:
    name: Earthquake
    name_ru: Землетрясение
    kind: imperial
    options:
      mine: {name: Mine the rift, name_ru: Копать в разломе, effects: [{type: add, of: tin}, {type: remove, of: annex}]}
      levy: {name: Call up the homeless, name_ru: Призвать бездомных, effects: [{type: add, of: [squad, melee-1]}]}
      flee:
        name: Give up the edge
        name_ru: Оставить окраины
        effects: [{type: remove, of: land, per: hex, random: 3, requires: {land: own}}, {type: add, of: technology}]
  eclipse:
    name: Eclipse
    name_ru: Затмение
    kind: global
    options:
      pray: {name: Pray, name_ru: Молиться, effects: [{type: price, value: -1J, of: miracle, duration: 2}]}
      burn: {name: Light fires, name_ru: Жечь костры, effects: [{type: grant, value: -2T}, {type: dark-strength, value: -2}]}
      wait: {name: Wait, name_ru: Переждать, effects: [{type: shift-glow, value: -1, per: hex, requires: {land: neutral}}]}
  council:
    name: Council
    name_ru: Совет
    kind: global
    options:
      truce: {name: A truce, name_ru: Перемирие, effects: [{type: peace}, {type: forbid, of: war, duration: 2}]}
      league: {name: A league, name_ru: Лига, effects: [{type: attack, value: 1, requires: {foe: leader}}]}
      alms:
        name: Alms
        name_ru: Милостыня
        effects: [{type: victory-points, value: -3, affects: leader}, {type: victory-points, value: 3, affects: last}]

epochs:
  2:
    name: Noon
    name_ru: Полдень
    keep_points: true
    reset_faith: true
    effects: [{type: number, of: closed_miracles, value: 1}]

victory:
  piety: {name: Piety, name_ru: Благочестие, epoch: 2, count: temple, points: [4, 2]}
  breadth: {name: Breadth, name_ru: Простор, epoch: 2, measure: territory, points: [3, 1]}
