# Model-written. What the empire north might post on turn 5 of the world, and what it means.
- text: "Хотел было взять Чистоту, но посчитал и передумал"
  means: nothing
- text: "Нужен еще лагерь, строим"
  means: ask
- text: "С днем рождения, мастер! :)"
  means: nothing
- text: "Тренирую в Ладоге дружину, занимает В10, В11, В12 и С9"
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, expand: [B10, B11, B12, C9]}]}
- text: "кузница, f10"
  means: {orders: [{build: forge, at: F10}]}
- text: "Список доступа к закрытому чуду: Вольные Города"
  means: {access: [free], orders: []}
- text: |
    - Государь, у ворот толпа. Говорят, бегут от тьмы.
    - Накормить и расселить.

    Событие: Приютить.
    Строим кузню на Е10 и экстрактор на Н12. Изучаем Небесную Паутину.
  means: {choice: shelter, orders: [{build: forge, at: E10}, {build: extractor, at: H12}, {research: J2}]}
- text: "Беженцев гоним прочь, +3 БЗ нам нужнее"
  means: {choice: refuse, orders: []}
- text: "Царь Всеволод был немолод, но крепок. Он не любил пиров, зато знал по имени каждого десятника своей дружины."
  means: nothing
- text: "Правильно понимаю, что Озарение можно разделить между двумя техами?"
  means: nothing
- text: "Дружина из Старой Ладоги бьет тьму на K13"
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, brighten: [K13]}]}
- text: "Кузню на G6 или G7, еще уточню"
  means: ask
- text: "Переселенцы уходят на Е2 и основывают там город Холмогоры. 5[P] 5[J] 2[T]"
  means: {orders: [{found: holmogory, name: Холмогоры, at: E2, pay: 5P 5J 2T}]}
- text: "Свободное очко в Мужество"
  means: {any: 1F, orders: []}
- text: "Изучаю что-нибудь из военной ветки"
  means: ask
- text: "Для справки: Белград F6, Ладога F11, лагерь на E6"
  means: nothing
- text: "А что будет, если два игрока одновременно займут J10?"
  means: nothing
- text: "Плодородие на один из моих городов"
  means: ask
- text: |
    [i]The priests of Perun dream of roads and walls.[/i]

    Miracle: Insight, into Light of Civilisation.
    Research: Light of Civilisation.
    Building: a temple on F7.
    The Free Cities may use my closed miracle.
  means: {access: [free], orders: [{cast: insight, into: P1}, {research: P1}, {build: temple, at: F7}]}
- text: "Божественная Мощь, 6[J]"
  means: ask
- text: "Бастион в этот раз кастовать не буду, дорого"
  means: nothing
- text: "Вольные, а вы с Ордой воевать не планируете? Чисто интересуюсь"
  means: nothing
- text: "Проект: экстрактор на H12, вношу 1[F] 1[T]"
  means: {orders: [{build: extractor, at: H12, pay: 1F 1T}]}
- text: "Слава Перуну!"
  means: nothing
- text: "Ставим эктрактор на D9"
  means: {orders: [{build: extractor, at: D9}]}
- text: "Орда на прошлом ходу построила кузню на M6, если кто не заметил"
  means: nothing
- text: |
    "Ушкуйники"
    Речные разбойники на царской службе.
    Снаряжение: Оружие ближнего боя II
    Атака +3, Защита 0
    Стоимость: 4[F]

    Два отряда ушкуйников в Ладоге. Первый присоединяет I10, J10, J11. Второй поднимает свечение на K13.
  means: {designs: {ushkuyniki: {name: Ушкуйники, weapon: melee-2}}, orders: [{recruit: s1, design: ushkuyniki, city: ladoga, expand: [I10, J10, J11]}, {recruit: s2, design: ushkuyniki, city: ladoga, brighten: [K13]}]}
- text: |
    Ход пятый
    любая - БД
    беженцев прогнать
    пламя на каракорум
    дружина из белграда в атаку в сторону N6
  means: {any: 1J, choice: refuse, orders: [{cast: true-flame, city: horde/karakorum}, {recruit: s1, design: druzhina, city: belgrad, attack: {toward: N6}}]}
- text: "Дружина х2, Ладога, гарнизон"
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, duty: garrison}, {recruit: s2, design: druzhina, city: ladoga, duty: garrison}]}
- text: |
    Указ царя Северного
    Во-первых, Орде предложить мир.
    Во-вторых, на С6 заложить город Любеч.
    В-третьих, подле него на D6 поставить храм.
    Писано в Белграде, в лето пятое.
  means: {orders: [{offer-peace: horde}, {found: lyubech, name: Любеч, at: C6}, {build: temple, at: D6}]}
- text: "Доктрина Воля"
  means: ask
- text: |
    1. Лучники, Белград, патруль
    2. Божественная мощь (Тенгри) на этих лучников: 3 в атаку и 3 в защиту, когда встретят отряд Орды
    3. Кузня G5
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: patrol}, {cast: divine-might, god: horde, squad: s1, attack: 3, defence: 3, when: {enemy: horde}}, {build: forge, at: G5}]}
- text: "Дружина из Белграда: атака на вражеские отряды Орды"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, hunt: horde}]}
- text: |
    == Белград ==
    Библиотека на F5
    Дружина, приказ Гарнизон

    == Старая Ладога ==
    Храм на G11
    Доктрина Ноократия

    == Исследования ==
    Свет Души до конца
  means: {orders: [{build: library, at: F5}, {recruit: s1, design: druzhina, city: belgrad, duty: garrison}, {build: temple, at: G11}, {adopt: noocracy, city: ladoga}, {research: J1}]}
- text: "Чую, Орда в этот ход полезет, так что сидим в обороне. Две дружины в Белграде в гарнизон, на город Бастион Веры. Из науки только 1 БД в Свет Души."
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: garrison}, {recruit: s2, design: druzhina, city: belgrad, duty: garrison}, {cast: bastion-of-faith, city: belgrad}, {research: J1, pay: 1J}]}
- text: "Строю на Е11"
  means: ask
- text: "Начинаем потихоньку Свет Цивилизации, 5[P] из 7"
  means: {orders: [{research: P1, pay: 5P}]}
- text: "Is the map in the first post up to date?"
  means: nothing
- text: "Техи: F3"
  means: {orders: [{research: F3}]}
- text: "ставлю город на d14, название Тихвин"
  means: {orders: [{found: tikhvin, name: Тихвин, at: D14}]}
- text: "If I were the Horde I'd have attacked Ladoga ages ago lol"
  means: nothing
- text: "В Белграде набираю лучников и дружину. Лучники в гарнизон, дружина в патруль"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: garrison}, {recruit: s2, design: druzhina, city: belgrad, duty: patrol}]}
- text: |
    [b][color=blue]Северное Царство[/color][/b]
    [u]Приказы:[/u]
    х) Основать город Вышгород на J7 (8[F] 4[P])
    х) Лагерь на I7 (2[F] 2[T])
    х) Лучники из Белграда - экспансия K7, J8, J9 (3[F] 1[J])
  means: {orders: [{found: vyshgorod, name: Вышгород, at: J7, pay: 8F 4P}, {build: camp, at: I7}, {recruit: s1, design: archers, city: belgrad, expand: [K7, J8, J9]}]}
- text: "Adopt a doctrine in Ladoga"
  means: ask
- text: "В правилах у J3 скобка в цене пропущена"
  means: nothing
- text: "Лучники, набор в Ладоге. Повышают Свечение в районе К13, порядок любой"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, brighten: {around: K13}}]}
- text: "Принимаю Равновесие в Ладоге, по 3 каждой силы"
  means: {orders: [{adopt: equilibrium, city: ladoga}]}
- text: "Обрушиваю на Каракорум Истиное Пламя"
  means: {orders: [{cast: true-flame, city: horde/karakorum}]}
- text: "New city: Ironhold, hex I5"
  means: {orders: [{found: ironhold, name: Ironhold, at: I5}]}
- text: "Archers from Ladoga, expand towards K10"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, expand: {toward: K10}}]}
- text: "Беру Логистику + строю кузню на G11"
  means: {orders: [{research: F3}, {build: forge, at: G11}]}
- text: "6[J] в Антитезу, цель - Гермес"
  means: {orders: [{cast: antithesis, god: horde, empire: free, amount: 6}]}
- text: "На Небесную паутину выделяю 2 БТ и 2 БД"
  means: {orders: [{research: J2, pay: 2T 2J}]}
- text: "Возводим Храм в гексе G6"
  means: {orders: [{build: temple, at: G6}]}
- text: "Все что останется - в стройку"
  means: ask
- text: "Integration: convert 2T into 2J"
  means: {integration: {belgrad: {from: 2T, to: 2J}}, orders: []}
- text: |
    [quote="Мастер"]Ход 5 открыт, заявки до пятницы[/quote]
    Принято
  means: nothing
- text: "Start on Logistics with 3[F] 1[T]"
  means: {orders: [{research: F3, pay: 3F 1T}]}
- text: "Declaring war on the Free Cities."
  means: {orders: [{declare-war: free}]}
- text: "Храмы на F5 и Е10"
  means: {orders: [{build: temple, at: F5}, {build: temple, at: E10}]}
- text: "Исследование Т3 Мореходство - 4[F] 9[T] 1[P] 0[J]"
  means: {orders: [{research: T3}]}
- text: "Put the rest into research"
  means: ask
- text: "Доизучаю Свет души"
  means: {orders: [{research: J1}]}
- text: "Во второй эпохе, наверное, уйду в религию и настрою храмов"
  means: nothing
- text: "5 БД на Бастион для столицы"
  means: {orders: [{cast: bastion-of-faith, city: belgrad}]}
- text: |
    Всем привет, успеваю в последний момент)
    Сначала Фабрикация у Гермеса. Потом экстракторы на H4 и D9. Затем изучаю Р1. Если где обсчитался - пишите.
  means: {orders: [{cast: fabrication, god: free}, {build: extractor, at: H4}, {build: extractor, at: D9}, {research: P1}]}
- text: "Give Ladoga the Hierarchy doctrine"
  means: {orders: [{adopt: hierarchy, city: ladoga}]}
- text: "Белград по доктрине Интеграции меняет 4[F] на 4[P]"
  means: {integration: {belgrad: {from: 4F, to: 4P}}, orders: []}
- text: "Конвертирую 4 силы Интеграцией"
  means: ask
- text: "I'd like to finish off J1 this turn"
  means: {orders: [{research: J1}]}
- text: "Закладываю новый город на юге"
  means: ask
- text: "Ивент - приютить"
  means: {choice: shelter, orders: []}
- text: "Поднимаю в Белграде отряд лучников и ставлю в патруль"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, duty: patrol}]}
- text: "Лучников из Ладоги на экспансию к ассуле"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, expand: {toward: J10}}]}
- text: "Чудо Плодородие (бог Вольных Городов), цель - Старая Ладога"
  means: {orders: [{cast: fertility, god: free, city: ladoga}]}
- text: "Лучники после второго боя мрут как мухи, проверено"
  means: nothing
- text: "Трачу 1 БТ, 2 БУ и 1 БД на библиотеку в Е12"
  means: {orders: [{build: library, at: E12}]}
- text: "Отбираем у степняков металл: лучники из Белграда захватывают K6, L6, L7"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, attack: [K6, L6, L7]}]}
- text: "Изучаю Цели Войны с помощью Озарения"
  means: {orders: [{cast: insight, into: F2}, {research: F2}]}
- text: "Повторяю тот приказ, только в другом городе"
  means: ask
- text: "Найм дружины, пусть защищает города и пристройки"
  means: {orders: [{recruit: s1, design: druzhina, duty: fortify}]}
- text: "кастую фабрикацию"
  means: {orders: [{cast: fabrication, god: free}]}
- text: "camp at E11"
  means: {orders: [{build: camp, at: E11}]}
- text: "Все уже сходили или кого-то ждем?"
  means: nothing
- text: |
    Quick one from my phone:
    - library G6
    - Celestial Web (2T 6J)
    - archers in Old Ladoga, garrison
    - send the refugees away
  means: {choice: refuse, orders: [{build: library, at: G6}, {research: J2}, {recruit: s1, design: archers, city: ladoga, duty: garrison}]}
- text: "Собираю дружину и атакую Каракорум"
  means: {orders: [{recruit: s1, design: druzhina, attack: [N6]}]}
- text: "Медь простаивает, непорядок. Строю на ней экстрактор."
  means: {orders: [{build: extractor, at: H4}]}
- text: "Вольные, вы доигрались. Объявляю вам войну."
  means: {orders: [{declare-war: free}]}
- text: "Не успеваю сегодня, можно продлить до завтра?"
  means: nothing
- text: "Antithesis against Tengri for 8J"
  means: {orders: [{cast: antithesis, god: horde, empire: horde, amount: 8}]}
- text: "У столицы на G7 будет еще один лагерь (2F 2T)"
  means: {orders: [{build: camp, at: G7}]}
- text: "Основание города: Ярград, I9"
  means: {orders: [{found: yargrad, name: Ярград, at: I9}]}
- text: "Ст. Ладога - доктрина Воля"
  means: {orders: [{adopt: will, city: ladoga}]}
- text: "Цели Войны берем, пригодится"
  means: {orders: [{research: F2}]}
- text: |
    [spoiler=Худ. часть]Реки вскрылись рано. По большой воде к Ладоге потянулись ладьи, и царь впервые задумался о море.[/spoiler]
    [spoiler=Механика]
    Мореходство - 6[T]
    Плодородие на Ладогу - 5[J]
    Библиотека F12 - 1[T] 2[P] 1[J]
    [/spoiler]
  means: {orders: [{research: T3, pay: 6T}, {cast: fertility, god: free, city: ladoga}, {build: library, at: F12}]}
- text: "Muster a Retinue at Belgrad and have them hunt Horde squads"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, hunt: horde}]}
- text: "Пару-тройку отрядов лучников в патруль"
  means: ask
- text: "Хочу Материализм в Белграде, принимаю"
  means: {orders: [{adopt: materialism, city: belgrad}]}
- text: "Орда, предлагаю мир с этого хода"
  means: {orders: [{offer-peace: horde}]}
- text: "Стрельцы (дальнее оружие II, тяжелая броня) - новый отряд. Набираю один в Белграде в гарнизон"
  means: {designs: {streltsy: {name: Стрельцы, weapon: ranged-2, armour: heavy-1}}, orders: [{recruit: s1, design: streltsy, city: belgrad, duty: garrison}]}
