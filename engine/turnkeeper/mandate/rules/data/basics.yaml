numbers:
  base_income: 8F 8P 8T 8J
  squad_price: 2F
  city_price: 12
  city_spacing: 3
  growth: 2
  attacked_growth: 1
  size_limit: 6
  reach: 4
  reach_per_size: 2
  budget_per_attack: 4
  claim_cost: 1
  attack_cost: 2
  brighten_cost: 2
  fatigue: 2
  double_miss: 2
  discount: 2
  discount_holders: 2
  start_points: 10
  start_radius: 3
  open_miracles: 2
  closed_miracles: 1
  first_imperial_event: 2
  first_global_event: 3
  event_interval: 3
  epoch_delay: 2
  annex_ring: 1
  glow_cap: 0
  weapon_slots: 1
  armour_slots: 1
  gear_slots: 0
  storm_damage: 1
  storm_shield: 0
  dark_shield: 0
  votes: 1
  faith_per_point: 1

sizes:
  1: {income: 1F 1P 1T 1J, defence: 0}
  2: {income: 1F 1P 1T 1J 1 any, defence: 1}
  3: {income: 2F 2P 2T 2J, defence: 1}
  4: {income: 2F 2P 2T 2J 1 any, defence: 1}
  5: {income: 2F 2P 2T 2J 2 any, defence: 2}
  6: {income: 3F 3P 3T 3J, defence: 2}

glow:
  "1": {income: 1}
  "0": {income: 0, dark: -4}  # met only where an effect lets squads brighten past 0
  "-1": {income: -1, dark: -4}
  "-2": {income: -1, city_income: -1, founding: false, move: 2, dark: -1}
  "-3": {works: false, founding: false, move: 3, decay: 1, dark: 2}
  "-4": {works: false, founding: false, move: 0, decay: 2, dark: 5}

annexes:
  camp: {name: Camp, name_ru: Лагерь, price: 2F 2T, effects: [{type: income, value: 2F}]}
  forge: {name: Forge, name_ru: Кузня, price: 1F 3T, effects: [{type: income, value: 2T}]}
  library: {name: Library, name_ru: Библиотека, price: 2P 1T 1J, effects: [{type: income, value: 2P}]}
  temple: {name: Temple, name_ru: Храм, price: 1P 1T 2J, effects: [{type: income, value: 2J}]}
  port:
    name: Port
    name_ru: Порт
    price: 4F 4T
    locked: true
    coastal: true
    effects: [{type: movement, value: 2, requires: {terrain: water}}]

structures:
  extractor: {name: Extractor, name_ru: Экстрактор, price: 1F 3T, effects: [{type: extract}]}

equipment:
  melee-1: {name: Melee Weapon I, name_ru: Оружие ближнего боя I, slot: weapon, price: 1F, attack: 2}
  ranged-1: {name: Ranged Weapon I, name_ru: Оружие дальнего боя I, slot: weapon, price: 1F 1J, attack: 3, defence: -1}
  melee-2: {name: Melee Weapon II, name_ru: Оружие ближнего боя II, slot: weapon, price: 2F, attack: 3, locked: true}
  ranged-2: {name: Ranged Weapon II, name_ru: Оружие дальнего боя II, slot: weapon, price: 2F 1J, attack: 4, defence: -1, locked: true}
  light-1: {name: Light Armour I, name_ru: Легкая броня I, slot: armour, price: 1F, defence: 2}
  heavy-1: {name: Heavy Armour I, name_ru: Тяжелая броня I, slot: armour, price: 1F 1T, attack: -1, defence: 3}

deposits:
  copper: {name: Copper, name_ru: Медь, effects: [{type: income, value: 1F}]}
  imperial-metal: {name: Imperial Metal, name_ru: Императорский Металл, effects: [{type: income, value: 2F}]}
  forged-oak: {name: Forged Oak, name_ru: Кованный Дуб, effects: [{type: income, value: 1T}]}
  noctilite: {name: Noctilite, name_ru: Ноктилит, effects: [{type: income, value: 2T}]}
  heart-eater: {name: Heart-Eater, name_ru: Сердцеед, effects: [{type: income, value: 1P}]}
  mirite: {name: Mirite, name_ru: Мирит, effects: [{type: income, value: 2P}]}
  assula: {name: Assula, name_ru: Ассула, effects: [{type: income, value: 1J}]}
  threads-of-fate: {name: Threads of Fate, name_ru: Нити Судьбы, effects: [{type: income, value: 2J}]}
  blood-of-creation: {name: Blood of Creation, name_ru: Кровь Творения, effects: [{type: income, value: 2J}]}

doctrines:
  encapsulation:
    name: Encapsulation
    name_ru: Инкапсуляция
    price: 1F 3P 2T 3J
    effects: [{type: glow, value: 1, radius: 1}]
  materialism:
    name: Materialism
    name_ru: Материализм
    price: 3F 1P 2T
    effects:
      - {type: credit, value: 1T, of: [annex, structure], requires: {here: true}}
      - {type: reach, value: 3}
  noocracy:
    name: Noocracy
    name_ru: Ноократия
    price: 3P 1T 2J
    effects: [{type: credit, value: 2P, of: [technology]}]
  hierarchy:
    name: Hierarchy
    name_ru: Иерархия
    price: 2F 2P 4T 1J
    effects:
      - {type: credit, value: 2 any, of: [doctrine]}
      - {type: income, value: 1 any, per: capital}
  will:
    name: Will
    name_ru: Воля
    price: 2F 2P 3T 2J
    effects: [{type: growth, value: 1}, {type: growth-transfer, value: 1}]
  purity:
    name: Purity
    name_ru: Чистота
    price: 4P 2T 6J
    effects: [{type: income, value: 1J}, {type: purify}]
  dispersion:
    name: Dispersion
    name_ru: Рассеяние
    price: 1F 2P 5T 1J
    effects: [{type: remote-deposits, value: 2, radius: 3}]
  might:
    name: Might
    name_ru: Мощь
    price: 4F 1T 1J
    effects: [{type: credit, value: 2F, of: [squad], requires: {here: true}}]
  integration:
    name: Integration
    name_ru: Интеграция
    price: 4F 2P 2T 4J
    effects: [{type: convert, value: 4}]
  equilibrium:
    name: Equilibrium
    name_ru: Равновесие
    price: 3F 3P 3T 3J
    effects: [{type: copy-doctrine}, {type: income, value: 1J}]

victory:
  faith: {name: Faith Must Flow, name_ru: Вера Должна Поступать, measure: faith, points: [10, 7, 5, 2, 2, 1, 1]}
  doctrines: {name: The Will of Man, name_ru: Воля Человека, measure: doctrines, points: [5, 3, 1]}
  population: {name: Numbers Matter, name_ru: Численность Имеет Значение, measure: population, points: [3, 2, 1]}
  territory: {name: The Great Expansion, name_ru: Великая Экспансия, measure: territory, points: [3, 2, 1]}
  deposits: {name: And How Will You Pay, name_ru: А Чем Планируете Платить, measure: deposits, points: [5, 3, 1]}
  technologies: {name: The Path of Progress, name_ru: Путь Прогресса, measure: technologies, points: [5, 3, 1]}
  glow: {name: The War of Light, name_ru: Война Света, measure: glow, points: [3, 2, 1]}
  fortitude: {name: The Height of Fortitude, name_ru: Предел Мужества, measure: fortitude, points: [3, 2, 1]}
  prudence: {name: The Height of Prudence, name_ru: Предел Благоразумия, measure: prudence, points: [3, 2, 1]}
  temperance: {name: The Height of Temperance, name_ru: Предел Умеренности, measure: temperance, points: [3, 2, 1]}
  justice: {name: The Height of Justice, name_ru: Предел Справедливости, measure: justice, points: [3, 2, 1]}
