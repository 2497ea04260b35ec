# Model-written. What the players of the club might say in its week 5, and what it means.
- messages:
    - {from: Серёга, at: "2026-11-04 19:29", text: "Закупился немного, теперь рейтинг 875 и 50 кредитов, обновите пожалуйста 🙏"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-08 18:26", text: "Does anyone have a spare blast template? I think I left mine at the club 😅"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-07 14:33", text: "Интересно, какую масть в притоне выгоднее брать, или без разницы? 🤔"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-02 11:23", text: "Дима, бросаю вызов за одну из твоих территорий! Готовься 😈"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-02 11:58", text: "Доброго понедельника! За Тихий Ток беру два вызова: Катюхе на притон и Димону на шахты. Псы пока отдыхают"}
  means: [{challenge: current, stake: den-1}, {challenge: current, stake: mine-1}]
- messages:
    - {from: Серёга, at: "2026-11-08 14:05", text: "Совсем забыл отчитаться! В четверг Псы играли с Розами просто так, без территории, разошлись вничью. Рейтинг 820, богатство 955, кредиты 135, репа 7"}
  means: [{battle: [hounds, roses], date: 2026-11-05, stake: none, winner: draw, reports: {hounds: {rating: 820, wealth: 955, credits: 135, reputation: 7}}}]
- messages:
    - {from: Серёга, at: "2026-11-03 11:47", text: "Всем привет! Запишите меня на неразведанную, пожалуйста 🙂"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-04 22:53", text: "Псы сегодня защитили печь от Шёпота, победа! Захватил Мышь 🐭 Рейтинг 835, богатство 990, кредиты 155, репутация 8"}
    - {from: Катя, at: "2026-11-04 23:04", text: "Да, Мышь у него в плену, верни ребёнка!! Рейтинг 810, богатство 965, кредиты 155, репутация 8"}
  means: [{battle: [hounds, whisper], date: 2026-11-04, stake: furnace-1, winner: hounds, reports: {hounds: {rating: 835, wealth: 990, credits: 155, reputation: 8, captured: [Мышь]}, whisper: {rating: 810, wealth: 965, credits: 155, reputation: 8, lost: [Мышь]}}}]
- messages:
    - {from: Серёга, at: "2026-11-06 23:11", text: "Грустный отчёт. Тихий Ток проиграл Кувалдам бой за технобазар, Диод погиб смертью храбрых ⚰️ Рейтинг 700, богатство 835, кредиты 135, репутация 6"}
  means: [{battle: [current, hammers], date: 2026-11-06, stake: bazaar-1, winner: hammers, reports: {current: {rating: 700, wealth: 835, credits: 135, reputation: 6, dead: [Диод]}}}]
- messages:
    - {from: Дима, at: "2026-11-05 18:02", text: "Прикупил гранат, свежие цифры: рейтинг 855, богатство 900, кредиты 45, репутация 5"}
    - {from: Дима, at: "2026-11-05 18:05", text: "Репутация 4 конечно, размечтался 😂"}
  means: [{report: hammers, rating: 855, wealth: 900, credits: 45, reputation: 4}]
- messages:
    - {from: Катя, at: "2026-11-06 19:52", text: "Ребят, я заказываю пиццу в клуб, кому какую? 🍕"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-08 17:44", text: "Оль, я честно ждал, но денег нет совсем. Шипучку продаю гильдейцам 💰"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-02 12:09", text: "Вопрос знатокам: если чемпион уехал в рекавери, один вызов обязательно отзывать?"}
    - {from: Серёга, at: "2026-11-02 12:17", text: "По правилам да, четвёртый пункт"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-06 16:38", text: "Сверилась с яктрайбом, рейтинг у меня на самом деле 825, а не 810. Исправьте, пожалуйста"}
  means: [{report: whisper, rating: 825}]
- messages:
    - {from: Катя, at: "2026-11-02 14:24", text: "Переправа до сих пор бесхозная? Непорядок. Шёпот на неё претендует, запишите 🤫"}
  means: [{challenge: whisper, stake: toll-1}]
- messages:
    - {from: Катя, at: "2026-11-02 09:57", text: "Лёша, вызываю тебя за купол!"}
    - {from: Лёха, at: "2026-11-04 08:25", text: "Катя, да забирай без боя, он мне только бойцов калечит. Уступаю"}
  means: [{challenge: whisper, stake: dome-1}, {concede: candles, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-02 22:15", text: "Перечитал октябрьские отчёты, как же красиво я тогда кабак взял 🥲"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-08 13:18", text: "Позавчера с Катей рубились за неразведанную, победа моя, хоть и чудом 😅 Штырь в рекавери. Репутация выросла до 6, рейтинг 835, богатство 965, кредитов 130"}
  means: [{battle: [hammers, whisper], date: 2026-11-06, stake: unexplored, winner: hammers, reports: {hammers: {rating: 835, wealth: 965, credits: 130, reputation: 6, recovery: [Штырь]}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 19:34", text: "Оля, живи спокойно, меня отправляют в командировку 😩 Вызов за руины отзываю"}
    - {from: Оля, at: "2026-11-05 19:40", text: "Ура! То есть сочувствую"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Дима, at: "2026-11-04 08:39", text: "Отчёт за 3 ноября 📋\nКувалды vs Свечники, на кону купол\nПобедили Кувалды\nРейтинг — 865\nБогатство — 985\nКредиты — 120\nРепутация — 6\nВ рекавери Домна и Малой"}
  means: [{battle: [hammers, candles], date: 2026-11-03, stake: dome-1, winner: hammers, reports: {hammers: {rating: 865, wealth: 985, credits: 120, reputation: 6, recovery: [Домна, Малой]}}}]
- messages:
    - {from: Оля, at: "2026-11-07 18:43", text: "Кавдоры приходили за руинами и ушли ни с чем, победа Роз 🌹 Двоих вывела, одного из них насовсем. Рейтинг 840, богатство 990, кредиты 150, репутация 7"}
    - {from: Лёха, at: "2026-11-07 19:01", text: "Помянем Крысёнка, он погиб 😭 Рейтинг 765, богатство 910, кредиты 145, репутация 8"}
  means: [{battle: [roses, candles], date: 2026-11-07, stake: ruins-1, winner: roses, reports: {roses: {rating: 840, wealth: 990, credits: 150, reputation: 7, out_of_action: 2, killed: 1}, candles: {rating: 765, wealth: 910, credits: 145, reputation: 8, dead: [Крысёнок]}}}]
- messages:
    - {from: Катя, at: "2026-11-05 21:45", text: "Мы с Олей устроили девичник: дружеский бой, ничего не ставили. Выиграла Оля 👏 У меня рейтинг 820, богатство 980, кредиты 160, репутация 9"}
    - {from: Оля, at: "2026-11-05 21:56", text: "Спасибо за игру, было супер! А у меня рейтинг 830, богатство 975, кредиты 145, репутация 7"}
  means: [{battle: [whisper, roses], date: 2026-11-05, stake: none, winner: roses, reports: {whisper: {rating: 820, wealth: 980, credits: 160, reputation: 9}, roses: {rating: 830, wealth: 975, credits: 145, reputation: 7}}}]
- messages:
    - {from: Катя, at: "2026-11-04 12:59", text: "Шёпот на сегодня, боёв не было, только закупка: рейтинг 880, wealth 950, на руках 70 кредитов, репа 9"}
  means: [{report: whisper, rating: 880, wealth: 950, credits: 70, reputation: 9}]
- messages:
    - {from: Серёга, at: "2026-11-03 16:24", text: "Дим, а ты Шипучку продавать будешь или в шахту?"}
    - {from: Дима, at: "2026-11-03 16:40", text: "Ещё не решил, пусть пока посидит"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-06 22:44", text: "Ура, выиграла сегодня у Димы и забрала у него территорию! 🎉 Рейтинг 840, богатство 1020, кредиты 180, репутация 11"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-08 15:03", text: "Пока неделя не закрылась: в игорном пусть будут черви"}
    - {from: Катя, at: "2026-11-08 15:06", text: "Хотя нет, давайте пики! Точно пики"}
  means: [{choose: den-1, suit: spades}]
- messages:
    - {from: Дима, at: "2026-11-04 17:16", text: "Вот накоплю на амбота и тогда всех вас повызываю, и за купол, и за базар 😈"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-02 21:42", text: "Вызываю Диму за шахты!"}
    - {from: Лёха, at: "2026-11-02 21:44", text: "Ой нет, перепутал, не за шахты, а за кабак. Будем бороться с пьянством"}
  means: [{challenge: candles, stake: hole-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:04", text: "Кать, давай нашу игру перенесём на воскресенье, ребёнок приболел"}
    - {from: Катя, at: "2026-11-05 20:10", text: "Конечно, без проблем!"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-04 09:13", text: "Мне приснилось, что у Шёпота рейтинг 4000 и нас забрал Хелмавр 😂 Пора отдохнуть"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 12:07", text: "Вчерашнее спасение Шипучки провалилось, Дима победил 💔 Хуже того, он ещё и Осу сцапал. Рейтинг 810, богатство 920, кредиты 110, репутация 4"}
  means: [{battle: [roses, hammers], date: 2026-11-04, stake: fizz, winner: hammers, reports: {roses: {rating: 810, wealth: 920, credits: 110, reputation: 4, lost: [Оса]}}}]
- messages:
    - {from: Дима, at: "2026-11-06 12:20", text: "В честь Олиного дня рождения отпускаю пленницу на волю 🎁 С праздником!"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Лёха, at: "2026-11-02 08:45", text: "Братья и сёстры! 🕯 Император явил Фитилю видение: вертеп азарта должен быть очищен. Свечники бросают вызов Шёпоту за притон!"}
  means: [{challenge: candles, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-03 19:58", text: "Feeling generous today, I'm letting Шипучка go free 🕊"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Серёга, at: "2026-11-07 11:51", text: "Quick update for Quiet Current after some shopping: rating 900, wealth 930, credits 30, reputation 7 👍"}
  means: [{report: current, rating: 900, wealth: 930, credits: 30, reputation: 7}]
- messages:
    - {from: Дима, at: "2026-11-07 12:42", text: "Удачи Оле и Лёхе сегодня на руинах! Ставлю на Роз"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-08 16:12", text: "Вчера победил в товарищеской без ставки 🕯 Рейтинг 830, богатство 990, кредиты 160, репутация 10, внесите бой"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-03 14:41", text: "Девочки сходили по магазинам 💅 Теперь у Роз рейтинг 890, богатство 910, кредитов всего 20, репутация 5"}
  means: [{report: roses, rating: 890, wealth: 910, credits: 20, reputation: 5}]
- messages:
    - {from: Дима, at: "2026-11-02 16:18", text: "Серёга, вызываю тебя! Давно не дрались 💪 Мастер, запиши"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-03 21:17", text: "Что-то никто не хочет со мной за неразведанную играть, так что убираю эту заявку"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-07 16:32", text: "Ван саары взяли кабак у голиафов! Плазма решает ⚡ Рейтинг 860, богатство 1030, кредиты 160, репутация 9, аутов сделал 4"}
    - {from: Серёга, at: "2026-11-07 16:37", text: "Пардон, кредитов 170, не ту строчку посмотрел"}
  means: [{battle: [current, hammers], date: 2026-11-07, stake: hole-1, winner: current, reports: {current: {rating: 860, wealth: 1030, credits: 170, reputation: 9, out_of_action: 4}}}]
- messages:
    - {from: Катя, at: "2026-11-03 22:27", text: "Сходили сегодня с Лёшей за неразведанной территорией, победили мои делаки 🤫 Трое его ребят в ауте, никого не убила. Рейтинг 830, wealth 1015, кредиты 185, репутация 11"}
  means: [{battle: [whisper, candles], date: 2026-11-03, stake: unexplored, winner: whisper, reports: {whisper: {rating: 830, wealth: 1015, credits: 185, reputation: 11, out_of_action: 3, killed: 0}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 22:48", text: "Возрадуйтесь! Сегодня Свечники одолели Чумных Роз, и Старые руины теперь наши 🕯 Вывели из строя четверых, Иглу утащили в плен. Рейтинг 850, богатство 1025, кредитов 175, репутация 10. Оля, спасибо за игру!"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1025, credits: 175, reputation: 10, out_of_action: 4, captured: [Игла]}}}]
- messages:
    - {from: Лёха, at: "2026-11-06 10:56", text: "Ставлю на купол восемь кубов, Император с нами! 🎲 Записывайте"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-03 09:33", text: "Пёсики засиделись, отправляю их искать новые земли — заявка на неразведанную 🐕"}
  means: [{challenge: hounds, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-07 10:14", text: "Вчера вечером бодались с Лёхой за мои шахты, и я их не отдал 💪 Рейтинг теперь 845, богатство 980, в кубышке 135 кредитов, репутация 6"}
    - {from: Лёха, at: "2026-11-07 10:40", text: "Было больно. У Свечников рейтинг 810, богатство 955, кредиты 145, репутация 7. Пономарь отлёживается в recovery"}
  means: [{battle: [hammers, candles], date: 2026-11-06, stake: mine-1, winner: hammers, reports: {hammers: {rating: 845, wealth: 980, credits: 135, reputation: 6}, candles: {rating: 810, wealth: 955, credits: 145, reputation: 7, recovery: [Пономарь]}}}]
- messages:
    - {from: Лёха, at: "2026-11-03 20:38", text: "Нет-нет, свой вызов на руины я не отзываю, всё в силе"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 10:16", text: "Мастер, привет! Приодел Вожака в новую броню, актуальное по Псам: рейтинг 860, богатство 920, кредиты 60, репутация 6"}
  means: [{report: hounds, rating: 860, wealth: 920, credits: 60, reputation: 6}]
- messages:
    - {from: Оля, at: "2026-11-06 11:26", text: "Ребят, я разболелась 🤒 Чтобы Лёху не держать, уступаю ему руины без игры"}
    - {from: Лёха, at: "2026-11-06 11:35", text: "Выздоравливай!"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-07 20:36", text: "Ох и заруба была с Лёхой за руины! Вносите: рейтинг 820, богатство 945, кредиты 125, репутация 5"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-02 16:55", text: "Железные Псы хотят выпить 🍺 Вызов Кувалдам, ставка — кабак"}
    - {from: Катя, at: "2026-11-02 17:10", text: "А я тогда вызываю Псов за печку, пока они пьют))"}
  means: [{challenge: hounds, stake: hole-1}, {challenge: whisper, stake: furnace-1}]
- messages:
    - {from: Дима, at: "2026-11-02 13:28", text: "Morning all! The Rust Hammers are coming for Katya's gambling den, consider yourself challenged 🎲"}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-04 15:48", text: "Sorry Olya, I'm pulling my challenge for the ruins, no time to play it"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-03 10:35", text: "Смотрите, какую Белладонну покрасила! Три вечера на одни волосы ушло 😍"}
    - {from: Катя, at: "2026-11-03 10:39", text: "Красотка!"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-06 18:31", text: "Если завтра выиграю у Лёхи, с меня торт всему клубу 🎂"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-08 22:01", text: "Шипучка, держись, мы про тебя помним! 💔"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-03 17:23", text: "Каюсь, обсчитался в прошлом отчёте 🙏 Богатство у Свечников 950, а кредитов 140"}
  means: [{report: candles, wealth: 950, credits: 140}]
- messages:
    - {from: Катя, at: "2026-11-05 13:49", text: "For the gambling den I'll go with diamonds from now on 💎"}
  means: [{choose: den-1, suit: diamonds}]
- messages:
    - {from: Оля, at: "2026-11-02 09:20", text: "Так, новая неделя, и я злая 😤 Димочка, Розы официально вызывают тебя за Шипучку. Своих не бросаем!"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Дима, at: "2026-11-05 15:21", text: "С Шипучкой всё решил, оформляй как я тебе в клубе говорил 👍"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-02 12:31", text: "Переигрываю планы! Заявку на неизвестную территорию снимаю, а вместо неё вызываю Тихий Ток на базар 🛒"}
  means: [{withdraw: whisper, stake: unexplored}, {challenge: whisper, stake: bazaar-1}]
- messages:
    - {from: Оля, at: "2026-11-02 19:15", text: "Лёш, а купол ведь у тебя?"}
    - {from: Лёха, at: "2026-11-02 19:21", text: "У меня, а что"}
    - {from: Оля, at: "2026-11-02 19:22", text: "А то, что бросаю на него вызов 😘"}
  means: [{challenge: roses, stake: dome-1}]
- messages:
    - {from: Лёха, at: "2026-11-07 09:36", text: "Поумерю-ка жадность: за обрушенный купол впредь бросайте мне по два куба"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Оля, at: "2026-11-04 21:36", text: "ДЕВОЧКИ СМОГЛИ!!! 🎉 Выиграла у Димы миссию за Шипучку"}
    - {from: Катя, at: "2026-11-04 21:38", text: "Поздравляю!!"}
    - {from: Оля, at: "2026-11-04 21:52", text: "По цифрам: рейтинг 835, вэлс 960, кредитов 125, репутация 7. Белладонна, правда, уехала в рекавери"}
  means: [{battle: [roses, hammers], date: 2026-11-04, stake: fizz, winner: roses, reports: {roses: {rating: 835, wealth: 960, credits: 125, reputation: 7, recovery: [Белладонна]}}}]
- messages:
    - {from: Лёха, at: "2026-11-08 19:47", text: "Три часа воевали с Тихим Током за базар, и в итоге ничья 🤝 Рейтинг 825, богатство 975, кредиты 150, репутация 9"}
  means: [{battle: [candles, current], date: 2026-11-08, stake: bazaar-1, winner: draw, reports: {candles: {rating: 825, wealth: 975, credits: 150, reputation: 9}}}]
- messages:
    - {from: Дима, at: "2026-11-02 15:12", text: "Кто не работает, тот не ест! Выдаю Шипучке кирку и отправляю в шахты ⛏"}
    - {from: Оля, at: "2026-11-02 15:15", text: "Изверг!!"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Оля, at: "2026-11-02 17:49", text: "А какое у нас событие на этой неделе? И где посмотреть таблицу вызовов?"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-08 20:22", text: "Ну всё, плакал мой притон 😭 Серёжины орлоки сегодня меня разнесли и забрали его, да ещё и Морока в плен взяли. Рейтинг 815, богатство 965, кредитов 150, репутация 7"}
  means: [{battle: [whisper, hounds], date: 2026-11-08, stake: den-1, winner: hounds, reports: {whisper: {rating: 815, wealth: 965, credits: 150, reputation: 7, lost: [Морок]}}}]
- messages:
    - {from: Дима, at: "2026-11-03 12:46", text: "Подумал за обедом и решил: Кувалды заявляются на переправу, а ещё вызывают ван сааров за технобазар"}
  means: [{challenge: hammers, stake: toll-1}, {challenge: hammers, stake: bazaar-1}]
- messages:
    - {from: Катя, at: "2026-11-07 21:08", text: "What a game! Whisper beat the Candlemen for the dome tonight 🎉 My rating is 855, wealth 1035, credits 180, reputation 11"}
    - {from: Лёха, at: "2026-11-07 21:20", text: "Well played! Mine: rating 815, wealth 960, credits 145, reputation 7"}
  means: [{battle: [whisper, candles], date: 2026-11-07, stake: dome-1, winner: whisper, reports: {whisper: {rating: 855, wealth: 1035, credits: 180, reputation: 11}, candles: {rating: 815, wealth: 960, credits: 145, reputation: 7}}}]
- messages:
    - {from: Катя, at: "2026-11-02 18:27", text: "Погадала на картах, так что в притоне теперь играю на трефах ♣️"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Дима, at: "2026-11-02 10:37", text: "Привет, народ! Мои качки замёрзли и хотят погреться, так что Серый, лови вызов на шлаковую печь 🔥"}
    - {from: Серёга, at: "2026-11-02 10:50", text: "Ха, ну попробуй"}
  means: [{challenge: hammers, stake: furnace-1}]
- messages:
    - {from: Катя, at: "2026-11-03 18:09", text: "Оль, прости, но руины нужны и мне тоже 🙈 Кидаю вызов"}
  means: [{challenge: whisper, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-04 10:03", text: "Не поздно ещё? Хочу Свечниками на разведку неизвестной ничейной территории, внесите вызов пожалуйста 🙏"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-02 20:54", text: "Посмотрела на свой ростер и поняла, что без Шипучки против кавдоров ловить нечего. Сдаю им вызов, пусть забирают эти развалины 🏳️"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 14:57", text: "Напоминаю про аренду за ноябрь, по 500 с человека до воскресенья 🙏"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-04 20:11", text: "Император защитит! Ставлю на куполе пять кубиков 🎲"}
    - {from: Серёга, at: "2026-11-04 20:13", text: "Безумец"}
  means: [{choose: dome-1, dice: 5}]
- messages:
    - {from: Оля, at: "2026-11-03 08:52", text: "Hi guys, two challenges from the Plague Roses this week: Dima's drinking hole and the Hounds' slag furnace 🌹"}
  means: [{challenge: roses, stake: hole-1}, {challenge: roses, stake: furnace-1}]
- messages:
    - {from: Дима, at: "2026-11-06 09:29", text: "Late report, sorry: on Wednesday I lost the mine to the Iron Hounds. Rating 810, wealth 915, 105 credits, rep 3. Малой is in recovery"}
  means: [{battle: [hammers, hounds], date: 2026-11-04, stake: mine-1, winner: hounds, reports: {hammers: {rating: 810, wealth: 915, credits: 105, reputation: 3, recovery: [Малой]}}}]
- messages:
    - {from: Лёха, at: "2026-11-06 21:19", text: "Отыграли с Серёгиными Псами за печь, шесть раундов мясорубки!"}
    - {from: Катя, at: "2026-11-06 21:21", text: "И кто кого?"}
    - {from: Лёха, at: "2026-11-06 21:24", text: "Я выиграл 😎 Рейтинг 855, богатство 1015, кредиты 160, репутация 10"}
  means: [{battle: [candles, hounds], date: 2026-11-06, stake: furnace-1, winner: candles, reports: {candles: {rating: 855, wealth: 1015, credits: 160, reputation: 10}}}]
