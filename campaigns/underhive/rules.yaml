# Twenty weekly events, drawn beside Imperium Holy Day. A language model wrote them: they are not
# the publisher's, and have not been playtested. The tool applies `effects`; players apply `text`.
# Двадцать событий недели в дополнение к Священному дню. Их сочинила языковая модель: они
# неофициальные и в игре не проверялись. `effects` применяет программа, `text` — сами игроки.
events:
  guild-audit:
    name: Guild Audit
    name_ru: Гильдейская ревизия
    text: The auditors have found your second set of books, and are asking about the third.
    text_ru: Ревизоры нашли вашу чёрную бухгалтерию и теперь интересуются, где лежит совсем чёрная.
    model_written: true
    effects:
      - {income_percent: 50}
  spire-wedding:
    name: A Wedding in the Spire
    name_ru: Свадьба в Шпиле
    text: The leftovers take a week to fall this far. Put one more loot casket in the middle of each battlefield.
    text_ru: Объедки с господского стола сыплются вниз всю неделю. В каждом бою поставьте в центр поля ещё один ящик с добычей.
    model_written: true
    effects:
      - {income_percent: 150}
  rich-seam:
    name: Rich Seam
    name_ru: Богатая жила
    text: Somebody dug a latrine and struck adamantium. Now everybody is digging latrines.
    text_ru: Кто-то копал выгребную яму и наткнулся на адамантий. Теперь ямы копают все.
    model_written: true
    effects:
      - {income_percent: 200, territory: [mine-workings, old-ruins, collapsed-dome]}
      - {credits: 20, house: [orlock, squat-prospectors]}
  unpaid-meter:
    name: The Meter Runs Out
    name_ru: Отключили за неуплату
    text: The sector's power bill is four centuries overdue. Round 1 of each battle is fought under Pitch Black.
    text_ru: За свет в секторе не платили четыреста лет. Первый раунд каждого боя идёт по правилу Pitch Black.
    model_written: true
    effects:
      - {income_percent: 0, territory: [slag-furnace, smelting-works, tech-bazaar]}
      - {credits: 60, territory: [generatorium, promethium-cache]}
      - {slots: 1, house: [delaque]}
  shift-laid-off:
    name: Third Shift Laid Off
    name_ru: Третью смену уволили
    text: A manufactorum has bought servitors. Its former hands have their own wrenches and a grudge.
    text_ru: Мануфакторум закупил сервиторов. У бывших работяг остались разводные ключи и большая обида.
    model_written: true
    effects:
      - {recruit_dice: 2}
  press-gang:
    name: Press Gang
    name_ru: Рекрутский набор
    text: The Guard is short of a regiment, and anyone who can walk is hiding. It is remarkable how the wounded run.
    text_ru: Гвардии не хватает полка, и все, кто может ходить, попрятались. Раненые, как выяснилось, тоже неплохо бегают.
    model_written: true
    effects:
      - {recruit_dice: -2, recovery_roll: 5}
  ballad-of-losers:
    name: The Ballad of the Beaten
    name_ru: Баллада о битых
    text: A song about hopeless gangs is all the rage, and the young want to be in the next verse.
    text_ru: Всё подулье распевает песню о бандах-неудачницах, и молодёжь рвётся попасть в следующий куплет.
    model_written: true
    effects:
      - {recruit: juve, reputation: 1, bottom: 2}
  tall-poppy:
    name: A Word with the Biggest
    name_ru: Разговор по душам
    text: The precinct captain likes to know who is in charge down here, and what that is worth to them.
    text_ru: Начальник участка желает знать, кто тут внизу главный и сколько он готов за это платить.
    model_written: true
    effects:
      - {credits: -60, reputation: 1, top: 1}
      - {credits: 30, house: [enforcers]}
  medicae-exams:
    name: Medicae Exams
    name_ru: Сессия у медиков
    text: Students from uphive need bodies to practise on, and will take live ones. A visit to the Doc costs half.
    text_ru: Студентам с верхних уровней не на ком практиковаться, сойдут и живые. Визит к доку стоит полцены.
    model_written: true
    effects:
      - {recovery_roll: 4}
      - {recovery_roll: 1, territory: [rogue-doc-shop]}
  lockdown:
    name: Lockdown
    name_ru: Комендантский час
    text: The bulkheads are shut and the patrols are out. Only those who know a back way get about.
    text_ru: Переборки задраены, на каждом углу патруль. Свободно ходят только те, кто знает лазейки.
    model_written: true
    effects:
      - {slots: -1}
      - {slots: 1, territory: [tunnels, needle-ways]}
  open-mic:
    name: Somebody Left the Vox On
    name_ru: Забыли выключить вокс
    text: The whole dome has heard what each leader thinks of the others. A leader who takes a leader Out of Action gains 1 more XP.
    text_ru: Весь купол услышал, что главари думают друг о друге. Лидер, который вывел из строя лидера, получает ещё 1 очко опыта.
    model_written: true
    effects:
      - {slots: 1}
  good-batch:
    name: An Unusually Good Batch
    name_ru: Удачная партия сивухи
    text: Nobody has gone blind yet. In round 1 every fighter has +1 to Cool checks and -1 to hit when shooting.
    text_ru: Пока никто не ослеп. В первом раунде все бойцы получают +1 к проверкам Cool и -1 к попаданию при стрельбе.
    model_written: true
    effects:
      - {credits: -10}
      - {credits: 50, territory: [drinking-hole, synth-still, gambling-den, narco-den]}
  saints-finger:
    name: The Saint's Eleventh Finger
    name_ru: Одиннадцатый палец святого
    text: It is as genuine as the other ten, and the pilgrims are already queueing.
    text_ru: Он такой же подлинный, как остальные десять, и паломники уже занимают очередь.
    model_written: true
    effects:
      - {income_percent: 200, territory: [bone-shrine]}
      - {recruit: juve, house: [cawdor]}
      - {reputation: -1, house: [chaos-cult, genestealer-cult, corpse-grinder-cult]}
  sump-tide:
    name: High Tide in the Sump
    name_ru: Отстойник вышел из берегов
    text: It takes the furniture and leaves stranger things. Ground level within 3" of any table edge is difficult terrain.
    text_ru: Жижа уносит мебель, а взамен приносит такое, что лучше не разглядывать. Земля в 3" от края стола считается труднопроходимой.
    model_written: true
    effects:
      - {income_percent: 50, territory: [settlement]}
      - {credits: 50, territory: [sludge-sea, refuse-drift, toll-crossing]}
  pit-championship:
    name: The Golden Crowbar
    name_ru: Кубок «Золотой лом»
    text: The pit season's final has everyone copying the moves. The first fighter to charge in each battle has +1 Attack in that activation.
    text_ru: После финала боёв в яме все повторяют приёмы чемпиона. Боец, первым в бою совершивший Charge, получает +1 атаку в эту активацию.
    model_written: true
    effects:
      - {credits: 40, recruit: ganger, territory: [fighting-pit]}
      - {reputation: 1, house: [goliath, slave-ogryns]}
  spore-bloom:
    name: Spore Bloom
    name_ru: Плесень зацвела
    text: The air is pink, and wounds close by themselves, sometimes over the bandage. Shots at more than 18" are at -1 to hit.
    text_ru: Воздух розовый, а раны затягиваются сами, иногда прямо поверх бинтов. Стрельба дальше 18" идёт с -1 к попаданию.
    model_written: true
    effects:
      - {recovery_roll: 5}
      - {credits: 30, house: [escher]}
      - {credits: 40, territory: [stinger-mould-sprawl]}
  wanted-posters:
    name: Fresh Wanted Posters
    name_ru: Их разыскивает Гильдия
    text: The likenesses are unkind but accurate. The famous lie low, and the hunters take an advance.
    text_ru: Портреты вышли нелестные, зато похожие. Знаменитости залегли на дно, а охотники за головами берут задаток.
    model_written: true
    effects:
      - {slots: -1, reputation: 1, top: 3}
      - {credits: 40, slots: 1, house: [venators]}
  charity-drive:
    name: Her Ladyship's Charity
    name_ru: Графиня творит добро
    text: A noblewoman has come down to be painted among the poor. Look wretched and hold out a bowl.
    text_ru: Знатная дама спустилась позировать для портрета среди бедноты. Сделайте несчастное лицо и протяните миску.
    model_written: true
    effects:
      - {credits: 50, recovery_roll: 3, bottom: 3}
  machine-hymn:
    name: The Machines Are Singing
    name_ru: Машины запели
    text: Every cogitator hums the same tune, and the guns have picked it up. Each gang may re-roll one Ammo check in each battle.
    text_ru: Все когитаторы гудят один мотив, и оружие им подпевает. Раз за бой каждая банда может перебросить проверку боезапаса.
    model_written: true
    effects:
      - {credits: 40, territory: [archaeotech-device, workshop, tech-bazaar]}
      - {reputation: 1, house: [van-saar]}
  clerical-error:
    name: Clerical Error
    name_ru: Ошибка в ведомости
    text: A scribe held the tithe roll upside down. The Administratum does not make mistakes, so it stands.
    text_ru: Писарь держал податную ведомость вверх ногами. Администратум не ошибается, так что всё остаётся в силе.
    model_written: true
    effects:
      - {income_percent: 50, top: 2}
      - {income_percent: 200, slots: 1, bottom: 2}
