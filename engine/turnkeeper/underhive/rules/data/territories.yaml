# The 26 Dominion territories. Numbers 8, 14 and 21 are the club's own versions.
# For a listed house, each key under `enhanced` stands in for the plain key of that name.
territories:
  old-ruins:
    name: Old Ruins
    name_ru: Старые руины
    short: ruins
    income: {sides: 3, times: 10, helper: Dome Runner, helper_credits: 10}
  settlement:
    name: Settlement
    name_ru: Поселение
    pool: false
    income: {times: 10}
    reputation: 1
    recruits: true
  rogue-doc-shop:
    name: Rogue Doc Shop
    name_ru: Лавка подпольного дока
    short: doc
    text: A Rogue Doc serves the gang for free.
    text_ru: Rogue Doc работает на банду бесплатно.
  promethium-cache:
    name: Promethium Cache
    name_ru: Тайник с прометием
    short: cache
    text: Three fighters carry free incendiary charges. Ammo checks for Blaze weapons may be re-rolled.
    text_ru: Три бойца бесплатно получают зажигательные заряды. Проверки боезапаса оружия с Blaze можно перебрасывать.
  wastes:
    name: Wastes
    name_ru: Пустоши
    short: wastes
    text: When challenged, the holder picks the stake (Occupation), or attacks in an Ambush if its leader passes an Intelligence check (Takeover). The arbitrator applies this by a ruling.
    text_ru: Получив вызов, владелец сам выбирает ставку (Occupation) или атакует в сценарии Ambush, если лидер пройдёт проверку Intelligence (Takeover). Применяется решением мастера.
  sludge-sea:
    name: Sludge Sea
    name_ru: Море отходов
    short: sea
    text: Three fighters carry free choke gas grenades.
    text_ru: Три бойца бесплатно получают удушающие гранаты.
  workshop:
    name: Workshop
    name_ru: Мастерская
    short: workshop
    text: An Ammo-jack serves the gang for free.
    text_ru: Ammo-jack работает на банду бесплатно.
  collapsed-dome:
    name: Collapsed Dome
    name_ru: Обрушенный купол
    short: dome
    income: {times: 10, most_dice: 6, on_double: collapse}
  refuse-drift:
    name: Refuse Drift
    name_ru: Мусорные наносы
    short: drift
    income: {dice: 2, times: 5, on_double: sickness}
    houses: [cawdor]
    enhanced: {reputation: 1, income: {dice: 2, times: 5}}
  corpse-farm:
    name: Corpse Farm
    name_ru: Трупная ферма
    short: farm
    income: {dice: 0, per_corpse: 1, times: 10}
    houses: [cawdor]
    enhanced: {reputation: 1, income: {dice: 0, per_corpse: 2, times: 10}}
  bone-shrine:
    name: Bone Shrine
    name_ru: Костяное святилище
    short: shrine
    income: {dice: 2, times: 5}
    houses: [cawdor]
    enhanced: {reputation: 2, income: {dice: 4, times: 5}}
  drinking-hole:
    name: Drinking Hole
    name_ru: Кабак
    short: hole
    reputation: 1
    text: A fighter may re-roll a failed Cool check, and is then at -1 to hit.
    text_ru: Боец может перебросить проваленную проверку Cool, но после этого получает -1 к попаданию.
    houses: [delaque]
    enhanced:
      reputation: 2
      text: Three enemy fighters start the battle drunk, at -1 on their checks.
      text_ru: Три бойца противника выходят на бой пьяными и получают -1 к проверкам.
  gambling-den:
    name: Gambling Den
    name_ru: Игорный притон
    short: den
    income: {cards: true, times: 10, colour_times: 5}
    reputation: 1
    houses: [delaque]
    enhanced:
      reputation: 2
      text: One enemy fighter misses the battle.
      text_ru: Один боец противника пропускает бой.
  needle-ways:
    name: Needle Ways
    name_ru: Игольные пути
    short: ways
    text: Up to three of the crew wait off the table. When round 1 ends, they appear within 2" of a ground-level point that is at least 12" from every enemy.
    text_ru: До трёх бойцов остаются в резерве. В конце первого раунда они выходят в 2" от точки на уровне земли, выбранной не ближе 12" от противника.
    houses: [delaque]
    enhanced:
      text: Two groups of up to three of the crew wait off the table. When round 1 ends, each appears within 2" of a ground-level point that is at least 12" from every enemy.
      text_ru: Два отряда, до трёх бойцов в каждом, остаются в резерве. В конце первого раунда каждый выходит в 2" от точки на уровне земли, выбранной не ближе 12" от противника.
  synth-still:
    name: Synth Still
    name_ru: Синт-перегонка
    short: still
    text: Chem-synths, medicae kits, stimm-slugs and Gas or Toxin weapons are Common.
    text_ru: Хим-синты, аптечки, стимуляторы и оружие с Gas или Toxin считаются обычными (Common).
    houses: [escher]
    enhanced:
      reputation: 1
      text: Chem-synths, medicae kits, stimm-slugs and Gas or Toxin weapons are Common and cost half, rounded up.
      text_ru: Хим-синты, аптечки, стимуляторы и оружие с Gas или Toxin считаются обычными (Common) и стоят полцены с округлением вверх.
  stinger-mould-sprawl:
    name: Stinger Mould Sprawl
    name_ru: Заросли жгучей плесени
    short: mould
    text: One lasting injury may be re-rolled, unless it is a Memorable Death.
    text_ru: Один бросок ранения можно перебросить, если это не Memorable Death.
    houses: [escher]
    enhanced:
      reputation: 1
      text: Remove one lasting injury, or re-roll any one.
      text_ru: Можно снять одно последствие ранения или перебросить любой один бросок ранения.
  narco-den:
    name: Narco Den
    name_ru: Наркопритон
    short: narco
    income: {times: 5}
    houses: [escher]
    enhanced: {reputation: 1, income: {times: 10, needs: synth-still}}
  slag-furnace:
    name: Slag Furnace
    name_ru: Шлаковая печь
    short: furnace
    income: {times: 5}
    houses: [goliath]
    enhanced: {reputation: 2, recruits: true}
  fighting-pit:
    name: Fighting Pit
    name_ru: Бойцовая яма
    short: pit
    text: Two Hive Scum join each battle for free.
    text_ru: В каждом бою банде бесплатно помогают два Hive Scum.
    houses: [goliath]
    enhanced: {reputation: 2}
  smelting-works:
    name: Smelting Works
    name_ru: Плавильня
    short: smelter
    income: {times: 5}
    houses: [goliath]
    enhanced: {income: {times: 10, needs: slag-furnace}}
  mine-workings:
    name: Mine Workings
    name_ru: Шахты
    short: mine
    income: {per_worker: 1, times: 10}
    houses: [orlock, genestealer-cult]
    enhanced: {reputation: 2}
  tunnels:
    name: Tunnels
    name_ru: Туннели
    short: tunnels
    text: Up to three fighters may arrive by tunnel, on 4+.
    text_ru: До трёх бойцов могут выйти из туннелей на 4+.
    houses: [orlock]
    enhanced:
      reputation: 1
      text: Up to six fighters may arrive by tunnel, on 4+.
      text_ru: До шести бойцов могут выйти из туннелей на 4+.
  toll-crossing:
    name: Toll Crossing
    name_ru: Платная переправа
    short: toll
    income: {times: 5}
    houses: [orlock]
    enhanced:
      text: The gang has Priority in round 1. Other gangs may buy that from it for 20 credits.
      text_ru: В первом раунде приоритет у банды. Другие банды могут купить его у неё за 20 кредитов.
  generatorium:
    name: Generatorium
    name_ru: Генераториум
    short: generator
    text: The gang may call Pitch Black. The light returns on 5+ in each End phase.
    text_ru: Банда может включить правило Pitch Black. Свет возвращается на 5+ в каждой завершающей фазе.
    houses: [van-saar]
    enhanced: {reputation: 1}
  archaeotech-device:
    name: Archaeotech Device
    name_ru: Археотех-устройство
    short: device
    text: Weapons may gain one of Blaze, Rad-phage, Seismic and Shock, along with Unstable.
    text_ru: Оружие может получить одно из свойств Blaze, Rad-phage, Seismic и Shock, а с ним Unstable.
    houses: [van-saar]
    enhanced:
      reputation: 2
      text: Weapons may gain two of Blaze, Rad-phage, Seismic and Shock, along with Unstable.
      text_ru: Оружие может получить два из свойств Blaze, Rad-phage, Seismic и Shock, а с ними Unstable.
  tech-bazaar:
    name: Tech Bazaar
    name_ru: Технобазар
    short: bazaar
    income: {times: 10}
    text: "Haggle on 2D6 for one item at half price: none on 2-3, a Common one on 4-6, and on 7+ one of that rarity."
    text_ru: "Торг на 2D6 за один предмет за полцены: на 2-3 ничего, на 4-6 обычный (Common) предмет, на 7+ предмет такой редкости."
    houses: [van-saar]
    enhanced: {reputation: 1, income: {dice: 2, times: 10, needs: archaeotech-device}}
