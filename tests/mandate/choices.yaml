# Model-written rules that give players something to do, for the tests of words, pages and descriptions.
actions:
  bribe:
    name: Bribe
    name_ru: Подкуп
    price: 4P
    target: hex
    requires: {land: foreign, border: true, empty: true}
    effects: [{type: add, of: land}]
  endow:
    name: Endowment
    name_ru: Пожертвование
    price: 1J
    target: own-city
    choices: [camp, forge]
    cooldown: 3
    effects: [{type: add, of: chosen}]
  sabotage:
    name: Sabotage
    name_ru: Диверсия
    price: 1F
    target: city
    effects: [{type: size, value: -1}]
  embassy:
    name: Embassy
    name_ru: Посольство
    target: empire
    partner: neighbours
    once: true
    effects: [{type: grant, value: 1P}]
  barter:
    name: Barter
    name_ru: Мена
    price: 3T
    times: 2
    effects: [{type: grant, value: 2 any}]
  feast: {name: Feast, name_ru: Пир, price: 2 any, effects: [{type: faith, value: 1}]}
  rouse:
    name: War Cry
    name_ru: Боевой клич
    price: 1P
    target: own-squad
    effects: [{type: attack, value: 1}]
options:
  stoics: {name: Stoicism, name_ru: Стоицизм, group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2F}]}
  mystics: {name: Mysticism, name_ru: Мистицизм, group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2J}]}
  sage:
    name: Philosopher
    name_ru: Философ
    target: own-city
    price: 3P
    requires: {has: {count: sage, at_most: 0}}
    effects: [{type: income, value: 2P}, {type: gear-slots, value: 1, of: melee-1}]
  wedge: {name: Wedge, name_ru: Клин, target: own-squad, effects: [{type: attack, value: 2, requires: {foe_option: stoics}}]}
pacts:
  trade: {name: Trade Pact, name_ru: Торговый договор, partner: соседи, effects: [{type: income, value: 2T}]}
  league: {name: Alliance, name_ru: Союз, peace: true, effects: [{type: guard}]}
events:
  envoys:
    name: Envoys
    name_ru: Послы
    turn: 1
    options:
      gift: {name: A gift, name_ru: Дар, target: empire, partner: neighbours, effects: [{type: grant, value: 3T}]}
      fair: {name: A fair, name_ru: Ярмарка, target: city, effects: [{type: size, value: 1}]}
      vein: {name: A vein, name_ru: Жила, target: hex, requires: {land: own}, effects: [{type: add, of: copper}]}
