# The 24 technologies that the rulebook leaves blank, and the events of turns 2 to 18, as `secret.yaml`
# holds them. They are model-written, not the author's. No technology leans on another's things,
# so a campaign may take any part of the pack.
technologies:
  F4:
    description: A squad that is given colours stays under arms from turn to turn, and what it learns stays with it.
    description_ru: Отряд, получивший знамя, больше не расходится по домам, а выучка остаётся при нём.
    effects:
      - {type: unlock, of: [colours, assault-drill, shield-drill, march-drill]}
      - {type: gear-slots, value: 1, of: [colours]}
  F5:
    description: Every empire may raise up one leader, and the whole army takes after them.
    description_ru: Каждая империя может возвысить одного вождя, и всё войско переймёт его нрав.
    effects: [{type: unlock, of: [conqueror, pathfinder, lightbearer]}]
  F6:
    description: The carts set out before the soldiers do, and supper is waiting at the end of the march.
    description_ru: Обозы выходят раньше солдат, и в конце перехода войско ждёт ужин.
    effects:
      - {type: reach, value: 3}
      - {type: number, of: fatigue, value: -1}
      - {type: credit, value: 3F, of: [squad]}
  F7:
    description: Far provinces send their levies, and great powers begin to speak as equals.
    description_ru: Дальние провинции шлют ополчение, а великие державы начинают говорить на равных.
    effects: [{type: income, value: 1F, for_each: {count: hexes, every: 25, most: 6}}]
  F8:
    description: A well, a granary and a wall are enough to begin a campaign from.
    description_ru: Колодец, амбар и стена — этого хватит, чтобы начать отсюда поход.
    effects: [{type: unlock, of: [fort]}]
  F9:
    description: Each army chooses a formation. The wedge breaks the crescent, the crescent enfolds the phalanx, and the phalanx stops the wedge.
    description_ru: Каждое войско выбирает строй. Клин рвёт полумесяц, полумесяц охватывает фалангу, фаланга останавливает клин.
    effects: [{type: unlock, of: [wedge, crescent, phalanx]}]
  F10:
    description: Every people has one champion, who grows with each victory and is lost with a single defeat.
    description_ru: У каждого народа есть один герой. Он растёт с каждой победой, а гибнет от первого же поражения.
    effects:
      - {type: unlock, of: [champion, quest]}
      - {type: gear-slots, value: 1, of: [champion]}

  P3:
    description: Any sizeable city may open a school, and must decide what its children will learn.
    description_ru: Любой крупный город может открыть школу. Остаётся решить, чему учить детей.
    effects: [{type: unlock, of: [grammar-school, craft-school, cadet-school, seminary]}]
  P4:
    description: An empire follows one teaching at a time, and sends its sages abroad to defend it.
    description_ru: Империя следует одному учению и шлёт мудрецов отстаивать его на чужбине.
    effects: [{type: unlock, of: [stoics, sceptics, mystics, disputation]}]
  P5:
    description: Once every hearth is written down, there turns out to be more of everything.
    description_ru: Стоило переписать все очаги, как всего оказалось больше, чем думали.
    effects:
      - {type: income, value: 1 any, for_each: {count: population, every: 8, most: 5}}
      - {type: savings, value: 4}
  P6:
    description: Each city may take up a custom of its own, and no two cities of an empire will share one.
    description_ru: Каждый город может завести свой обычай, и двух одинаковых в империи не будет.
    effects: [{type: unlock, of: [sacred-games, free-market, citizen-militia, town-assembly, old-charter]}]
  P7:
    description: The same words are heard in every square, and they carry across the border.
    description_ru: На всех площадях звучат одни и те же слова, и слышно их даже за границей.
    effects:
      - {type: unlock, of: [agitation, great-cause, slander]}
      - {type: income, value: 1 any, per: city, requires: {every_city: {doctrine: same}}}

  T4:
    description: Prospectors find small deposits where nobody had troubled to dig.
    description_ru: Рудознатцы находят малые месторождения там, где прежде никто не копал.
    effects:
      - {type: unlock, of: [prospecting, saltpetre, mica, tin, amber]}
      - {type: price, value: -1T, of: [extractor]}
  T5:
    description: Cities grow upward, and room is found within them for markets, ramparts and gardens.
    description_ru: Города растут вверх, и внутри находится место рынкам, валам и садам.
    effects:
      - {type: unlock, of: [market, ramparts, roof-gardens]}
      - type: annex-slots
        value: 1
        of: [market, ramparts, roof-gardens]
        for_each: {count: population, in_city: true, every: 3}
  T6:
    description: Some things are built only so that they will be remembered.
    description_ru: Кое-что строят только затем, чтобы об этом помнили.
    effects: [{type: unlock, of: [colossus, obelisk]}]
  T7:
    description: Workshops of one trade gather in one quarter, and each does what it does best.
    description_ru: Мастерские одного ремесла собираются в слободы, и каждая делает то, что умеет лучше всех.
    effects:
      - type: income
        value: 1 same
        per: building
        of: [camp, forge, library, temple]
        requires: {has: {count: buildings, of: same, within: 1}}
  T8:
    description: Caravans cross the dark between empires, with goods one way and books the other.
    description_ru: "Караваны идут сквозь тьму от империи к империи: туда с товаром, обратно с книгами."
    effects:
      - {type: unlock, of: [trade-route, scholars-exchange, barter]}
      - {type: trade, value: 6}
  T9:
    description: Builders drive piles into the sea, lead rivers uphill and hang lamps over the dark.
    description_ru: Зодчие вбивают сваи в море, ведут реки в гору и зажигают огни над тьмой.
    effects:
      - {type: unlock, of: [aqueduct, great-mill, lighthouse]}
      - {type: on-water, of: [annex, structure]}

  J3:
    description: The body can hold Light as a lamp does. Soldiers learn to burn with it, and so do whole cities.
    description_ru: Тело держит Свет, как лампа. Гореть им учатся и воины, и целые города.
    effects:
      - {type: unlock, of: [burning-hands, glass-skin, vigil]}
      - {type: gear-slots, value: 1, of: [burning-hands, glass-skin]}
  J4:
    description: Light breaks into four colours, and each empire chooses the one in which it will shine.
    description_ru: Свет распадается на четыре цвета, и каждая империя выбирает, каким ей сиять.
    effects: [{type: unlock, of: [scarlet, azure, ochre, violet, refraction]}]
  J5:
    description: Light can be ground like a pigment, and laid on the land in a second coat.
    description_ru: Свет можно растереть, как краску, и положить на землю вторым слоем.
    effects: [{type: unlock, of: [gilding]}, {type: dark-strength, value: -1}]
  J6:
    description: Mortals study the gods closely enough to teach each of them one more miracle.
    description_ru: Смертные изучили богов так хорошо, что могут научить каждого ещё одному чуду.
    effects:
      - {type: unlock, of: [treatise, communion]}
      - {type: number, of: open_miracles, value: 1}
  J7:
    description: What a whole people looks at grows brighter, and what it turns from begins to fade.
    description_ru: На что смотрит целый народ, то светлеет. От чего он отвернулся, то меркнет.
    effects: [{type: unlock, of: [steady-gaze, oblivion, recognition]}]
  J8:
    description: A mine that is only imagined yields ore for as long as nobody doubts it.
    description_ru: Воображаемый рудник даёт руду, пока в нём никто не усомнился.
    effects: [{type: unlock, of: [mirage, phantom-walls, false-roads]}]

equipment:
  colours:
    name: Colours
    name_ru: Знамя
    locked: true
    slot: gear
    price: 1F 1T
    defence: 1
    effects: [{type: lasting-squads}, {type: upkeep, value: 1F}]
  champion:
    name: Champion
    name_ru: Герой
    locked: true
    slot: gear
    price: 3F 3J
    attack: 2
    defence: 2
    requires: {has: {count: champion, at_most: 0}}
    effects: [{type: lasting-squads}, {type: attack, value: 1, for_each: {count: wins, most: 3}}]
  burning-hands: {name: Burning Hands, name_ru: Пылающие Ладони, locked: true, slot: gear, price: 2J, attack: 2}
  glass-skin: {name: Glass Skin, name_ru: Стеклянная Кожа, locked: true, slot: gear, price: 2J, defence: 2}

annexes:
  market:
    name: Market
    name_ru: Рынок
    locked: true
    price: 1P 4T
    requires: {has: {count: market, in_city: true, at_most: 0}}
    effects: [{type: income, value: 2 any}]
  ramparts:
    name: Ramparts
    name_ru: Крепостной Вал
    locked: true
    price: 2F 2T
    requires: {has: {count: ramparts, in_city: true, at_most: 0}}
    effects: [{type: income, value: 1F}, {type: defence, value: 2, requires: {role: city-defender}}]
  roof-gardens:
    name: Roof Gardens
    name_ru: Висячие Сады
    locked: true
    price: 4T 2J
    requires: {has: {count: roof-gardens, in_city: true, at_most: 0}}
    effects: [{type: income, value: 1J}, {type: size-limit, value: 1}]
  aqueduct:
    name: Aqueduct
    name_ru: Акведук
    locked: true
    price: 2P 5T
    requires: {has: {count: aqueduct, in_city: true, at_most: 0}}
    effects: [{type: size-limit, value: 2}, {type: growth, value: 1}]

structures:
  fort:
    name: Fort
    name_ru: Форт
    locked: true
    price: 3F 3T
    effects:
      - {type: outpost, value: 6}
      - {type: defence, value: 2, within: 2, stacks: false, requires: {role: defender}}
  colossus:
    name: Colossus
    name_ru: Колосс
    locked: true
    price: 6F 18T
    requires: {has: {count: colossus, at_most: 0}}
    effects: [{type: score, value: 2}]
  obelisk:
    name: Obelisk
    name_ru: Обелиск
    locked: true
    price: 5T 1J
    requires: {has: {count: obelisk, at_most: 2}}
    effects: [{type: faith, value: 2, when: turn}]
  great-mill:
    name: Great Mill
    name_ru: Великая Мельница
    locked: true
    price: 2P 6T
    requires: {has: {count: great-mill, at_most: 2}}
    effects: [{type: income, value: 1F 3T}]
  lighthouse:
    name: Lighthouse
    name_ru: Маяк
    locked: true
    price: 5T 2J
    effects: [{type: shift-glow, value: 1, radius: 2, requires: {glow: [-4, -3, -2, -1]}}]

deposits:
  saltpetre: {name: Saltpetre, name_ru: Селитра, locked: true, effects: [{type: income, value: 1F}]}
  mica: {name: Mica, name_ru: Слюда, locked: true, effects: [{type: income, value: 1P}]}
  tin: {name: Tin, name_ru: Олово, locked: true, effects: [{type: income, value: 1T}]}
  amber: {name: Amber, name_ru: Янтарь, locked: true, effects: [{type: income, value: 1J}]}

options:
  assault-drill:
    name: Assault Drill
    name_ru: Штурмовая Выучка
    locked: true
    group: drill
    target: own-squad
    price: 2F
    effects: [{type: attack, value: 2}]
  shield-drill:
    name: Shield Drill
    name_ru: Строевая Выучка
    locked: true
    group: drill
    target: own-squad
    price: 2F
    effects: [{type: defence, value: 2}]
  march-drill:
    name: March Drill
    name_ru: Походная Выучка
    locked: true
    group: drill
    target: own-squad
    price: 2F
    effects: [{type: reach, value: 3}, {type: claim-budget, value: 4}]

  conqueror:
    name: Conqueror
    name_ru: Завоеватель
    locked: true
    group: leader
    price: 4F
    cooldown: 3
    effects: [{type: attack, value: 1}, {type: grant, value: 2F, when: win, times: 2}]
  pathfinder:
    name: Pathfinder
    name_ru: Первопроходец
    locked: true
    group: leader
    price: 4F
    cooldown: 3
    effects: [{type: reach, value: 2}, {type: claim-budget, value: 3}]
  lightbearer:
    name: Lightbearer
    name_ru: Светоносец
    locked: true
    group: leader
    price: 4F
    cooldown: 3
    effects: [{type: dark-strength, value: -2}, {type: faith, value: 1, when: brighten, times: 3}]

  wedge:
    name: Wedge
    name_ru: Клин
    locked: true
    group: formation
    price: 2F
    effects: [{type: attack, value: 1}, {type: attack, value: 3, requires: {foe_option: crescent}}]
  crescent:
    name: Crescent
    name_ru: Полумесяц
    locked: true
    group: formation
    price: 2F
    effects: [{type: claim-budget, value: 3}, {type: attack, value: 4, requires: {foe_option: phalanx}}]
  phalanx:
    name: Phalanx
    name_ru: Фаланга
    locked: true
    group: formation
    price: 2F
    effects: [{type: defence, value: 1}, {type: defence, value: 3, requires: {foe_option: wedge}}]

  grammar-school:
    name: Grammar School
    name_ru: Гимназия
    locked: true
    group: school
    target: own-city
    price: 3P 2T
    requires: {size: 4}
    effects: [{type: income, value: 2P}]
  craft-school:
    name: Craft School
    name_ru: Ремесленное Училище
    locked: true
    group: school
    target: own-city
    price: 3P 2T
    requires: {size: 4}
    effects: [{type: income, value: 1T}, {type: credit, value: 2T, of: [annex, structure]}]
  cadet-school:
    name: Cadet School
    name_ru: Кадетский Корпус
    locked: true
    group: school
    target: own-city
    price: 3P 2T
    requires: {size: 4}
    effects: [{type: income, value: 1F}, {type: attack, value: 1}]
  seminary:
    name: Seminary
    name_ru: Семинария
    locked: true
    group: school
    target: own-city
    price: 3P 2T
    requires: {size: 4}
    effects: [{type: income, value: 1J}, {type: faith, value: 1, when: turn}]

  stoics:
    name: Stoics
    name_ru: Стоики
    locked: true
    group: teaching
    price: 5P
    cooldown: 3
    effects: [{type: income, value: 5F}, {type: defence, value: 1, requires: {land: own}}]
  sceptics:
    name: Sceptics
    name_ru: Скептики
    locked: true
    group: teaching
    price: 5P
    cooldown: 3
    effects: [{type: income, value: 4P}, {type: credit, value: 3P, of: [technology]}]
  mystics:
    name: Mystics
    name_ru: Мистики
    locked: true
    group: teaching
    price: 5P
    cooldown: 3
    effects: [{type: income, value: 4J}, {type: faith, value: 3, when: turn}]

  sacred-games:
    name: Sacred Games
    name_ru: Священные Игры
    locked: true
    group: custom
    target: own-city
    price: 4P 2J
    requires: {has: {count: sacred-games, at_most: 0}}
    effects: [{type: faith, value: 4, when: turn}]
  free-market:
    name: Free Market
    name_ru: Вольный Торг
    locked: true
    group: custom
    target: own-city
    price: 4P 2T
    requires: {has: {count: free-market, at_most: 0}}
    effects: [{type: income, value: 3T}]
  citizen-militia:
    name: Citizen Militia
    name_ru: Городское Ополчение
    locked: true
    group: custom
    target: own-city
    price: 2F 4P
    requires: {has: {count: citizen-militia, at_most: 0}}
    effects: [{type: income, value: 2F}, {type: defence, value: 2, requires: {role: city-defender}}]
  town-assembly:
    name: Town Assembly
    name_ru: Вече
    locked: true
    group: custom
    target: own-city
    price: 6P
    requires: {has: {count: town-assembly, at_most: 0}}
    effects: [{type: income, value: 3P}]
  old-charter:
    name: Old Charter
    name_ru: Старинная Грамота
    locked: true
    group: custom
    target: own-city
    price: 6P
    requires: {has: {count: old-charter, at_most: 0}}
    effects: [{type: doctrine-slots, value: 1}]

  scarlet:
    name: Scarlet
    name_ru: Багрянец
    locked: true
    group: colour
    price: 4J
    cooldown: 2
    effects: [{type: income, value: 1F, for_each: {count: camp, most: 5}}]
  azure:
    name: Azure
    name_ru: Лазурь
    locked: true
    group: colour
    price: 4J
    cooldown: 2
    effects: [{type: income, value: 1P, for_each: {count: library, most: 5}}]
  ochre:
    name: Ochre
    name_ru: Охра
    locked: true
    group: colour
    price: 4J
    cooldown: 2
    effects: [{type: income, value: 1T, for_each: {count: forge, most: 5}}]
  violet:
    name: Violet
    name_ru: Пурпур
    locked: true
    group: colour
    price: 4J
    cooldown: 2
    effects: [{type: income, value: 1J, for_each: {count: temple, most: 5}}]

actions:
  quest:
    name: Quest
    name_ru: Подвиг
    locked: true
    price: 4F
    requires: {has: {count: champion}}
    effects:
      - type: roll
        table:
          1-2: [{type: faith, value: 3}]
          3-5: [{type: grant, value: 8 any}]
          6: [{type: victory-points, value: 1}]
  disputation:
    name: Disputation
    name_ru: Диспут
    locked: true
    price: 3P
    target: empire
    partner: at-peace
    effects: [{type: grant, value: 2P}, {type: faith, value: 4, affects: caster}]
  agitation:
    name: Agitation
    name_ru: Агитация
    locked: true
    price: 6P
    target: hex
    requires: {land: foreign, border: true, empty: true}
    effects: [{type: add, of: land}]
  great-cause:
    name: Great Cause
    name_ru: Общее Дело
    locked: true
    price: 8P
    cooldown: 2
    effects: [{type: income, value: 1F 1T, per: city, duration: 1}]
  slander:
    name: Slander
    name_ru: Клевета
    locked: true
    price: 6P
    target: empire
    partner: others
    effects: [{type: faith, value: -4}]
  prospecting:
    name: Prospecting
    name_ru: Разведка Недр
    locked: true
    price: 1F 2T
    times: 2
    target: hex
    requires: {land: own, terrain: land, has: {count: deposits, within: 0, at_most: 0}}
    choices: [saltpetre, mica, tin, amber]
    effects: [{type: add, of: chosen}]
  barter:
    name: Barter
    name_ru: Меновая Торговля
    locked: true
    price: 4T
    times: 3
    effects: [{type: grant, value: 3 any}]
  vigil:
    name: Vigil
    name_ru: Бдение
    locked: true
    price: 5J
    target: own-city
    requires: {size: 3}
    effects: [{type: size, value: -1}, {type: shift-glow, value: 1, radius: 1, duration: 1}]
  refraction:
    name: Refraction
    name_ru: Преломление
    locked: true
    price: 4J
    effects: [{type: grant, value: 3 any}]
  gilding:
    name: Gilding
    name_ru: Позолота
    locked: true
    price: 6J
    target: hex
    requires: {land: own, glow: 0}
    effects: [{type: shift-glow, value: 1}]
  treatise:
    name: Treatise
    name_ru: Трактат
    locked: true
    price: 5P
    times: 2
    effects: [{type: faith, value: 4}]
  steady-gaze:
    name: Steady Gaze
    name_ru: Пристальный Взор
    locked: true
    price: 2P 4J
    times: 2
    target: hex
    requires: {land: own}
    effects: [{type: shift-glow, value: 1, radius: 1, requires: {glow: [-4, -3, -2, -1]}}]
  oblivion:
    name: Oblivion
    name_ru: Забвение
    locked: true
    price: 2P 6J
    target: hex
    requires: {land: foreign}
    effects: [{type: shift-glow, value: -1, duration: 2}]
  mirage:
    name: Mirage
    name_ru: Мираж
    locked: true
    price: 3J
    times: 2
    target: hex
    requires: {land: own, terrain: land, has: {count: deposits, within: 0, at_most: 0}}
    choices: [imperial-metal, mirite, noctilite]
    effects: [{type: add, of: chosen, duration: 4}]
  phantom-walls:
    name: Phantom Walls
    name_ru: Призрачные Стены
    locked: true
    price: 4J
    target: own-city
    effects: [{type: defence, value: 3, duration: 2, requires: {role: city-defender}}]
  false-roads:
    name: False Roads
    name_ru: Ложные Тропы
    locked: true
    price: 5J
    target: empire
    partner: enemies
    effects: [{type: reach, value: -4}]

pacts:
  alliance:
    name: Defensive Alliance
    name_ru: Оборонительный Союз
    needs: F7
    peace: true
    requires: {has: {count: alliance, at_most: 0}}
    effects: [{type: guard}, {type: income, value: 1F}]
  trade-route:
    name: Trade Route
    name_ru: Торговый Путь
    locked: true
    requires: {has: {count: trade-route, at_most: 1}}
    effects: [{type: income, value: 3T}]
  scholars-exchange:
    name: Exchange of Scholars
    name_ru: Обмен Учёными
    locked: true
    requires: {has: {count: scholars-exchange, at_most: 0}}
    effects: [{type: income, value: 3P}]
  communion:
    name: Communion
    name_ru: Церковная Уния
    locked: true
    requires: {has: {count: communion, at_most: 0}}
    effects: [{type: faith, value: 3, when: turn}]
  recognition:
    name: Mutual Recognition
    name_ru: Взаимное Признание
    locked: true
    requires: {has: {count: recognition, at_most: 1}}
    effects: [{type: score, value: 1}]

events:
  first-harvest:
    name: The First Harvest
    name_ru: Первый урожай
    text: Grain sown under the new Light has come up twice as thick as anyone hoped. The barns are too small, and the elders ask what to do with the rest.
    text_ru: Зерно, посеянное под новым Светом, взошло вдвое гуще, чем ждали. Амбары малы, и старейшины спрашивают, куда девать остальное.
    turn: 2
    default: store
    options:
      store: {name: Build more barns, name_ru: Построить амбары, effects: [{type: income, value: 1T, duration: 5}]}
      scouts: {name: Feed the scouts, name_ru: Снарядить дозорных, effects: [{type: grant, value: 2F}, {type: claim-budget, value: 2, duration: 2}]}
      offer: {name: Burn it on the altars, name_ru: Сжечь на алтарях, effects: [{type: grant, value: 2J}, {type: faith, value: 3}]}
  first-calendar:
    name: The Count of Days
    name_ru: Счёт дням
    text: Envoys keep arriving for the same feast in different months. The world needs one calendar, and every people has brought its own.
    text_ru: Послы приезжают на один и тот же праздник в разные месяцы. Миру нужен общий календарь, и каждый народ привёз свой.
    turn: 3
    default: seasons
    options:
      seasons: {name: Count by the harvests, name_ru: Считать по урожаям, effects: [{type: price, value: -1T, of: [annex], duration: 2}]}
      stars: {name: Count by the stars, name_ru: Считать по звёздам, effects: [{type: credit, value: 3P, of: [technology], duration: 3}]}
      feasts: {name: Count by the holy days, name_ru: Считать по праздникам, effects: [{type: number, of: faith_per_point, value: 1, duration: 1}]}
  buried-bell:
    name: The Buried Bell
    name_ru: Колокол под пашней
    text: A plough has struck a bell as big as a house. It is older than the Light, and at night it hums by itself.
    text_ru: Плуг наткнулся на колокол величиной с дом. Он старше Света и по ночам гудит сам собой.
    turn: 5
    default: melt
    options:
      melt: {name: Melt it down, name_ru: Переплавить, effects: [{type: grant, value: 3F 4T}]}
      read: {name: Copy the inscription, name_ru: Разобрать надпись, effects: [{type: income, value: 2P, duration: 4}]}
      ring:
        name: Ring it
        name_ru: Ударить в колокол
        effects:
          - type: roll
            table:
              1-2: [{type: size, value: -1}]
              3-6: [{type: grant, value: 6J}, {type: faith, value: 6}]
  dark-tide:
    name: The Dark Tide
    name_ru: Прилив тьмы
    text: Shepherds say that the dark has begun to breathe, and that each breath comes nearer. Whatever is done must be done by all.
    text_ru: Пастухи говорят, что тьма начала дышать и с каждым вдохом подходит ближе. Что бы ни решили, делать это придётся всем.
    turn: 6
    default: wait
    options:
      wait:
        name: Bar the doors and wait
        name_ru: Запереться и переждать
        effects: [{type: dark-strength, value: 2, duration: 2}, {type: income, value: 2P, duration: 2}]
      fires:
        name: Light fires on the borders
        name_ru: Жечь костры на границах
        effects: [{type: grant, value: -3T}, {type: dark-strength, value: -3, duration: 3}]
      settle:
        name: Go out and settle it
        name_ru: Выйти навстречу с плугом
        effects: [{type: grant, value: -3J}, {type: number, of: city_price, value: -4, duration: 2}]
  wandering-masters:
    name: The Wandering Masters
    name_ru: Бродячие мастера
    text: A guild from a city that the dark has swallowed is at the gates, with its tools, its children and its pride.
    text_ru: У ворот стоит цех из города, который поглотила тьма, — с инструментом, детьми и гордостью.
    turn: 8
    default: hire
    options:
      hire: {name: Hire them for a season, name_ru: Нанять на сезон, effects: [{type: credit, value: 5T, of: [annex, structure], duration: 2}]}
      house:
        name: Give them a quarter
        name_ru: Отвести слободу
        target: own-city
        effects: [{type: grant, value: -3T}, {type: income, value: 2T, duration: permanent}]
      arm: {name: Set them to making arms, name_ru: Заказать оружие, effects: [{type: attack, value: 1, duration: 3}, {type: grant, value: 3F}]}
  council-of-crowns:
    name: The Council of Crowns
    name_ru: Совет корон
    text: For the first time all the rulers sit at one table. Three days go on settling who sits where, which leaves one for the fate of the world.
    text_ru: Впервые все правители сели за один стол. Три дня ушло на спор, кому где сидеть, и на судьбу мира остался один.
    turn: 9
    default: feast
    options:
      feast: {name: Feast and go home, name_ru: Попировать и разъехаться, effects: [{type: grant, value: 4 any}]}
      truce: {name: Swear a general truce, name_ru: Поклясться в перемирии, effects: [{type: peace}, {type: forbid, of: war, duration: 2}]}
      league:
        name: Humble the strongest
        name_ru: Осадить сильнейшего
        effects:
          - {type: attack, value: 2, duration: 2, requires: {foe: leader}}
          - {type: grant, value: 8 any, affects: last}
  barefoot-prophet:
    name: The Barefoot Prophet
    name_ru: Босой пророк
    text: He casts no shadow, and says that the gods can be mistaken. Each morning the crowd behind him is larger.
    text_ru: Он не отбрасывает тени и говорит, что боги могут ошибаться. С каждым утром толпа за ним всё больше.
    turn: 11
    default: argue
    options:
      argue: {name: Let the scholars answer, name_ru: Позвать книжников, effects: [{type: grant, value: 8P}]}
      bless: {name: Declare him a saint, name_ru: Объявить святым, effects: [{type: faith, value: 12}, {type: grant, value: -4P}]}
      exile:
        name: Send him abroad
        name_ru: Выслать за границу
        target: empire
        partner: others
        effects: [{type: faith, value: -6}, {type: grant, value: 4J, affects: caster}]
  falling-star:
    name: The Falling Star
    name_ru: Упавшая звезда
    text: A star has come down in no one's land, and is still warm. There is enough of it for everyone, but only for one purpose.
    text_ru: На ничьей земле упала звезда, и она ещё тёплая. Хватит её на всех, но только на одно дело.
    turn: 12
    default: share
    options:
      share: {name: Share out the metal, name_ru: Поделить металл, effects: [{type: income, value: 3F 3T, duration: 2}]}
      lamps:
        name: Break it into lamps
        name_ru: Расколоть на светильники
        effects: [{type: shift-glow, value: 1, per: hex, random: 6, requires: {land: own, glow: -1}}]
      return: {name: Give it back to the sky, name_ru: Вернуть небу, effects: [{type: price, value: -2J, of: [miracle], least: 1, duration: 2}]}
  pale-fever:
    name: The Pale Fever
    name_ru: Бледная лихорадка
    text: It began in the largest city. The sick feel no pain, but grow a little more transparent each day.
    text_ru: Всё началось в самом большом городе. Больные не чувствуют боли, только с каждым днём становятся прозрачнее.
    turn: 14
    default: close
    options:
      close: {name: Close the markets, name_ru: Закрыть торжища, effects: [{type: income, value: -3T, duration: 2}]}
      heal: {name: Send the priests in, name_ru: Послать жрецов, effects: [{type: grant, value: -10J}, {type: faith, value: 6}]}
      study: {name: Watch and take notes, name_ru: Наблюдать и записывать, effects: [{type: size, value: -3, per: largest-city}, {type: grant, value: 6P}]}
  great-chronicle:
    name: The Great Chronicle
    name_ru: Великая летопись
    text: Scribes of every land are writing one history of the Dawn. They agree on everything but the first page.
    text_ru: Писцы всех земель сводят воедино историю Восхода. Они сошлись во всём, кроме первой страницы.
    turn: 15
    default: builders
    options:
      builders: {name: Begin with the builders, name_ru: Начать со строителей, effects: [{type: victory-points, value: 2, affects: leader, by: population}]}
      sages: {name: Begin with the sages, name_ru: Начать с мудрецов, effects: [{type: victory-points, value: 2, affects: leader, by: technologies}]}
      forgotten: {name: Begin with the forgotten, name_ru: Начать с забытых, effects: [{type: victory-points, value: 3, affects: last}]}
  founders-will:
    name: The Founder's Will
    name_ru: Завещание основателя
    text: The last of those who saw the first dawn has died. The will has one line, and three heirs read it in three ways.
    text_ru: Умер последний из тех, кто видел первый рассвет. В завещании одна строка, и три наследника читают её по-разному.
    turn: 17
    default: keep
    options:
      keep: {name: Keep what we have, name_ru: Беречь нажитое, effects: [{type: income, value: 4 any, duration: 3}]}
      go: {name: Go farther, name_ru: Идти дальше, effects: [{type: reach, value: 4, duration: 3}, {type: claim-budget, value: 4, duration: 3}]}
      remember: {name: Remember the dead, name_ru: Помнить ушедших, effects: [{type: grant, value: -12T}, {type: victory-points, value: 1}]}
  end-of-morning:
    name: The End of Morning
    name_ru: Конец утра
    text: The shadows have grown short, and everyone can see that the Dawn is nearly over. How shall the world meet the day?
    text_ru: Тени стали короткими, и всем ясно, что Восход на исходе. Как миру встретить день?
    turn: 18
    default: work
    options:
      work: {name: At work, name_ru: За работой, effects: [{type: price, value: -25%, of: [technology], duration: 2}]}
      prayer: {name: At prayer, name_ru: За молитвой, effects: [{type: number, of: faith_per_point, value: 1, duration: 1}]}
      arms: {name: Under arms, name_ru: С оружием в руках, effects: [{type: credit, value: 8F, of: [squad], duration: 2}]}
