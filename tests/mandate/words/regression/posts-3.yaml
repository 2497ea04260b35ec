# Model-written. What the empire north might post on turn 5 of the world, and what it means.
- text: "Использую открытое чудо Гермеса Фабрикация, 5[J]"
  means: {orders: [{cast: fabrication, god: free}]}
- text: "+1 любая от Ладоги пусть будет БТ"
  means: {any: 1T, orders: []}
- text: "Лагерь на G6, а еще изучу F2"
  means: {orders: [{build: camp, at: G6}, {research: F2}]}
- text: "ноктилит на h12 пора разрабатывать, строим там экстрактор"
  means: {orders: [{build: extractor, at: H12}]}
- text: "На карте ошибка, H13 должен быть моего цвета"
  means: nothing
- text: "Старой Ладоге назначаю Рассеяние (1[F] 5[T] 2[P] 1[J])"
  means: {orders: [{adopt: dispersion, city: ladoga}]}
- text: "G5 - библиотека"
  means: {orders: [{build: library, at: G5}]}
- text: |
    Мастер, вопрос на будущее: порт только на берегу строится?
    А пока мой ход:
    - изучаю Мореходство
    - в Ладоге принимаю Инкапсуляцию
    - кузня на F10
  means: {orders: [{research: T3}, {adopt: encapsulation, city: ladoga}, {build: forge, at: F10}]}
- text: "Вольным разрешаю пользоваться моим закрытым чудом"
  means: {access: [free], orders: []}
- text: "Вводим в Ладоге Чистоту"
  means: {orders: [{adopt: purity, city: ladoga}]}
- text: "Когда-нибудь накоплю на Пламя и тогда Каракоруму не поздоровится))"
  means: nothing
- text: "Беженцы из тьмы: выбираю второй вариант, Прогнать"
  means: {choice: refuse, orders: []}
- text: "ну и библу на е11 воткну"
  means: {orders: [{build: library, at: E11}]}
- text: "Settle C7 and name the city Westwatch. Paying 6F 6T."
  means: {orders: [{found: westwatch, name: Westwatch, at: C7, pay: 6F 6T}]}
- text: "Уже изучены: Мастера, Военное Ремесло, Свет Это Мы"
  means: nothing
- text: "Заканчиваем J1, там осталось 1[T] 1[P] 4[J]"
  means: {orders: [{research: J1}]}
- text: "My free point goes to Prudence this turn"
  means: {any: 1P, orders: []}
- text: |
    Купцы из Торжка оказались честнее, чем о них говорят, и царь решил отплатить добром.

    [b]Дипломатия[/b]
    Даю Вольным Городам доступ к Истинному Пламени. Орде - предложение мира.

    [b]Строительство[/b]
    Экстрактор на D9.
  means: {access: [free], orders: [{offer-peace: horde}, {build: extractor, at: D9}]}
- text: "Третьему городу быть! Имя ему Новый Торг, место - D3. Оплата 4 БЗ, 4 БУ, 4 БТ."
  means: {orders: [{found: novy-torg, name: Новый Торг, at: D3, pay: 4F 4P 4T}]}
- text: "two squads of archers in Belgrad, both garrison"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: garrison}, {recruit: s2, design: archers, city: belgrad, duty: garrison}]}
- text: "Мастер, а итоги четвертого хода где посмотреть?"
  means: nothing
- text: "2J more into Light of the Soul"
  means: {orders: [{research: J1, pay: 2J}]}
- text: "библиотека f7, храм g7, в паутину 4 бд, лучники в ладоге гарнизоном"
  means: {orders: [{build: library, at: F7}, {build: temple, at: G7}, {research: J2, pay: 4J}, {recruit: s1, design: archers, city: ladoga, duty: garrison}]}
- text: |
    Волхвы три дня не выходили из капища, а на четвертый вынесли берестяные свитки.
    Чудо: Озарение (10[J]), вкладываю в Мореходство.
    Исследование: Мореходство, доплачиваю что не хватит.
    Стройка: библиотека на G11.
  means: {orders: [{cast: insight, into: T3}, {research: T3}, {build: library, at: G11}]}
- text: |
    Любая сила: F
    Интеграция: 2[P] -> 2[F]
    Событие: прогнать
    Траты:
    Логистика 7[F] 3[T] 2[P]
    Лагерь F5 2[F] 2[T]
    Остальное сгорает
  means: {any: 1F, integration: {belgrad: {from: 2P, to: 2F}}, choice: refuse, orders: [{research: F3}, {build: camp, at: F5}]}
- text: |
    Snow falls on Belgrad, and the smiths work through the night.

    New unit: Huscarls, Melee Weapon II and Heavy Armour I.
    Raise one squad of Huscarls in Belgrad to fortify.
    Research War Aims.
  means: {designs: {huscarls: {name: Huscarls, weapon: melee-2, armour: heavy-1}}, orders: [{recruit: s1, design: huscarls, city: belgrad, duty: fortify}, {research: F2}]}
- text: "По событию беру тот вариант, что выгоднее"
  means: ask
- text: "Логистика: 4[F] 3[T] 5[P], недостающее мужество заменяю благоразумием"
  means: {orders: [{research: F3, pay: 4F 3T 5P}]}
- text: "Так, поехали. Основываю Медногорск на H4. Сразу принимаю в нем Волю и ставлю лагерь на H3. Вроде все."
  means: {orders: [{found: mednogorsk, name: Медногорск, at: H4}, {adopt: will, city: mednogorsk}, {build: camp, at: H3}]}
- text: "Еще одну библиотеку, пожалуйста"
  means: ask
- text: "Send some troops over there to grab a few hexes"
  means: ask
- text: "Дружину отправляю туда же, куда договаривались в личке"
  means: ask
- text: "Город «Белоозеро», Н12, за 12[T]"
  means: {orders: [{found: beloozero, name: Белоозеро, at: H12, pay: 12T}]}
- text: "Наши мудрецы берутся за Мореходсво, оплачиваю полностью"
  means: {orders: [{research: T3}]}
- text: "Эх, надо было на третьем ходу Ладогу на G12 ставить"
  means: nothing
- text: "Отряд дружинников будет патрулировать наши земли"
  means: {orders: [{recruit: s1, design: druzhina, duty: patrol}]}
- text: "Открываю технологию Небесная Паутина"
  means: {orders: [{research: J2}]}
- text: "Дружина из столицы наступает на Орду в сторону L7, гексы на усмотрение мастера"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: {toward: L7}}]}
- text: "Северное Царство официально объявляет Вольным Городам войну"
  means: {orders: [{declare-war: free}]}
- text: "Призываю Истинное Пламя!"
  means: ask
- text: "В Белграде вербую лучников с приказом Фортификация, 3[F] 1[J]"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: fortify}]}
- text: |
    ВОЙСКА:
    1) Дружина, Белград - атака K6, L5
    2) Лучники, Белград - патруль
    3) Лучники, Ладога - экспансия к J10

    ЧУДЕСА:
    Антитеза на Тенгри за 8 БД
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6, L5]}, {recruit: s2, design: archers, city: belgrad, duty: patrol}, {recruit: s3, design: archers, city: ladoga, expand: {toward: J10}}, {cast: antithesis, god: horde, empire: horde, amount: 8}]}
- text: "Понял, спасибо"
  means: nothing
- text: "16 БД - Истинное пламя, цель: столица Орды"
  means: {orders: [{cast: true-flame, city: horde/karakorum}]}
- text: "Ладожские лучники осветляют K13, потом J12 и K12"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, brighten: [K13, J12, K12]}]}
- text: "Research the next tech"
  means: ask
- text: "Пускаем беженцев к себе, не звери же мы"
  means: {choice: shelter, orders: []}
- text: "Снаряжаю в Белграде дружину захватить у Орды К6"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6]}]}
- text: "Через Интеграцию конвертирую 2 БУ в 2 БД"
  means: {integration: {belgrad: {from: 2P, to: 2J}}, orders: []}
- text: "Нанимаю армию побольше"
  means: ask
- text: "Белград переходит на Мощь"
  means: {orders: [{adopt: might, city: belgrad}]}
- text: "Укрываю Старую Ладогу Бастионом Веры"
  means: {orders: [{cast: bastion-of-faith, city: ladoga}]}
- text: |
    [center][size=150]Летопись, лето пятое[/size][/center]
    [i]Пришли с юга люди серые, и глаза их были пусты. И сжалился над ними царь.[/i]

    [list]
    [*]Беженцев приютить
    [*]Храм на Е12
    [*]Завершить Свет Души
    [/list]
  means: {choice: shelter, orders: [{build: temple, at: E12}, {research: J1}]}
- text: "2 БЗ 2 БТ на лагерь на Е10"
  means: {orders: [{build: camp, at: E10}]}
- text: "Вложу 2[T] в кузню на G7, дострою на след ходу"
  means: {orders: [{build: forge, at: G7, pay: 2T}]}
- text: "3 дружины в Белграде, все в патруль"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: patrol}, {recruit: s2, design: druzhina, city: belgrad, duty: patrol}, {recruit: s3, design: druzhina, city: belgrad, duty: patrol}]}
- text: |
    Ход 5.
    [F]: дружина в Белграде, патруль (4)
    [P]: Свет Цивилизации (7[P] 1[J])
    [T]: кузня G6, кузня G11
    [J]: Бастион Веры на Белград (5)
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: patrol}, {research: P1}, {build: forge, at: G6}, {build: forge, at: G11}, {cast: bastion-of-faith, city: belgrad}]}
- text: "Хан, твои кони красивы, но наши зимы длиннее."
  means: nothing
- text: "Лучники из Белграда идут грабить ордынскую кузню на М6"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, attack: [M6]}]}
- text: "Ставлю Антитезу против бога Орды, Х=9"
  means: {orders: [{cast: antithesis, god: horde, empire: horde, amount: 9}]}
- text: "True Flame on Karakorum. Sorry not sorry"
  means: {orders: [{cast: true-flame, city: horde/karakorum}]}
- text: "Temple on F10, 1T 1P 2J"
  means: {orders: [{build: temple, at: F10}]}
- text: "Дружина (Белград) - экспансия в направлении К3"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, expand: {toward: K3}}]}
- text: "Using Hermes' Fertility on Old Ladoga"
  means: {orders: [{cast: fertility, god: free, city: ladoga}]}
- text: "Войну Вольным объявлять не собираюсь, не переживайте"
  means: nothing
- text: "Старики говорят, что за Ладогой, там, где кончается свет, по ночам кто-то поет. Проверять никто не ходил."
  means: nothing
- text: "плодородие на ладогу"
  means: {orders: [{cast: fertility, god: free, city: ladoga}]}
- text: "Пристройка: Кузня (Старая Ладога, F12)"
  means: {orders: [{build: forge, at: F12}]}
- text: "Шлем послов к хану Орды с предложением мира"
  means: {orders: [{offer-peace: horde}]}
- text: "Экстракторы на D9 и H4, всего 2[F] 6[T]"
  means: {orders: [{build: extractor, at: D9}, {build: extractor, at: H4}]}
- text: "Сбор: Лучники, Ладога, Гарнизон"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, duty: garrison}]}
- text: "Меняю доктрину в Белграде на что-то военное"
  means: ask
- text: "Основываю город Смоленск"
  means: ask
- text: "Switch Belgrad's doctrine to Noocracy"
  means: {orders: [{adopt: noocracy, city: belgrad}]}
- text: |
    [b]Orders[/b]
    1. Fabrication (from Hermes)
    2. Extractor at H4
    3. Forge at G5
    4. Archers from Ladoga expand to I10 and J10
    Refugees: take them in
  means: {choice: shelter, orders: [{cast: fabrication, god: free}, {build: extractor, at: H4}, {build: forge, at: G5}, {recruit: s1, design: archers, city: ladoga, expand: [I10, J10]}]}
- text: "Вкладываю 5 БТ в исследования"
  means: ask
- text: "How many hexes can archers claim in one turn?"
  means: nothing
- text: "учу свет цивилизации"
  means: {orders: [{research: P1}]}
- text: "Recruit a retinue in Ladoga to brighten the area around K13"
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, brighten: {around: K13}}]}
- text: "Библиотека дает +2[P], кузня +2[T], по сути одно и то же по выгоде"
  means: nothing
- text: "I might go for a third city in a couple of turns, we'll see"
  means: nothing
- text: "Применяю чудо Гермеса"
  means: ask
- text: "Ставлю пристройку на F7"
  means: ask
- text: "Лучниками из столицы присоединяю К5, К7, J8, J4"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, expand: [K5, K7, J8, J4]}]}
- text: "Набираю лучников, задача - найти и атаковать войска Орды, где бы они ни были"
  means: {orders: [{recruit: s1, design: archers, hunt: horde}]}
- text: "Застолбил пост, заявка будет позже"
  means: nothing
- text: "Озарение в Логистику, остаток доплачиваю сам и изучаю ее"
  means: {orders: [{cast: insight, into: F3}, {research: F3}]}
- text: "Строю экстрактор на месторождении"
  means: ask
- text: "Повелеваю возвести храм Перуна на F7."
  means: {orders: [{build: temple, at: F7}]}
- text: "Немного вложу в Логистику"
  means: ask
- text: "На J6 основываем Рубеж"
  means: {orders: [{found: rubezh, name: Рубеж, at: J6}]}
- text: "Кто-нибудь понял, чем патруль отличается от фортификации?"
  means: nothing
- text: "ахаха, вот это бросок"
  means: nothing
- text: |
    Новый отряд: Гридни (ближний бой II, легкая броня). Отборные воины царя, каждый стоит десятка степняков.
    Гридней набираю в Белграде и шлю на Каракорум.
    Божественная Мощь на гридней, все 6 в атаку, условие - бой за Каракорум.
  means: {designs: {gridni: {name: Гридни, weapon: melee-2, armour: light-1}}, orders: [{recruit: s1, design: gridni, city: belgrad, attack: [N6]}, {cast: divine-might, god: horde, squad: s1, attack: 6, when: {city: horde/karakorum}}]}
- text: "Уезжаю до понедельника, связь будет так себе"
  means: nothing
- text: "Let's research Seafaring"
  means: {orders: [{research: T3}]}
- text: "3 БЗ в Цели войны"
  means: {orders: [{research: F2, pay: 3F}]}
- text: "Если я приму в Ладоге Мощь, скидка сразу заработает или со следующего хода?"
  means: nothing
- text: "Вольным советую построить храм на T11, у вас с БД совсем грустно"
  means: nothing
- text: "Создаю новый тип войск - Ополчение: оружие ближнего боя I, без брони. Набирать пока не буду."
  means: {designs: {opolchenie: {name: Ополчение, weapon: melee-1}}, orders: []}
