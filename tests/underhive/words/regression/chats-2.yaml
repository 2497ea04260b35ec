# Model-written. What the players of the club might say in its week 5, and what it means.
- messages:
    - {from: Дима, at: "2026-11-02 09:12", text: "Всем доброе утро. Кувалды бросают вызов Шёпоту за игорный притон."}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-02 11:30", text: "Свечники заявляются на платную переправу, раз уж она ничья."}
  means: [{challenge: candles, stake: toll-1}]
- messages:
    - {from: Катя, at: "2026-11-02 10:15", text: "Бросаю вызов Кувалдам!"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-03 08:20", text: "Ван саары идут в разведку, запишите заявку на случайную ничейную."}
  means: [{challenge: current, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-03 20:20", text: "Руины без боя не отдам, даже не надейся."}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-08 09:50", text: "Кто-нибудь видел мою рулетку? Зелёная, оставила на втором столе."}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 14:10", text: "Withdrawing my claim on unexplored land, sorry, busy week."}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-04 22:30", text: "Оля пыталась вытащить Шипучку, не вышло: победа Кувалд. Рейтинг 830, богатство 960, кредиты 130, репутация 6. Троих отправил в аут, из них одна насмерть."}
    - {from: Оля, at: "2026-11-04 22:44", text: "Да, всё так. Игла погибла 😢 Рейтинг 700, богатство 820, кредиты 120, репутация 5."}
  means: [{battle: [hammers, roses], date: 2026-11-04, stake: fizz, winner: hammers, reports: {hammers: {rating: 830, wealth: 960, credits: 130, reputation: 6, out_of_action: 3, killed: 1}, roses: {rating: 700, wealth: 820, credits: 120, reputation: 5, dead: [Игла]}}}]
- messages:
    - {from: Серёга, at: "2026-11-07 20:45", text: "Quiet Current beat Rust Hammers today for the Drinking Hole. Rating 850, wealth 1015, credits 165, rep 9. Took 3 out of action."}
  means: [{battle: [current, hammers], date: 2026-11-07, stake: hole-1, winner: current, reports: {current: {rating: 850, wealth: 1015, credits: 165, reputation: 9, out_of_action: 3}}}]
- messages:
    - {from: Оля, at: "2026-11-04 17:30", text: "Лёш, отдаю руины без боя. До конца месяца в клуб не попаду."}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 21:10", text: "Оля, орлоки тоже претендуют на твои руины. Встаю с вызовом в очередь за Лёхой."}
  means: [{challenge: hounds, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-07 19:25", text: "Забрала у Псов шлаковую печь, бой был тяжёлый. Взяла в плен Гайку. Репутация 11, рейтинг 840, кредиты 190, богатство 1030."}
  means: [{battle: [whisper, hounds], date: 2026-11-07, stake: furnace-1, winner: whisper, reports: {whisper: {rating: 840, wealth: 1030, credits: 190, reputation: 11, captured: [Гайка]}}}]
- messages:
    - {from: Серёга, at: "2026-11-03 09:15", text: "Iron Hounds put in a claim on the toll crossing, and also challenge Dima for his mine."}
  means: [{challenge: hounds, stake: toll-1}, {challenge: hounds, stake: mine-1}]
- messages:
    - {from: Серёга, at: "2026-11-07 17:20", text: "Псы проиграли Кувалдам печь. Щенок погиб. Рейтинг 760, богатство 890, кредиты 130, репутация 5."}
  means: [{battle: [hounds, hammers], date: 2026-11-07, stake: furnace-1, winner: hammers, reports: {hounds: {rating: 760, wealth: 890, credits: 130, reputation: 5, dead: [Щенок]}}}]
- messages:
    - {from: Лёха, at: "2026-11-08 20:30", text: "За купол кидайте 1d6, не хочу никого хоронить под завалом."}
  means: [{choose: dome-1, dice: 1}]
- messages:
    - {from: Оля, at: "2026-11-04 10:20", text: "Played Candlemen yesterday for the Old Ruins and lost. Rating 815, wealth 930, credits 115, reputation 4."}
  means: [{battle: [roses, candles], date: 2026-11-03, stake: ruins-1, winner: candles, reports: {roses: {rating: 815, wealth: 930, credits: 115, reputation: 4}}}]
- messages:
    - {from: Серёга, at: "2026-11-04 14:35", text: "Обновил ростер: рейтинг 860, кредиты 65. Внесите, пожалуйста."}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 12:00", text: "Оль, что с моим вызовом на руины?"}
    - {from: Оля, at: "2026-11-05 12:18", text: "Засчитывайте мне автопоражение, играть некем."}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-06 13:13", text: "Взял Воску дробовик, рейтинг стал 840, кредитов осталось 100."}
  means: [{report: candles, rating: 840, credits: 100}]
- messages:
    - {from: Дима, at: "2026-11-05 11:11", text: "Putting my captive to work in the mine."}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Оля, at: "2026-11-06 11:50", text: "У меня в таблице неправильные кредиты, исправьте, пожалуйста."}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-02 13:45", text: "Планы поменялись: вызов Оле снимаю, вместо него вызываю Тихий Ток на базар."}
  means: [{withdraw: candles, stake: ruins-1}, {challenge: candles, stake: bazaar-1}]
- messages:
    - {from: Серёга, at: "2026-11-08 10:25", text: "Поправка по Железным Псам: кредитов 115, богатство 925."}
  means: [{report: hounds, credits: 115, wealth: 925}]
- messages:
    - {from: Катя, at: "2026-11-05 18:55", text: "У вас яктрайб открывается? У меня 502 с обеда."}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-06 08:45", text: "Вчера орлоками отобрал у Димы шахты. Рейтинг 855, богатство 1005, кредиты 150, репутация 10. Клык и Гайка в recovery."}
  means: [{battle: [hounds, hammers], date: 2026-11-05, stake: mine-1, winner: hounds, reports: {hounds: {rating: 855, wealth: 1005, credits: 150, reputation: 10, recovery: [Клык, Гайка]}}}]
- messages:
    - {from: Дима, at: "2026-11-06 23:00", text: "Сегодня выиграл, бой без ставки. Рейтинг 835, богатство 965, кредиты 130, репутация 6."}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-02 16:00", text: "Whisper challenges the Candlemen for the Collapsed Dome."}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Серёга, at: "2026-11-07 13:15", text: "Докрасил Ампера, наконец-то будет получать опыт."}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 18:47", text: "Мои вызовы на неделю:\n1. Печь у Псов\n2. Купол у Свечников\n3. Неразведанная"}
  means: [{challenge: hammers, stake: furnace-1}, {challenge: hammers, stake: dome-1}, {challenge: hammers, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-04 15:05", text: "Дим, может, отпустишь Шипучку?"}
    - {from: Дима, at: "2026-11-04 15:20", text: "Ладно, отпускаю. Всё равно только ест."}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Катя, at: "2026-11-08 14:45", text: "Мастер, поменяй мне масть на бубны, пожалуйста"}
  means: [{choose: den-1, suit: diamonds}]
- messages:
    - {from: Лёха, at: "2026-11-07 14:20", text: "Расставились с Олей, начинаем. Отчёт будет вечером."}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 09:30", text: "Вчера отстояла руины против Лёхи, остаются за мной! Рейтинг 830, wealth 970, кредитов 140, репа 7. Оса в рекавери."}
  means: [{battle: [roses, candles], date: 2026-11-04, stake: ruins-1, winner: roses, reports: {roses: {rating: 830, wealth: 970, credits: 140, reputation: 7, recovery: [Оса]}}}]
- messages:
    - {from: Серёга, at: "2026-11-04 09:00", text: "Обновил оба ростера.\nПсы: рейтинг 850, богатство 920, кредиты 70, репутация 6\nТок: рейтинг 890, богатство 930, кредиты 40, репутация 7"}
  means: [{report: hounds, rating: 850, wealth: 920, credits: 70, reputation: 6}, {report: current, rating: 890, wealth: 930, credits: 40, reputation: 7}]
- messages:
    - {from: Катя, at: "2026-11-02 11:05", text: "В притоне ставлю на червы. И вызываю Кувалд за кабак."}
  means: [{choose: den-1, suit: hearts}, {challenge: whisper, stake: hole-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 23:05", text: "Тихий Ток и Свечники сыграли без ставки, ничья. У Тока рейтинг 820, вэлс 965, кредиты 145, репа 8."}
    - {from: Лёха, at: "2026-11-05 23:20", text: "Свечники: рейтинг 815, вэлс 975, кредиты 160, репа 9"}
  means: [{battle: [current, candles], date: 2026-11-05, stake: none, winner: draw, reports: {current: {rating: 820, wealth: 965, credits: 145, reputation: 8}, candles: {rating: 815, wealth: 975, credits: 160, reputation: 9}}}]
- messages:
    - {from: Катя, at: "2026-11-06 10:12", text: "В среду играла с ван саарами за базар и проиграла. Мышь попала к ним в плен. Рейтинг 810, богатство 970, кредиты 160, репутация 8."}
  means: [{battle: [whisper, current], date: 2026-11-04, stake: bazaar-1, winner: current, reports: {whisper: {rating: 810, wealth: 970, credits: 160, reputation: 8, lost: [Мышь]}}}]
- messages:
    - {from: Лёха, at: "2026-11-04 18:00", text: "Candlemen roster update: rating 880, wealth 940, credits 60, reputation 8."}
  means: [{report: candles, rating: 880, wealth: 940, credits: 60, reputation: 8}]
- messages:
    - {from: Катя, at: "2026-11-03 15:50", text: "Масть для притона — пики."}
  means: [{choose: den-1, suit: spades}]
- messages:
    - {from: Катя, at: "2026-11-02 19:18", text: "В таблице у меня ошибка: репутация 10, а не 9."}
  means: [{report: whisper, reputation: 10}]
- messages:
    - {from: Лёха, at: "2026-11-05 10:10", text: "Оля, напоминаю, что мой вызов на руины с прошлой недели ещё висит. Суббота подойдёт?"}
    - {from: Оля, at: "2026-11-05 10:31", text: "Да, давай в 14"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 16:42", text: "Розы после покупок: рейтинг 865, богатство 910, кредиты 55, репа 5"}
    - {from: Оля, at: "2026-11-05 16:44", text: "кредиты 45, опечаталась"}
  means: [{report: roses, rating: 865, wealth: 910, credits: 45, reputation: 5}]
- messages:
    - {from: Лёха, at: "2026-11-05 22:25", text: "Сыграли с Олей за руины, запишите. Рейтинг 825, богатство 980, кредиты 155, репутация 8."}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-03 13:25", text: "От Роз два вызова Кувалдам: спасение пленной и шахты."}
  means: [{challenge: roses, stake: fizz}, {challenge: roses, stake: mine-1}]
- messages:
    - {from: Лёха, at: "2026-11-07 10:05", text: "На куполе теперь кидаю побольше кубов, запиши."}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-06 12:05", text: "Anyone up for a game on Sunday?"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 15:35", text: "Какая у меня сейчас репутация у Псов по таблице?"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-06 19:00", text: "А если я продам Шипучку, сколько за неё дадут?"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-03 19:05", text: "Отзываю свой вызов на руины, не успеваю его отыграть."}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-04 11:22", text: "Снимите, пожалуйста, мою заявку на неразведанную."}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-07 18:00", text: "Сыграли с Лёхой за руины, победа моя. Рейтинг 830, богатство 960, кредиты 130, репутация 7."}
    - {from: Лёха, at: "2026-11-07 18:12", text: "Стоп, по очкам выиграл я, руины мои."}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-03 21:50", text: "С Лёхой за купол вничью, оба забатлились. Рейтинг 820, богатство 930, кредиты 110, репутация 5."}
  means: [{battle: [hammers, candles], date: 2026-11-03, stake: dome-1, winner: draw, reports: {hammers: {rating: 820, wealth: 930, credits: 110, reputation: 5}}}]
- messages:
    - {from: Катя, at: "2026-11-04 19:40", text: "Меняю масть в притоне на красную."}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-06 22:00", text: "Свечники победили Кувалд в бою за кабак. Рейтинг 845, богатство 1020, кредиты 175, репутация 9."}
    - {from: Лёха, at: "2026-11-06 22:03", text: "Ошибся, репутация 10"}
  means: [{battle: [candles, hammers], date: 2026-11-06, stake: hole-1, winner: candles, reports: {candles: {rating: 845, wealth: 1020, credits: 175, reputation: 10}}}]
- messages:
    - {from: Серёга, at: "2026-11-02 13:00", text: "Вызываю Лёху за купол."}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-04 20:15", text: "Шёпот — Кувалды, за неразведанную территорию. Выиграла я. Рейтинг 850, богатство 1030, кредиты 180, репутация 11. Аутов 2, убитых 0."}
  means: [{battle: [whisper, hammers], date: 2026-11-04, stake: unexplored, winner: whisper, reports: {whisper: {rating: 850, wealth: 1030, credits: 180, reputation: 11, out_of_action: 2, killed: 0}}}]
- messages:
    - {from: Лёха, at: "2026-11-03 11:40", text: "Катя, на твоём месте я бы вызвал Диму на шахты, он сейчас слабый)"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-07 15:40", text: "Только что доиграли с Катей за мой купол. Отстоял."}
    - {from: Лёха, at: "2026-11-07 16:05", text: "Цифры: рейтинг 835, богатство 1000, кредиты 165, репутация 10"}
  means: [{battle: [candles, whisper], date: 2026-11-07, stake: dome-1, winner: candles, reports: {candles: {rating: 835, wealth: 1000, credits: 165, reputation: 10}}}]
- messages:
    - {from: Оля, at: "2026-11-06 21:40", text: "Сыграли с Димой спасение Шипучки, я выиграла 🎉 Рейтинг 825, богатство 955, кредиты 130, репутация 7."}
    - {from: Дима, at: "2026-11-06 21:58", text: "Подтверждаю. У меня рейтинг 815, богатство 925, кредиты 110, репутация 4. Штырь в рекавери."}
  means: [{battle: [roses, hammers], date: 2026-11-06, stake: fizz, winner: roses, reports: {roses: {rating: 825, wealth: 955, credits: 130, reputation: 7}, hammers: {rating: 815, wealth: 925, credits: 110, reputation: 4, recovery: [Штырь]}}}]
- messages:
    - {from: Оля, at: "2026-11-02 09:40", text: "Дима, я иду за Шипучкой. Считай это вызовом."}
    - {from: Дима, at: "2026-11-02 09:52", text: "Приходи, ждём)"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Дима, at: "2026-11-08 21:15", text: "Всем спасибо за неделю! Мастер, когда будет доход?"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-02 10:05", text: "Псами вызываю Лёху на купол, Током — Катю на притон."}
  means: [{challenge: hounds, stake: dome-1}, {challenge: current, stake: den-1}]
- messages:
    - {from: Катя, at: "2026-11-04 13:30", text: "Думаю, не вызвать ли на следующей неделе Псов на печь. Пока не решила."}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-08 12:35", text: "Позавчера Ток против Шёпота за неразведанную, победил Ток. Рейтинг 870, богатство 1010, кредиты 140, репутация 9."}
    - {from: Катя, at: "2026-11-08 13:02", text: "Моя часть: рейтинг 820, богатство 975, кредиты 155, репутация 9. Эхо в рекавери, вывела одного."}
  means: [{battle: [current, whisper], date: 2026-11-06, stake: unexplored, winner: current, reports: {current: {rating: 870, wealth: 1010, credits: 140, reputation: 9}, whisper: {rating: 820, wealth: 975, credits: 155, reputation: 9, recovery: [Эхо], out_of_action: 1}}}]
- messages:
    - {from: Дима, at: "2026-11-04 09:45", text: "Помните, как на второй неделе Молот в одиночку троих положил? Вот это был бой."}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-02 12:40", text: "Подскажите, сколько недель даётся на вызов за пленного?"}
    - {from: Лёха, at: "2026-11-02 12:44", text: "Две. За территорию три."}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-07 12:30", text: "Продаю пленную эшерку гильдейцам. Оля, ничего личного."}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Серёга, at: "2026-11-02 22:30", text: "Лёха, на шести кубах в куполе дубль почти гарантирован, я считал."}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-02 17:26", text: "На куполе с этой недели бросаю три кубика."}
  means: [{choose: dome-1, dice: 3}]
- messages:
    - {from: Дима, at: "2026-11-03 16:00", text: "Кто будет в клубе в четверг? Могу привезти террейн."}
    - {from: Серёга, at: "2026-11-03 16:09", text: "Я после семи"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 10:30", text: "Вызываю Ток за технобазар."}
    - {from: Серёга, at: "2026-11-03 22:14", text: "Дим, базар уступаю без игры, забирай."}
  means: [{challenge: hammers, stake: bazaar-1}, {concede: current, stake: bazaar-1}]
- messages:
    - {from: Катя, at: "2026-11-02 12:14", text: "Серёж, твой технобазар слишком долго стоит без присмотра. Вызов от Шёпота 🙂"}
  means: [{challenge: whisper, stake: bazaar-1}]
- messages:
    - {from: Дима, at: "2026-11-08 11:00", text: "Дата: 07.11\nПротивник: Шёпот\nСтавка: игорный притон\nИтог: победа\nOut of action: 4\nУбито: 0\nВзят в плен: Морок\nРейтинг: 860\nWealth: 1000\nКредиты: 140\nРепутация: 6"}
  means: [{battle: [hammers, whisper], date: 2026-11-07, stake: den-1, winner: hammers, reports: {hammers: {rating: 860, wealth: 1000, credits: 140, reputation: 6, out_of_action: 4, killed: 0, captured: [Морок]}}}]
- messages:
    - {from: Оля, at: "2026-11-08 18:10", text: "С Катей сыграли товарищескую, на кону ничего. Победа за Шёпотом. Мои цифры: рейтинг 815, богатство 935, кредиты 120, репутация 5."}
  means: [{battle: [roses, whisper], date: 2026-11-08, stake: none, winner: whisper, reports: {roses: {rating: 815, wealth: 935, credits: 120, reputation: 5}}}]
- messages:
    - {from: Дима, at: "2026-11-03 12:10", text: "Закупился в торговом посту. Теперь рейтинг 870, богатство 900, кредиты 30, репутация 4."}
  means: [{report: hammers, rating: 870, wealth: 900, credits: 30, reputation: 4}]
- messages:
    - {from: Лёха, at: "2026-11-03 22:10", text: "Отчёт. 3 ноября, Свечники против Чумных Роз за Старые руины. Победа Свечников. Рейтинг 840, богатство 1010, кредиты 170, репутация 10. Вывел из строя троих."}
  means: [{battle: [candles, roses], date: 2026-11-03, stake: ruins-1, winner: candles, reports: {candles: {rating: 840, wealth: 1010, credits: 170, reputation: 10, out_of_action: 3}}}]
- messages:
    - {from: Дима, at: "2026-11-02 14:00", text: "Шипучка отправляется работать в шахту."}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Катя, at: "2026-11-03 10:48", text: "Вызываю Диму на шахту. Играть могу в четверг или в субботу."}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Оля, at: "2026-11-02 15:33", text: "Эшерки вызывают Железных Псов за шлаковую печ"}
  means: [{challenge: roses, stake: furnace-1}]
- messages:
    - {from: Лёха, at: "2026-11-02 20:02", text: "Кидаю вызов голиафам"}
    - {from: Дима, at: "2026-11-02 20:06", text: "На что? У меня две терры"}
    - {from: Лёха, at: "2026-11-02 20:07", text: "На кабак"}
  means: [{challenge: candles, stake: hole-1}]
