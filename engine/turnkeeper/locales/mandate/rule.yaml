forces:
  en: "The four Forces: Everything is paid for in them. F is Fortitude, for war and expansion. P is Prudence, for science and government. T is Temperance, for building and the economy. J is Justice, for miracles. So 2F 1T is 2 Fortitude and 1 Temperance."
  ru: "Четыре Силы: Ими платят за всё. F — Мужество (БЗ): война и экспансия. P — Благоразумие (БУ): наука и управление. T — Умеренность (БТ): производство и экономика. J — Справедливость (БД): чудеса. Запись 2F 1T означает 2 Мужества и 1 Умеренность."
initiative:
  en: "Initiative: It is drawn each turn. Empires alternate in that order when they cast and when their squads act."
  ru: "Инициатива: Разыгрывается каждый ход. В этом порядке империи по очереди творят чудеса и действуют отрядами."
orders:
  en: "Orders: They are paid as listed, after all miracles. A mistake that the player could know of is an error; a failure through a rival or a roll is an outcome."
  ru: "Приказы: Оплачиваются по порядку, после всех чудес. Если игрок мог заранее знать, что приказ невыполним, это ошибка. Если помешал соперник или бросок, приказ просто не удался."
missed:
  en: "A missed turn: The GM may go on without an empire's orders. It then keeps its standing choices and puts 1 point into each project, unless the GM has a bot play for it."
  ru: "Пропущенный ход: Мастер может обсчитать ход, не дождавшись приказов империи. Тогда её прежний выбор остаётся в силе, а в каждый проект идёт по одному очку, если только мастер не поручит этот ход боту."
rulings:
  en: "Rulings: The GM's rulings apply before anything else, and each gives its reason."
  ru: "Решения мастера: Применяются раньше всего остального, у каждого указана причина."
growth:
  en: "Growth: Before income, each city grows by {growth}, or by {attacked_growth} after an attack, up to size {size_limit}. Nothing grows on an empire's first turn."
  ru: "Рост: Перед доходом каждый город растёт на {growth}, после атаки — на {attacked_growth}, до размера {size_limit}. В первый ход империи роста нет."
income:
  en: "Income: An empire yields {base_income}, and each city, annex and worked deposit adds its own. A windfall comes once."
  ru: "Доход: Империя даёт {base_income}; к этому прибавляются города, пристройки и разрабатываемые месторождения. Разовый доход начисляется один раз."
any:
  en: "\"Any\" points: The player says which Force they become. Otherwise the last choice stands, and the rest go to F, P, T, J in turn."
  ru: "«Любые» очки: Игрок сам выбирает, какой Силой они станут. Иначе действует прошлый выбор, а остаток идёт в F, P, T, J по очереди."
glow:
  en: "Glow and income: Everything on a hex is added up, and then glow changes each Force that is present, never below 0. At -3 and -4 a hex yields nothing and its city shrinks. {glow_miracles_reach_income}"
  ru: "Свечение и доход: Всё на гексе складывается, затем Свечение меняет каждую присутствующую Силу, но не ниже 0. При -3 и -4 гекс ничего не даёт, а город на нём уменьшается. {glow_miracles_reach_income}"
credits:
  en: "Credits: Free points are spent before the pool, on the earliest order that they suit, and are gone at the turn's end. An order may decline them, and so save them for a later one."
  ru: "Бесплатные очки: Идут в первый подходящий приказ раньше обычных Сил и не копятся. В приказе от них можно отказаться и оставить их для следующих."
pool:
  en: "The pool: Points that are not spent by the turn's end are lost."
  ru: "Запас Сил: Очки, не потраченные до конца хода, сгорают."
projects:
  en: "Projects: Paying less than the price starts a project. It needs at least 1 point every turn, or all that was paid is lost. A lost site ends it too."
  ru: "Проекты: Неполная оплата начинает проект. Каждый ход в него нужно вкладывать хотя бы одно очко, иначе вложенное пропадает. Потеря места тоже закрывает проект."
sites:
  en: "Buildings: They stand on own dry land, one to a hex, and an annex stands next to its city. Land that squads take can be built on next turn."
  ru: "Постройки: Ставятся на своей суше, по одной на гекс; пристройки — рядом со своим городом. На земле, занятой отрядами, строят со следующего хода."
spacing:
  en: "Founding cities: A city costs {city_price} of any Forces and stands on own dry land, at distance {city_spacing} or more from any other. No annex goes between two cities, and adjacent cities do not grow."
  ru: "Основание городов: Город стоит {city_price} любых Сил и ставится на своей суше, на расстоянии не меньше {city_spacing} от других. Между двумя городами пристройки не строят, а города вплотную не растут."
doctrines:
  en: "Doctrines: A city follows one, unless it has more slots. A new one replaces the old from next turn."
  ru: "Доктрины: У города одна доктрина, если нет дополнительных мест. Новая заменяет прежнюю со следующего хода."
delay:
  en: "Delay: A technology, a doctrine or new income waits for the next turn. A Port or a new slot does not wait."
  ru: "Задержка: Технологии, доктрины и новый доход действуют со следующего хода. Порты и дополнительные места — сразу."
discount:
  en: "Discount: A technology gets {discount} cheaper {how_often} {discount_holders} or more empires hold it. In research, P may stand in for any Force."
  ru: "Скидка: Когда технологию изучат хотя бы {discount_holders} {discount_holders:империя|империи|империй}, она дешевеет на {discount} {how_often}. В исследованиях P заменяет любую Силу."
keys:
  en: "Key races: Of the rival keys finished in one turn, the one that most empires finished wins, with a roll among ties. All of those empires get it, and the others close for everyone."
  ru: "Ключевые технологии: Из завершённых в один ход побеждает та, которую выбрало большинство; при равенстве решает жребий. Её получают все завершившие, остальные закрываются для всех."
reveal:
  en: "Reveal: Once a key is won, its effect is public, as are those of the ordinary technologies that follow it. From next turn the key serves every empire."
  ru: "Раскрытие: Принятая ключевая технология раскрывает себя и обычные технологии после неё. Её механика со следующего хода открыта всем."
squads:
  en: "Squads: A squad costs {squad_price} and its equipment, acts at once, and disbands when the turn ends."
  ru: "Отряды: Отряд стоит {squad_price} плюс снаряжение, действует сразу и распускается в конце хода."
reach:
  en: "Reach: A squad acts within {reach} + {reach_per_size} x its city's size, along the cheapest path. Dark hexes cost more, and multipliers add."
  ru: "Радиус поддержки: Дальность действия отряда — {reach} + {reach_per_size} x размер города, по самому дешёвому пути. Тёмные гексы стоят дороже, множители складываются."
claims:
  en: "Claims: A squad's budget is {budget_per_attack} x its equipment's Attack. A neutral hex takes {claim_cost}, an enemy one {attack_cost} and a glow attempt {brighten_cost}. A hex needs an own neighbour, except the first on a landmass. One that two empires at peace both list stays neutral. {crossed_claims}"
  ru: "Экспансия: Запас действий отряда — {budget_per_attack} x Атака снаряжения. Нейтральный гекс стоит {claim_cost}, вражеский — {attack_cost}, попытка осветить — {brighten_cost}. Гекс должен граничить со своей землёй, кроме первого на новой суше. Гекс, заявленный двумя невоюющими империями, остаётся нейтральным. {crossed_claims}"
smoothing:
  en: "Brightening: A won fight with the dark raises a hex by 1, to 0 at most. Neighbours never differ by more than 1. {glow_smoothing}"
  ru: "Повышение Свечения: Победа над тьмой поднимает Свечение гекса на 1, но не выше 0. Соседи не различаются больше чем на 1. {glow_smoothing}"
dark:
  en: "The dark: It fights like a squad and can kill, but adds no fatigue. If both are hit, the glow stays."
  ru: "Тьма: Сражается как отряд и может убить, но не утомляет. Если удар получили оба, Свечение не меняется."
fights:
  en: "Fights: Both sides roll 3d6 + Attack against 3d6 + Defence, and a tie hits. If both miss, both lose {double_miss} Defence and roll again. Fatigue takes {fatigue} from a survivor's Attack and Defence for the turn."
  ru: "Бой: Обе стороны бросают 3д6 + Атака против 3д6 + Защита; равенство — попадание. Если промахнулись оба, Защита обоих падает на {double_miss} и броски повторяются. Выживший устаёт: до конца хода он теряет по {fatigue} Атаки и Защиты."
defenders:
  en: "Defenders: A patrol guards all the empire's land, a fortification its annexes and cities, and a garrison its cities. They fight in that order. An attacker must beat all that are in reach."
  ru: "Оборона: Патруль защищает всю свою землю, фортификация — пристройки и города, гарнизон — только города; в этом порядке они и вступают в бой. Нападающий должен победить всех, кто может дойти."
capture:
  en: "Capture: A captured hex loses its building. An annex with no neighbour of the attacker's is only pillaged. A city is never captured. {city_damage}"
  ru: "Захват: Постройка на захваченном гексе разрушается. Пристройку вдали от земель нападающего можно лишь разграбить. Город захватить нельзя. {city_damage}"
ruin:
  en: "Ruin: At size 0 a city vanishes with its annexes and doctrines, and the land stays. The oldest city becomes the capital."
  ru: "Гибель города: При размере 0 город исчезает вместе с пристройками и доктринами, земля остаётся. Столицей становится старейший город."
war:
  en: "War and peace: An attack needs a war, which starts the turn after it is declared. Peace needs an offer from both in one turn."
  ru: "Война и мир: Для атаки нужна война; она начинается со следующего хода после объявления. Для мира его должны предложить обе стороны в один ход."
gods:
  en: "Gods: A god has {open_miracles} open miracles and {closed_miracles} closed. Anyone may cast an open one; a closed one needs access."
  ru: "Боги: У бога {open_miracles} {open_miracles:открытое чудо|открытых чуда|открытых чудес} и {closed_miracles} {closed_miracles:закрытое|закрытых|закрытых}. Открытое может творить любой, для закрытого нужен доступ."
faith:
  en: "Faith: All the J paid for a god's miracles becomes that god's Faith, even if the miracle is cancelled. J that an Antithesis returns does not."
  ru: "Вера: Все J, уплаченные за чудеса бога, становятся его Верой, даже если чудо отменено. J, которые вернула Антитеза, не считаются."
miracles:
  en: "Miracles: Antitheses are cast first, then Edicts, then the rest. The same bonus counts once on a target, while gifts and strikes add up."
  ru: "Чудеса: Сначала творятся Антитезы, затем Эдикты, затем остальные. Одинаковые усиления на одной цели не складываются; дары и удары — складываются."
antithesis:
  en: "Antithesis: It sees only the next cast of the named god's miracles this turn, whoever pays. A cancelled cast is still paid for."
  ru: "Антитеза: Видит только следующее чудо названного бога в этом ходу, кто бы за него ни платил. Отменённое чудо всё равно оплачивается."
conditions:
  en: "Conditions: Each is tested before any die is rolled, and works one time. One in the player's own words waits for the GM."
  ru: "Условия: Проверяются до бросков и срабатывают один раз. На свободный текст нужен ответ мастера."
effects:
  en: "Effects: Those of events and new technologies start next turn. The actions of miracles come when the squads are done. A manual one is for the GM to apply."
  ru: "Эффекты: У событий и новых технологий действуют со следующего хода. Разовые действия чудес происходят после боёв. Ручные эффекты применяет мастер."
events:
  en: "Events: Every {event_interval} turns from turn {first_imperial_event} each empire chooses an option, and from turn {first_global_event} all vote. Effects start next turn."
  ru: "События: С хода {first_imperial_event} идут имперские события, где каждая империя выбирает свой вариант, а с хода {first_global_event} — глобальные, где все голосуют. И те и другие повторяются раз в {event_interval} {event_interval:ход|хода|ходов}. Эффекты действуют со следующего хода."
epoch:
  en: "The Epoch: Once an empire holds a key of every group, {epoch_delay} more turns are played and the Epoch is scored. Tied empires all take the better place."
  ru: "Эпоха: Когда у какой-нибудь империи есть ключевая технология каждой группы, играют ещё {epoch_delay} {epoch_delay:ход|хода|ходов} и подсчитывают очки. При равенстве все занимают лучшее место."
actions:
  en: "Actions: a campaign's own rules may offer them. They are paid in full, after miracles and before all else, and work as miracles do, but give no Faith and cannot be cancelled."
  ru: "Действия: их могут вводить правила кампании. Они оплачиваются целиком, после чудес и раньше всего остального, и работают как чудеса, но не дают Веры, и отменить их нельзя."
options:
  en: "Options: a campaign's own rules may offer them to an empire, a city or a squad. Each holds one of a group. An option is paid for as an action is, and works at once."
  ru: "Варианты на выбор: правила кампании могут предлагать их империи, городу или отряду, по одному из группы. Вариант оплачивается так же, как действие, и работает сразу."
pacts:
  en: "Pacts: a campaign's own rules may offer them. One is made when two empires at peace propose it to each other on one turn, and works from the next. A war between them breaks it."
  ru: "Договоры: их могут вводить правила кампании. Договор заключается, когда две невоюющие империи в один ход предлагают его друг другу, и действует со следующего хода. Война между ними его разрывает."
