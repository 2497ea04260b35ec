# Model-written. What the empire north might post on turn 5 of the world, and what it means.
- text: "Строю кузню на G6"
  means: {orders: [{build: forge, at: G6}]}
- text: "Сколько стоит Бастион Веры, 5 или 6?"
  means: nothing
- text: |
    "Самострельщики"
    - Атака: +4
    - Защита: +1
    - Снаряжение: Оружие дальнего боя II, Легкая броня I
    - Стоимость: 5[F] 1[J]

    Набираю отряд самострельщиков в Ладоге, приказ: фортификация
  means: {designs: {samostrel: {name: Самострельщики, weapon: ranged-2, armour: light-1}}, orders: [{recruit: s1, design: samostrel, city: ladoga, duty: fortify}]}
- text: |
    [i]И сказал Перун: да не останется от шатров их и пепла.[/i]

    Истинное Пламя по Каракоруму. Следом два отряда лучников из Белграда атакуют сам город.
    Итого 8[F] 18[J]
  means: {orders: [{cast: true-flame, city: horde/karakorum}, {recruit: s1, design: archers, city: belgrad, attack: [N6]}, {recruit: s2, design: archers, city: belgrad, attack: [N6]}]}
- text: "Библиотеку в Белграде ставим на F5 (1[T] 2[P] 1[J])"
  means: {orders: [{build: library, at: F5}]}
- text: "В прошлом ходу я построил лагерь на E6, он точно учтен в доходе?"
  means: nothing
- text: "храм Е11"
  means: {orders: [{build: temple, at: E11}]}
- text: "Начинаю храм на G5, пока кладу только 2[J], остальное потом"
  means: {orders: [{build: temple, at: G5, pay: 2J}]}
- text: "добиваю Свет Души"
  means: {orders: [{research: J1}]}
- text: "Кину единичку БД в Свет Души, чтоб проект не сгорел"
  means: {orders: [{research: J1, pay: 1J}]}
- text: "Доктрина для Старой Ладоги - Ноократия, 0[F] 1[T] 3[P] 2[J]"
  means: {orders: [{adopt: noocracy, city: ladoga}]}
- text: "Дружина из Ладоги, экспансия: I10, J10, J11, J9"
  means: {orders: [{recruit: s1, design: druzhina, city: ladoga, expand: [I10, J10, J11, J9]}]}
- text: "Old Ladoga adopts Will"
  means: {orders: [{adopt: will, city: ladoga}]}
- text: "Ладога принимает доктрину Мощи"
  means: {orders: [{adopt: might, city: ladoga}]}
- text: "Храм в этом ходу не строю."
  means: nothing
- text: "Основываю город Изборск на I4"
  means: {orders: [{found: izborsk, name: Изборск, at: I4}]}
- text: "Вольные, глянь личку"
  means: nothing
- text: "Орда, убери своих нукеров от границы, пока я добрый"
  means: nothing
- text: "Две кузницы: F7 и G7"
  means: {orders: [{build: forge, at: F7}, {build: forge, at: G7}]}
- text: "Любую силу в этот ход беру как [J]"
  means: {any: 1J, orders: []}
- text: "Cast a miracle on Belgrad"
  means: ask
- text: "Построю-ка я лагерь на F10 и храм на Е10, пусть Ладога обрастает"
  means: {orders: [{build: camp, at: F10}, {build: temple, at: E10}]}
- text: "Принимаю Ноократию"
  means: ask
- text: "A Retinue from Belgrad claims J4, J3 and K5"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, expand: [J4, J3, K5]}]}
- text: "У Орды в Каракоруме Мощь, так что отряды у него выходят почти даром"
  means: nothing
- text: "Р1 целиком, 7[P] 1[J]"
  means: {orders: [{research: P1}]}
- text: "We take the refugees in."
  means: {choice: shelter, orders: []}
- text: "Изучаю Свет"
  means: ask
- text: "В столице меняю доктрину на Иерархию."
  means: {orders: [{adopt: hierarchy, city: belgrad}]}
- text: "Открываю Вольным Городам доступ к Истинному Пламени"
  means: {access: [free], orders: []}
- text: "Когда дедлайн по ходу?"
  means: nothing
- text: "Прогнать их, самим есть нечего"
  means: {choice: refuse, orders: []}
- text: "Объявляю войну Вольным Городам."
  means: {orders: [{declare-war: free}]}
- text: "Does Logistics work on the turn I research it?"
  means: nothing
- text: "Беру у Вольных Фабрикацию"
  means: {orders: [{cast: fabrication, god: free}]}
- text: "В Мореходство 5 БТ"
  means: {orders: [{research: T3, pay: 5T}]}
- text: "Новый тип отряда: \"Витязи\", оружие ближнего боя II + тяжелая броня I. Один такой набираю в Белграде в патруль."
  means: {designs: {vityazi: {name: Витязи, weapon: melee-2, armour: heavy-1}}, orders: [{recruit: s1, design: vityazi, city: belgrad, duty: patrol}]}
- text: "Изучаем Логистику"
  means: {orders: [{research: F3}]}
- text: "Ход выложу вечером, сейчас на работе"
  means: nothing
- text: "Остаток БУ в науку"
  means: ask
- text: "Собираю лучников в Ладоге, пусть расширяются в сторону J10"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, expand: {toward: J10}}]}
- text: "Интеграцией перегоняю лишнее в то, чего не хватает"
  means: ask
- text: "I'll cast Bastion of Faith on Ladoga, just in case"
  means: {orders: [{cast: bastion-of-faith, city: ladoga}]}
- text: "Думаю ходу к седьмому взяться за Мореходство, но пока не до него"
  means: nothing
- text: |
    Turn 5, Northern Realm

    Event: turn them away
    Build: camp at F7, forge at E11
    Research: finish Light of the Soul
    Army: one Retinue in Belgrad on patrol
  means: {choice: refuse, orders: [{build: camp, at: F7}, {build: forge, at: E11}, {research: J1}, {recruit: s1, design: druzhina, city: belgrad, duty: patrol}]}
- text: "Антитеза на Тенгри, вкладываю 8[J]"
  means: {orders: [{cast: antithesis, god: horde, empire: horde, amount: 8}]}
- text: "Имхо Истинное Пламя за 16 это перебор, никто его кастовать не будет"
  means: nothing
- text: "Перун, жги! Истинное Пламя на Каракорум, 16[J]"
  means: {orders: [{cast: true-flame, city: horde/karakorum}]}
- text: |
    [quote=Орда]Набираю нукеров, атакую J6[/quote]
    Ну-ну, удачи)
  means: nothing
- text: "Отряд лучников из Ладоги идет поднимать свечение на К13"
  means: {orders: [{recruit: s1, design: archers, city: ladoga, brighten: [K13]}]}
- text: "ап"
  means: nothing
- text: "Белградская дружина атакует K6 и L6"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6, L6]}]}
- text: |
    Набираю дружину в Белграде, она атакует K6.
    На нее же Божественная Мощь от Тенгри: +4 к атаке, +2 к защите в первом бою. Да, их же богом, мне не стыдно)
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, attack: [K6]}, {cast: divine-might, god: horde, squad: s1, attack: 4, defence: 2, when: {fight: 1}}]}
- text: "Молимся Гермесу о Плодородии для Ладоги (5 БД)"
  means: {orders: [{cast: fertility, god: free, city: ladoga}]}
- text: "Интеграция в Белграде: 3[T] перевожу в 3[F]"
  means: {integration: {belgrad: {from: 3T, to: 3F}}, orders: []}
- text: |
    Зима выдалась лютая. Князь долго смотрел с белградской стены на восток, где горели костры кочевников, и наконец созвал бояр.

    1. Набрать дружину в Белграде, патруль.
    2. Набрать лучников в Белграде, гарнизон.
    3. Бастион Веры на Белград.
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: patrol}, {recruit: s2, design: archers, city: belgrad, duty: garrison}, {cast: bastion-of-faith, city: belgrad}]}
- text: "Два отряда дружины из Белграда на фортификацию (8 БЗ)"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: fortify}, {recruit: s2, design: druzhina, city: belgrad, duty: fortify}]}
- text: "Пишу с телефона, так что коротко: город Псков на D9, при нем библиотека на D8, изучаю P1. Беженцев прогоняем."
  means: {choice: refuse, orders: [{found: pskov, name: Псков, at: D9}, {build: library, at: D8}, {research: P1}]}
- text: "Поставь что-нибудь полезное на G7"
  means: ask
- text: "Постоить библиотеку на F12"
  means: {orders: [{build: library, at: F12}]}
- text: |
    [spoiler=Ход 5]
    Свободная сила - в [P].
    Ладога: доктрина Материализм, кузня на Е12.
    Белград: библиотека на G5.
    В Т3 вкладываю 4[F] 4[T].
    [/spoiler]
  means: {any: 1P, orders: [{adopt: materialism, city: ladoga}, {build: forge, at: E12}, {build: library, at: G5}, {research: T3, pay: 4F 4T}]}
- text: "Набираю несколько отрядов и кидаю их куда нужнее"
  means: ask
- text: "Build a temple somewhere"
  means: ask
- text: "Строю кузню"
  means: ask
- text: "Набрать лучников в столице и на штурм Каракорума!"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, attack: [N6]}]}
- text: "Дружину из Белграда отправляю охотиться на отряды Орды"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, hunt: horde}]}
- text: "Лучники в гарнизон"
  means: {orders: [{recruit: s1, design: archers, duty: garrison}]}
- text: "Ладоге даю доктрину"
  means: ask
- text: |
    The old king is tired of merchants and their lies. We declare war on the Free Cities.
    Also researching Logistics, and Ladoga takes the Might doctrine (4F 1T 1J).
  means: {orders: [{declare-war: free}, {research: F3}, {adopt: might, city: ladoga}]}
- text: "I offer the Horde peace"
  means: {orders: [{offer-peace: horde}]}
- text: "Found a city called Frostgate on H3"
  means: {orders: [{found: frostgate, name: Frostgate, at: H3}]}
- text: "По событию: беженцев приютим"
  means: {choice: shelter, orders: []}
- text: |
    Экономика
    - экстрактор H4
    - экстрактор Н12
    Исследования
    - Логистика (7 БЗ, 3 БТ, 2 БУ)
    - Небесная Паутина, 3 БД из 6
    Армия
    - лучники (Ладога) - экспансия I10, J10
  means: {orders: [{build: extractor, at: H4}, {build: extractor, at: H12}, {research: F3}, {research: J2, pay: 3J}, {recruit: s1, design: archers, city: ladoga, expand: [I10, J10]}]}
- text: "Антитезу на Тенгри, сколько не жалко"
  means: ask
- text: "На медь на Н4 ставлю экстрактор, 1 БЗ 3 БТ"
  means: {orders: [{build: extractor, at: H4}]}
- text: "Основываю город где-нибудь на востоке, поближе к Орде"
  means: ask
- text: "Творю Озарение, очки идут в Свет Цивилизации, его и изучаю"
  means: {orders: [{cast: insight, into: P1}, {research: P1}]}
- text: |
    Извиняюсь за задержку, сессия.
    Фабрикация (чудо Гермеса)
    Кузня F5
    Лагерь G7
    Орде предлагаю мир
    Всем удачного хода!
  means: {orders: [{cast: fabrication, god: free}, {build: forge, at: F5}, {build: camp, at: G7}, {offer-peace: horde}]}
- text: |
    [b]Северное Царство, ход 5[/b]

    [b]Событие:[/b] Приютить
    [b]Стройка:[/b]
    Кузня на G6 - 1[F] 3[T]
    Храм на F7 - 1[T] 1[P] 2[J]
    [b]Наука:[/b]
    Свет Души - доплачиваю остаток
  means: {choice: shelter, orders: [{build: forge, at: G6}, {build: temple, at: F7}, {research: J1}]}
- text: "А экстрактор на нейтральном гексе можно строить?"
  means: nothing
- text: "Putting 4P into Light of Civilisation for now"
  means: {orders: [{research: P1, pay: 4P}]}
- text: |
    Ворота Ладоги открыты для всех, кто бежит от тьмы. Событие - приютить.
    Чтобы всех прокормить, кастую Плодородие на Ладогу. Там же набираю дружину, пусть осветит K13.
  means: {choice: shelter, orders: [{cast: fertility, god: free, city: ladoga}, {recruit: s1, design: druzhina, city: ladoga, brighten: [K13]}]}
- text: "raise archers in Belgrad, they attack toward L6"
  means: {orders: [{recruit: s1, design: archers, city: belgrad, attack: {toward: L6}}]}
- text: "Мой доход сейчас: 16[F] 13[P] 17[T] 13[J], поправьте если не так"
  means: nothing
- text: "extractor on the noctilite at H12 pls"
  means: {orders: [{build: extractor, at: H12}]}
- text: "Исследую Цели Войны и Паутину"
  means: {orders: [{research: F2}, {research: J2}]}
- text: "Спасибо за карту, очень красиво вышло"
  means: nothing
- text: "Возле Ладоги разбиваем лагерь, гекс G11."
  means: {orders: [{build: camp, at: G11}]}
- text: "Кастую Бастион Веры"
  means: ask
- text: "Нанимаю дружину разгонять тьму вокруг K13"
  means: {orders: [{recruit: s1, design: druzhina, brighten: {around: K13}}]}
- text: "Над Белградом вставало бледное солнце. Бабы шли к реке, в слободе стучали молоты, и никто еще не знал, каким будет этот год."
  means: nothing
- text: "Бастион Веры на Белград"
  means: {orders: [{cast: bastion-of-faith, city: belgrad}]}
- text: "Предлагаем Орде мир. Хватит крови."
  means: {orders: [{offer-peace: horde}]}
- text: "Good fight last turn, those dice were brutal"
  means: nothing
- text: "На F5 храм или библиотеку, сам не решил"
  means: ask
- text: "Набираю в Белграде дружину, приказ - патруль"
  means: {orders: [{recruit: s1, design: druzhina, city: belgrad, duty: patrol}]}
- text: "Build a library at G7."
  means: {orders: [{build: library, at: G7}]}
- text: "Новый город на С6, назову \"Полоцк\". Плачу 6[F] 6[P]"
  means: {orders: [{found: polotsk, name: Полоцк, at: C6, pay: 6F 6P}]}
- text: "Закладываем на I8 крепость Застава (город, 12 ресурсов: по 3 каждого)"
  means: {orders: [{found: zastava, name: Застава, at: I8, pay: 3F 3P 3T 3J}]}
- text: "экстрактор на мирит"
  means: {orders: [{build: extractor, at: D9}]}
