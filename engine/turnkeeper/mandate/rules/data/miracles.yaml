domains:
  fire: {name: Fire, name_ru: Огонь}
  earth: {name: Earth, name_ru: Земля}
  air: {name: Air, name_ru: Воздух}
  good: {name: Good, name_ru: Добро}
  evil: {name: Evil, name_ru: Зло}
  order: {name: Order, name_ru: Порядок}
  chaos: {name: Chaos, name_ru: Хаос}
  balance: {name: Balance, name_ru: Баланс}
  life: {name: Life, name_ru: Жизнь}
  death: {name: Death, name_ru: Смерть}
  light: {name: Light, name_ru: Свет}
  darkness: {name: Darkness, name_ru: Тьма}
  war: {name: War, name_ru: Война}
  mind: {name: Mind, name_ru: Разум}
  wealth: {name: Wealth, name_ru: Богатство}
  freedom: {name: Freedom, name_ru: Свобода}
  power: {name: Power, name_ru: Власть}
  fate: {name: Fate, name_ru: Судьба}
  void: {name: Void, name_ru: Пустота}
  aether: {name: Aether, name_ru: Эфир}

miracles:
  true-flame:
    name: True Flame
    name_ru: Истинное Пламя
    domain: fire
    price: 16J
    target: city
    mechanism: flame
    value: -2
    count: 2
  underground-kingdom:
    name: Underground Kingdom
    name_ru: Подземное Королевство
    domain: earth
    price: 9J
    target: own-city
    effects: [{type: annex-slots, value: 1, duration: permanent}]
  weightless-steps:
    name: Weightless Steps
    name_ru: Невесомые Шаги
    domain: air
    price: 2J
    target: squad
    effects: [{type: movement, value: 2}, {type: sure-footed}]
  bastion-of-faith:
    name: Bastion of Faith
    name_ru: Бастион Веры
    domain: good
    price: 5J
    target: city
    effects:
      - {type: attack, value: 1, requires: {role: city-defender}}
      - {type: defence, value: 3, requires: {role: city-defender}}
  egoism:
    name: Egoism
    name_ru: Эгоизм
    domain: evil
    price: 5J
    target: squad
    mechanism: substitute
  edict-of-eternity:
    name: Edict of Eternity
    name_ru: Эдикт Вечности
    domain: order
    price: 7J
    target: city
    mechanism: ward
    value: 3
  uncontrolled-slaughter:
    name: Uncontrolled Slaughter
    name_ru: Неуправляемая Резня
    domain: chaos
    price: 6J
    target: own-squad
    mechanism: slaughter
  bloom-and-decay:
    name: Bloom and Decay
    name_ru: Расцвет и упадок
    domain: chaos
    price: 4J
    target: own-city
    mechanism: bloom
  antithesis:
    name: Antithesis
    name_ru: Антитеза
    domain: balance
    price: 0J
    target: empire
    mechanism: counter
  eye-for-an-eye:
    name: Eye for an Eye
    name_ru: Око за око
    domain: balance
    price: 2J
    target: own-squad
    mechanism: revenge
  body-and-soul:
    name: Body and Soul
    name_ru: Тело и Душа
    domain: balance
    price: 6J
    effects: [{type: grant, value: 5F}]
  fertility:
    name: Fertility
    name_ru: Плодородие
    domain: life
    price: 5J
    target: city
    stacks: true
    effects: [{type: growth, value: 1}]
  rebirth:
    name: Rebirth
    name_ru: Возрождение
    domain: life
    price: 2J
    target: fallen-squad
    mechanism: rebirth
  black-whirlwind:
    name: Black Whirlwind
    name_ru: Черный Смерч
    domain: death
    price: 8J
    target: empire
    mechanism: whirlwind
    value: -2
    count: 4
  blood-will-spill:
    name: Blood Will Spill
    name_ru: Прольется Кровь
    domain: death
    price: 6J
    target: empire
    mechanism: bloodshed
    value: 4
  brightest-night:
    name: Brightest Night
    name_ru: Светлейшая Ночь
    domain: light
    price: 9J
    target: hex
    effects: [{type: glow, value: 1, radius: 1}]
  darkest-day:
    name: Darkest Day
    name_ru: Темнейший День
    domain: darkness
    price: 9J
    target: hex
    effects: [{type: glow, value: -1, radius: 1}]
  divine-might:
    name: Divine Might
    name_ru: Божественная Мощь
    domain: war
    price: 6J
    target: own-army
    mechanism: surge
    value: 6
  age-of-conquest:
    name: Age of Conquest
    name_ru: Эпоха Завоеваний
    domain: war
    price: 10J
    effects: [{type: reach, value: 6}]
  eternal-conflict:
    name: Eternal Conflict
    name_ru: Вечный Конфликт
    domain: war
    price: 4J
    target: own-squad
    effects: [{type: lasting-squads, value: 1}]
  endless-legion:
    name: Endless Legion
    name_ru: Бесконечный Легион
    domain: war
    price: 2J
    target: own-army
    mechanism: tireless
    count: 2
  insight:
    name: Insight
    name_ru: Озарение
    domain: mind
    price: 10J
    effects: [{type: credit, value: 9P, of: [technology]}]
  fabrication:
    name: Fabrication
    name_ru: Фабрикация
    domain: wealth
    price: 5J
    effects: [{type: credit, value: 6T, of: [annex, structure, city, equipment]}]
  freedom-of-the-soul:
    name: Freedom of the Soul
    name_ru: Свобода Души
    domain: freedom
    price: 8J
    effects: [{type: grant, value: 6 any}]
  true-movement:
    name: True Movement
    name_ru: Истинное Движение
    domain: freedom
    price: 7J
    target: own-city
    mechanism: move
  imperial-efficiency:
    name: Imperial Efficiency
    name_ru: Имперская Эффективность
    domain: power
    price: 12J
    target: city
    stacks: true
    effects: [{type: doctrine-slots, value: 1, duration: permanent}]
  predestination:
    name: Predestination
    name_ru: Предопределенность
    domain: fate
    price: 6J
    target: roll
    mechanism: fate
  centre-of-attraction:
    name: Centre of Attraction
    name_ru: Центр Притяжения
    domain: void
    price: 7J
    target: hex
    mechanism: trap
    value: 1
  astral-shock:
    name: Astral Shock
    name_ru: Астральный Шок
    domain: aether
    price: 6J
    target: empires
    mechanism: shock
    value: 2
    count: 4
