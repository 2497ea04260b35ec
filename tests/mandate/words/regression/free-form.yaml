# Model-written, without sight of the reader. What the empire north might post on turn 5, and what it means.
# Squad ids (s1, s2, ...) and the ids of new designs and cities are arbitrary.

# Building
- text: давайте ещё один лагерь у столицы, клетка F5
  means: {orders: [{build: camp, at: F5}]}
- text: 'G11: кузня, E12: кузня, F10: храм'
  means: {orders: [{build: forge, at: G11}, {build: forge, at: E12}, {build: temple, at: F10}]}
- text: Мирит наконец пускаем в дело — экстарктор туда, 1 БЗ 3 БТ
  means: {orders: [{build: extractor, at: D9}]}
- text: По княжьему слову каменщики Ладоги принялись за работу, и к осени на Е10 поднимется Храм.
  means: {orders: [{build: temple, at: E10}]}
- text: Строю библиотеку на G7. Ой, то есть на G6, промахнулся
  means: {orders: [{build: library, at: G6}]}
- text: Кузня (F12) — стройку только начинаю, оплачено 2[T] из 1[F] 3[T]
  means: {orders: [{build: forge, at: F12, pay: 2T}]}
- text: по библиотеке на f5 и е11 пожалуйста
  means: {orders: [{build: library, at: F5}, {build: library, at: E11}]}
- text: Раз уж Орда строит кузни, я тоже построю. Кузня на Ф7.
  means: {orders: [{build: forge, at: F7}]}

# Founding
- text: Третий город ставлю на I6, назовём Застава
  means: {orders: [{found: zastava, name: Застава, at: I6}]}
- text: 'Новый город: Вологда (E2). Оплата: 2[F] 2[T] 4[P] 4[J]'
  means: {orders: [{found: vologda, name: Вологда, at: E2, pay: 2F 4P 4T 4J}]}
- text: Обозы с переселенцами встали у реки на C11. Здесь мы основываем город, и имя ему — Великий Устюг.
  means: {orders: [{found: ustyug, name: Великий Устюг, at: C11}]}
- text: осную Муром на н2 за 12 БУ, рядом на н3 кузню
  means: {orders: [{found: murom, name: Муром, at: H2, pay: 12P}, {build: forge, at: H3}]}

# Doctrines
- text: Ладоге даю Инкапсуляцию, а то темнота под боком
  means: {orders: [{adopt: encapsulation, city: ladoga}]}
- text: Столица отказывается от Интеграции и переходит на Иерархию (2F 4T 2P 1J).
  means: {orders: [{adopt: hierarchy, city: belgrad}]}
- text: Ст. Ладога - доктрина Равновесие, по 3 каждой силы
  means: {orders: [{adopt: equilibrium, city: ladoga}]}

# Research
- text: из техов беру паутину и цели войны
  means: {orders: [{research: J2}, {research: F2}]}
- text: Закрываю долгострой со Светом Души, доплачиваю остаток.
  means: {orders: [{research: J1}]}
- text: Лишние 3 БУ скидываю в Свет Цивилизации, задел на будущее
  means: {orders: [{research: P1, pay: 3P}]}
- text: Корабелы просят денег третий год подряд. Ладно, уговорили, исследуем Мореходство.
  means: {orders: [{research: T3}]}
- text: Логистика (F3) за 5[F] 3[T] 4[P], две F перекрываю через P
  means: {orders: [{research: F3, pay: 5F 4P 3T}]}
- text: 'Наука: хотел Т3, но нет, дорого. Изучаю Р1.'
  means: {orders: [{research: P1}]}

# Squads
- text: нанимаю в ладоге лучников, пусть патрулируют
  means: {orders: [{recruit: s1, design: archers, city: ladoga, duty: patrol}]}
- text: Дружина х3 (Белград) — Фортификация — 12[F]
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: fortify}, {recruit: s2, design: druzhina, city: belgrad, duty: fortify}, {recruit: s3, design: druzhina, city: belgrad, duty: fortify}]}
- text: В каждом из двух городов набираю по отряду Лучников в гарнизон.
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: garrison}, {recruit: s2, design: archers, city: ladoga, duty: garrison}]}
- text: Дружину из Белграда отправляю занять ничейные J4, K5, K7 и J8, пока Орда не забрала
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, expand: [J4, K5, K7, J8]}]}
- text: Лучники, набор в Ладоге. Чистят тьму на J12, K12, L13.
  means: {orders: [{recruit: s1, design: archers, city: ladoga, brighten: [J12, K12, L13]}]}
- text: Хватит отсиживаться за стенами! Князь созывает в Белграде дружину и ведёт её на врага — отбить K6, а следом L5.
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6, L5]}]}
- text: 1 дружина с ладоги, экспансия по направлению к M11
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, expand: {toward: M11}}]}
- text: Выставляю от Белграда дружину, её цель не земля, а отряды Орды — найти и уничтожить
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, hunt: horde}]}
- text: |
    "Гридни"
    Старшие воины князя, в чешуе до колен.
    - Атака: +3
    - Защита: +2
    - Снаряжение: Оружие ближнего боя 2, Легкая броня 1.
    - Стоимость: 5 [F]
    Один отряд Гридней собираю в столице, приказ: Атака, Каракорум.
  means: {designs: {gridni: {name: Гридни, weapon: melee-2, armour: light-1}}, orders: [{recruit: s1, design: gridni, city: belgrad, attack: [N6]}]}
- text: новый тип войск Пищальники (дальнее II, тяж. броня), нанимаю 2 шт в Белграде, оба в гарнизон
  means: {designs: {pishchalniki: {name: Пищальники, weapon: ranged-2, armour: heavy-1}}, orders: [{recruit: s1, design: pishchalniki, city: belgrad, duty: garrison}, {recruit: s2, design: pishchalniki, city: belgrad, duty: garrison}]}

# Miracles
- text: Жги, Перун! 16 БД на Истинное пламя, цель - столица Орды
  means: {orders: [{cast: true-flame, city: horde/karakorum}]}
- text: бастион на ладогу повесьте, на всякий случай
  means: {orders: [{cast: bastion-of-faith, city: ladoga}]}
- text: Беру у соседей открытое чудо Плодородие (5[J]), город — Старая Ладога.
  means: {orders: [{cast: fertility, god: free, city: ladoga}]}
- text: Против ордынского бога ставлю Антитезу на 10 БД, чтоб никаких смерчей
  means: {orders: [{cast: antithesis, god: horde, empire: horde, amount: 10}]}
- text: |
    Набор: Дружина (Белград), атака К6.
    Чудо: Божественная Мощь на эту дружину, в бою на К6 +5 атаки и +1 защиты.
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6]}, {cast: divine-might, god: horde, squad: s1, attack: 5, defence: 1, when: {hex: K6}}]}

# War, peace and names
- text: Хан, повоевали и будет. Официально предлагаю мир.
  means: {orders: [{offer-peace: horde}]}
- text: Торгаши из Торжка перешли все границы. С этого дня Север и Вольные Города в состоянии войны, объявляю публично.
  means: {orders: [{declare-war: free}]}
- text: Переименовываю Старую Ладогу в Светлояр
  means: {orders: [{rename: ladoga, name: Светлояр}]}

# Choices
- text: Не звери же мы. Беженцам открыть ворота, накормить и расселить.
  means: {choice: shelter, orders: []}
- text: в событии выбираю прогнать, 3 БЗ нужнее
  means: {choice: refuse, orders: []}
- text: забыл указать, любая сила пусть будет Умеренность
  means: {any: 1T, orders: []}
- text: Белград по Интеграции меняет 3 БТ на 3 БЗ
  means: {integration: {belgrad: {from: 3T, to: 3F}}, orders: []}
- text: Вольные Города отныне могут пользоваться закрытым чудом Перуна. Орда, понятно, нет.
  means: {access: [free], orders: []}

# Short posts
- text: храм g7 + добиваю j1, беженцев берём
  means: {choice: shelter, orders: [{build: temple, at: G7}, {research: J1}]}
- text: Коротко, я в дороге. Экстракторы на медь и на ноктилит, изучить Небесную Паутину. Остальное не трачу.
  means: {orders: [{build: extractor, at: H4}, {build: extractor, at: H12}, {research: J2}]}
- text: Лагерь на G11 (2/2). Мастер, а порт на Ладогу вообще можно будет поставить, она ж не у моря?
  means: {orders: [{build: camp, at: G11}]}
- text: Из Белграда лучники идут в атаку на K6 и L7, дружина оттуда же стоит гарнизоном. Мира не будет.
  means: {orders: [{recruit: s1, design: archers, city: belgrad, attack: [K6, L7]}, {recruit: s2, design: druzhina, city: belgrad, duty: garrison}]}

# Whole posts
- text: |
    Заявка Севера на 5 ход

    Стройка:
    Кузня F5 - 1БЗ 3БТ
    Библиотека G6 - 1БТ 2БУ 1БД
    Храм F12 - 1БТ 1БУ 2БД

    Технологии:
    Свет Цивилизации - 7БУ 1БД

    Ивент: приютить
    Потрачено 1БЗ 5БТ 10БУ 4БД
  means: {choice: shelter, orders: [{build: forge, at: F5}, {build: library, at: G6}, {build: temple, at: F12}, {research: P1}]}
- text: |
    [i]Совет спорил до третьих петухов. Воевода требовал сжечь Каракорум, казначей молча показывал пустой сундук. Последнее слово осталось за князем.[/i]

    [b]Действия[/b]
    1) Старая Ладога: принять доктрину «Мощь»
    2) Старая Ладога: Дружина, экспансия I10, J10, I12
    3) Белград: Лучники, фортификация
    4) Белград: Бастион Веры
  means: {orders: [{adopt: might, city: ladoga}, {recruit: s1, design: druzhina, city: ladoga, expand: [I10, J10, I12]}, {recruit: s2, design: archers, city: belgrad, duty: fortify}, {cast: bastion-of-faith, city: belgrad}]}
- text: |
    так, поехали
    1 город Ростов на I9
    2 ему сразу ноократию
    3 библиотека н9
    4 лагерь на g5
    5 цели войны
    upd: пункт 4 вычёркиваю, лагерь не нужен
  means: {orders: [{found: rostov, name: Ростов, at: I9}, {adopt: noocracy, city: rostov}, {build: library, at: H9}, {research: F2}]}
- text: |
    [spoiler=Бухгалтерия]
    Доход 55/57/53/53, +1 любая в [P]
    [/spoiler]
    [spoiler=Приказы]
    — 10[J]: Озарение, очки идут в Мореходство
    — Мореходство изучаем, чего не хватит, добавлю из казны
    — 1[F] 3[T]: Экстрактор (H4)
    [/spoiler]
  means: {any: 1P, orders: [{cast: insight, into: T3}, {research: T3}, {build: extractor, at: H4}]}
- text: |
    [quote="player-3"]Север, может, помиритесь уже? Я пока строю Храм на T11.[/quote]
    Сначала пусть за набег ответят.
    Набираю в Белграде 2 дружины:
    - первая пробивается с боем в сторону N6
    - вторая патруль
    Беженцев прогнать, не до них.
  means: {choice: refuse, orders: [{recruit: s1, design: druzhina, city: belgrad, attack: {toward: N6}}, {recruit: s2, design: druzhina, city: belgrad, duty: patrol}]}
- text: |
    ⚒ Фабрикация (Гермес) — 5[J]
    ⚒ Лагерь — Е10
    ⚒ Кузня — Е11
    📜 Свет Души — ещё 3[J], будет 5/8
    ⚔ Лучники из Ладоги — поднимать свечение в районе J13
  means: {orders: [{cast: fabrication, god: free}, {build: camp, at: E10}, {build: forge, at: E11}, {research: J1, pay: 3J}, {recruit: s1, design: archers, city: ladoga, brighten: {around: J13}}]}
- text: |
    В то лето пришли из тьмы люди, босые и голодные, и князь Всеслав принял их под свою руку (событие: приютить). В благодарность они срубили у стен Белграда святилище Перуну (Храм, G5), а старцы их научили наших волхвов читать звёзды (изучаем J2).
    О походе на степь князь пока только думает.
  means: {choice: shelter, orders: [{build: temple, at: G5}, {research: J2}]}
- text: |
    [b]АРМИЯ[/b]
    «Землепроходцы» — оружие дальнего боя I, лёгкая броня I. Атака +3, Защита +1, цена 4[F] 1[J].
    Нанимаю Землепроходцев в Белграде, присоединяют B4, C3, C2, B3.
    [b]ХОЗЯЙСТВО[/b]
    Лагеря на F7 и G7.
    [b]ДИПЛОМАТИЯ[/b]
    Без изменений.
  means: {designs: {pathfinders: {name: Землепроходцы, weapon: ranged-1, armour: light-1}}, orders: [{recruit: s1, design: pathfinders, city: belgrad, expand: [B4, C3, C2, B3]}, {build: camp, at: F7}, {build: camp, at: G7}]}
- text: |
    Всех с пятницей) ход мирный
    Ладога берёт Волю
    на E12 библа
    в логистику пока 6 БЗ
    и шлём в Орду послов с предложением мира
  means: {orders: [{adopt: will, city: ladoga}, {build: library, at: E12}, {research: F3, pay: 6F}, {offer-peace: horde}]}

# English
- text: lets get a library going on E12
  means: {orders: [{build: library, at: E12}]}
- text: Extractor on the mirite please, and a second camp for Belgrad at G5.
  means: {orders: [{build: extractor, at: D9}, {build: camp, at: G5}]}
- text: Forge on F10. Actually no, make that a temple, same hex.
  means: {orders: [{build: temple, at: F10}]}
- text: Settling a new city at C5, calling it Ravenmoor. All 12 paid in T.
  means: {orders: [{found: ravenmoor, name: Ravenmoor, at: C5, pay: 12T}]}
- text: Switching Belgrad's doctrine over to Noocracy
  means: {orders: [{adopt: noocracy, city: belgrad}]}
- text: 'Tech this turn: War Aims + Celestial Web'
  means: {orders: [{research: F2}, {research: J2}]}
- text: Can't afford all of Seafaring so just 6T toward it for now
  means: {orders: [{research: T3, pay: 6T}]}
- text: 2x archers out of Old Ladoga, both on garrison
  means: {orders: [{recruit: s1, design: archers, city: ladoga, duty: garrison}, {recruit: s2, design: archers, city: ladoga, duty: garrison}]}
- text: A Retinue musters at Belgrad and marches east to take K6, then L6, then the forge at M6.
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6, L6, M6]}]}
- text: recruit a retinue in ladoga to raise the glow at J12 and J13
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, brighten: [J12, J13]}]}
- text: Perun, shield your people! Bastion of Faith over the capital, 5J.
  means: {orders: [{cast: bastion-of-faith, city: belgrad}]}
- text: We'll let the refugees stay.
  means: {choice: shelter, orders: []}
- text: Using Integration to swap 2 P for 2 J. Free point from Ladoga is J as well.
  means: {any: 1J, integration: {belgrad: {from: 2P, to: 2J}}, orders: []}
- text: This war is costing us both. Horde, I'm formally proposing peace.
  means: {orders: [{offer-peace: horde}]}
- text: |
    Turn 5 orders (sorry for formatting, on mobile)
    forge g11
    libary f12
    complete J1
    refugees - send them away
  means: {choice: refuse, orders: [{build: forge, at: G11}, {build: library, at: F12}, {research: J1}]}
- text: |
    **Wolfguard**
    Attack +4 / Defence +1
    Gear: Ranged Weapon II, Light Armour I
    Cost: 5F 1J

    Raising one unit of Wolfguard in Belgrad. Orders: hunt down Horde troops.
  means: {designs: {wolfguard: {name: Wolfguard, weapon: ranged-2, armour: light-1}}, orders: [{recruit: s1, design: wolfguard, city: belgrad, hunt: horde}]}
- text: |
    The old prince looked south, and saw good land that nobody was using.
    [b]Growth[/b]
    - Found Southwatch (G14), 3 of each
    - Archers (Ladoga): claim H14, I13, I12
    - Fertility on Old Ladoga
    [b]Later[/b]
    - a temple for Southwatch, probably turn 6
  means: {orders: [{found: southwatch, name: Southwatch, at: G14, pay: 3F 3P 3T 3J}, {recruit: s1, design: archers, city: ladoga, expand: [H14, I13, I12]}, {cast: fertility, god: free, city: ladoga}]}
- text: |
    1. Logistics ........ 7F 3T 2P
    2. Materialism in Ladoga ........ 3F 2T 1P
    3. Camp @ G6 ........ 2F 2T
    4. Retinue, Belgrad, patrol ........ 4F
    = 16F 7T 3P
  means: {orders: [{research: F3}, {adopt: materialism, city: ladoga}, {build: camp, at: G6}, {recruit: s1, design: druzhina, city: belgrad, duty: patrol}]}
- text: You were warned, khan. I call down True Flame upon Karakorum. Also researching Light of Civilization.
  means: {orders: [{cast: true-flame, city: horde/karakorum}, {research: P1}]}

# No order may come of these
- text: а дедлайн в воскресенье или в понедельник? не успеваю посчитать кузни
  means: nothing
- text: Хотел было ставить экстрактор на H12, но передумал, обойдусь.
  means: nothing
- text: Как доучим Логистику, надо будет глянуть в сторону Регулярной Армии. Но это сильно потом.
  means: nothing
- text: |
    Казна на начало хода:
    [F] 55
    [T] 57
    [P] 53
    [J] 53
    Приказы будут отдельным постом.
  means: nothing
- text: Если я приму в Ладоге Рассеяние, оно дотянется до ассулы на J10? Просто уточняю.
  means: nothing
- text: Старые дружинники сидели у костра и вспоминали, как их деды ходили на Каракорум.
  means: nothing
- text: '[s]Основываю Суздаль на D3, изучаю Цели Войны[/s] не считайте это, перепишу заново'
  means: nothing
- text: '@player-3 ты бы построил лагерь на S12 и нанял гарнизон, а то степняки до тебя дойдут'
  means: nothing
- text: 'Для новичков: Храм стоит 1[T] 1[P] 2[J] и даёт +2[J], окупается за два хода.'
  means: nothing
- text: Строю Кузню на G7. Хотя стоп, нет, отмена. Ещё подумаю до завтра.
  means: nothing
- text: lol did the Horde really just cast Black Whirlwind on an empty field
  means: nothing
- text: Long term the plan is a third city around I8 and Seafaring, but none of that is happening yet.
  means: nothing
- text: 'Left unspent: 31F, 40T, 44P, 29J. Painful.'
  means: nothing
- text: GM, how many hexes could Archers from Ladoga claim in one turn?
  means: nothing

# The GM has to ask
- text: и ещё храм у Ладоги поставьте
  means: ask
- text: Закладываю город Смоленск, 12 БТ.
  means: ask
- text: Меняю в Белграде доктрину на что-нибудь военное или научное
  means: ask
- text: Всё, что останется, кидаю в технологии
  means: ask
- text: Лучники из Белграда, 3[F] 1[J], нанимаю.
  means: ask
- text: Колдую Антитезу против Тенгри
  means: ask
- text: Беженцев приютить. Событие — Прогнать (+3[F]).
  means: ask
- text: Если хан до вечера не согласится на мир, бью Пламенем по Каракоруму, а если согласится — изучаю Паутину.
  means: ask
- text: Building an extractor on one of my deposits.
  means: ask
- text: Raise a bunch of retinues in Belgrad and send them you know where
  means: ask
