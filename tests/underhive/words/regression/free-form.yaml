# Model-written, without sight of the reader. What the club's players might say in week 5, and what it means.
# Each case starts from the club as it is. `means` is a list of entries, or `nothing`, or `ask`.
# An entry holds only what was said. A battle told with no day is dated by its first message.

# Challenges for held land
- messages:
    - {from: Оля, at: "2026-11-02 09:14", text: "Вызов Кате, игорный притон"}
  means: [{challenge: roses, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-02 10:02", text: "Кувалды вызывают Тихий Ток за технобазар"}
  means: [{challenge: hammers, stake: bazaar-1}]
- messages:
    - {from: Катя, at: "2026-11-02 12:48", text: "Лёш, бросаю тебе вызов за обрушенный купол. Могу в чт или в сб"}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 13:21", text: "орлоками иду на Димину шахту, нам там +2 репы положено. запиши вызов"}
  means: [{challenge: hounds, stake: mine-1}]
- messages:
    - {from: Лёха, at: "2026-11-02 18:37", text: "вызов псам за шлаковую печь"}
  means: [{challenge: candles, stake: furnace-1}]
- messages:
    - {from: Дима, at: "2026-11-03 08:55", text: "всем привет"}
    - {from: Дима, at: "2026-11-03 08:55", text: "вызываю орлоков"}
    - {from: Дима, at: "2026-11-03 08:56", text: "на печку естественно"}
  means: [{challenge: hammers, stake: furnace-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 21:09", text: "от Тока вызов Шепоту на пртон"}
    - {from: Катя, at: "2026-11-02 21:16", text: "Вижу, принимаю"}
  means: [{challenge: current, stake: den-1}]
- messages:
    - {from: Катя, at: "2026-11-03 11:05", text: "Вызываю Диму"}
    - {from: Дима, at: "2026-11-03 11:12", text: "шахта или кабак?"}
    - {from: Катя, at: "2026-11-03 11:13", text: "Кабак"}
  means: [{challenge: whisper, stake: hole-1}]
- messages:
    - {from: Оля, at: "2026-11-02 15:42", text: "нападаю на базар ван сааров, Серёж жди в гости)"}
  means: [{challenge: roses, stake: bazaar-1}]
- messages:
    - {from: Серёга, at: "2026-11-03 19:30", text: "вызываю Диму на кабак псами"}
    - {from: Серёга, at: "2026-11-03 19:34", text: "хотя не, давай лучше током, псы недокрашены"}
  means: [{challenge: current, stake: hole-1}]
- messages:
    - {from: Лёха, at: "2026-11-03 09:47", text: "азартные игры это грех. Катя, кидаю челлендж на твое казино"}
  means: [{challenge: candles, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-02 11:33", text: "challenging Olya for the ruins"}
  means: [{challenge: hammers, stake: ruins-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 16:18", text: "Quiet Current are coming for your dome @Лёха, consider yourself challenged"}
    - {from: Лёха, at: "2026-11-02 16:40", text: "bring it"}
  means: [{challenge: current, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-03 13:26", text: "I'd like to challenge the Goliaths for the mine please"}
  means: [{challenge: whisper, stake: mine-1}]

# Challenges for a captive
- messages:
    - {from: Оля, at: "2026-11-02 09:40", text: "Розы вызывают Кувалд, спасаем Шипучку"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Катя, at: "2026-11-03 15:02", text: "Оль, а ты за Шипучку вызов кидать будешь?"}
    - {from: Оля, at: "2026-11-03 15:19", text: "точно, спасибо! кидаю. @Дима"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Оля, at: "2026-11-02 20:27", text: "rescue challenge to the Hammers, I want my champion back"}
  means: [{challenge: roses, stake: fizz}]

# Neutral land
- messages:
    - {from: Лёха, at: "2026-11-02 09:25", text: "вызов на неразведанную"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-02 10:44", text: "Железные Псы - заявка на переправу"}
  means: [{challenge: hounds, stake: toll-1}]
- messages:
    - {from: Дима, at: "2026-11-02 14:09", text: "пойду в разведку, мне случайную ничейную терру плз"}
  means: [{challenge: hammers, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-03 10:36", text: "Переправа же ещё ничья? Тогда бросаю на неё вызов"}
  means: [{challenge: whisper, stake: toll-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 22:51", text: "обе мои банды на неразведанные запиши"}
  means: [{challenge: hounds, stake: unexplored}, {challenge: current, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-03 12:07", text: "заявляюсь на неразведанную"}
    - {from: Лёха, at: "2026-11-03 12:10", text: "+1, меня тоже"}
  means: [{challenge: hammers, stake: unexplored}, {challenge: candles, stake: unexplored}]
- messages:
    - {from: Лёха, at: "2026-11-02 17:53", text: "Candlemen claim an unexplored territory this week"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-03 18:14", text: "sign me up for the toll crossing"}
  means: [{challenge: hammers, stake: toll-1}]

# Several at once
- messages:
    - {from: Катя, at: "2026-11-02 08:58", text: "Мои вызовы: Диме на кабак и Серёге на технобазар. Заявка на ничейку с той недели остаётся"}
  means: [{challenge: whisper, stake: hole-1}, {challenge: whisper, stake: bazaar-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 12:16", text: "вызовы\nПсы: шахты, переправа\nТок: купол"}
  means: [{challenge: hounds, stake: mine-1}, {challenge: hounds, stake: toll-1}, {challenge: current, stake: dome-1}]
- messages:
    - {from: Лёха, at: "2026-11-02 19:22", text: "Димон вызываю на кабак, хватит народ спаивать"}
    - {from: Дима, at: "2026-11-02 19:29", text: "ах так. тогда я тебя на купол"}
  means: [{challenge: candles, stake: hole-1}, {challenge: hammers, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-04 09:31", text: "Перекиньте мою заявку с неразведанной на платную переправу, пожалуйста"}
  means: [{withdraw: whisper, stake: unexplored}, {challenge: whisper, stake: toll-1}]

# Withdrawals
- messages:
    - {from: Лёха, at: "2026-11-05 14:45", text: "уезжаю в командировку, вызов розам отменяется"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-04 19:08", text: "Снимаю заявку на неразведанную территорию, всё равно не с кем играть"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-06 11:20", text: "Лёх, твой вызов на руины в силе?"}
    - {from: Лёха, at: "2026-11-06 11:52", text: "не, снимаю"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-05 16:37", text: "Please drop my claim on the unexplored land"}
  means: [{withdraw: whisper, stake: unexplored}]

# Concessions
- messages:
    - {from: Оля, at: "2026-11-04 10:49", text: "сдаю руины свечникам, играть некогда"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-07 09:33", text: "ребят я с температурой, сегодня не приду"}
    - {from: Оля, at: "2026-11-07 09:35", text: "по Лёхиному вызову ставьте мне техническое поражение, не хочу тянуть"}
    - {from: Лёха, at: "2026-11-07 09:50", text: "выздоравливай!"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Дима, at: "2026-11-02 17:11", text: "вызов псам, ставка печь"}
    - {from: Серёга, at: "2026-11-02 18:02", text: "да забирай так, отдаю без игры"}
  means: [{challenge: hammers, stake: furnace-1}, {concede: hounds, stake: furnace-1}]
- messages:
    - {from: Оля, at: "2026-11-06 18:25", text: "I forfeit the ruins, they're yours Lyokha"}
  means: [{concede: roses, stake: ruins-1}]

# Battles
- messages:
    - {from: Оля, at: "2026-11-04 21:47", text: "Выиграла у Лёхи бой за руины! рейтинг 840, богатство 990, кредиты 150, репутация 7"}
    - {from: Лёха, at: "2026-11-04 22:03", text: "рейтинг 810, богатство 965, кредиты 155, репутация 8. Огарок в рекавери"}
  means:
    - battle: [roses, candles]
      date: 2026-11-04
      stake: ruins-1
      winner: roses
      reports:
        roses: {rating: 840, wealth: 990, credits: 150, reputation: 7}
        candles: {rating: 810, wealth: 965, credits: 155, reputation: 8, recovery: [Огарок]}
- messages:
    - {from: Лёха, at: "2026-11-06 08:41", text: "вчера отжал у эшерок руины. рейт 835 велс 1025 креды 190 репа 10"}
  means:
    - battle: [candles, roses]
      date: 2026-11-05
      stake: ruins-1
      winner: candles
      reports:
        candles: {rating: 835, wealth: 1025, credits: 190, reputation: 10}
- messages:
    - {from: Оля, at: "2026-11-06 12:18", text: "моя часть отчёта за вчера: проиграла Свечникам, играли на руины. Белладонна ранена, пропускает бой. Репутация 4, кредиты 115, рейтинг 810, богатство 925"}
  means:
    - battle: [roses, candles]
      date: 2026-11-05
      stake: ruins-1
      winner: candles
      reports:
        roses: {rating: 810, wealth: 925, credits: 115, reputation: 4, recovery: [Белладонна]}
- messages:
    - {from: Катя, at: "2026-11-05 22:06", text: "Шёпот — Кувалды, 5 ноября, за кабак. Победа Шёпота.\nРейтинг 835\nБогатство 1040\nКредиты 205\nРепутация 13"}
    - {from: Дима, at: "2026-11-05 22:48", text: "все верно. рейтинг 810 богатство 920 кредиты 110 репа 3"}
  means:
    - battle: [whisper, hammers]
      date: 2026-11-05
      stake: hole-1
      winner: whisper
      reports:
        whisper: {rating: 835, wealth: 1040, credits: 205, reputation: 13}
        hammers: {rating: 810, wealth: 920, credits: 110, reputation: 3}
- messages:
    - {from: Серёга, at: "2026-11-03 22:33", text: "отыграли с Димой за шахту, я псами. победил"}
    - {from: Серёга, at: "2026-11-03 22:34", text: "рейтинг 830 вэлс 1000"}
    - {from: Серёга, at: "2026-11-03 22:34", text: "кредов 170 репа 10"}
    - {from: Дима, at: "2026-11-03 23:01", text: "рейтинг 815 вэлс 930 кредов 115 репа 4"}
  means:
    - battle: [hounds, hammers]
      date: 2026-11-03
      stake: mine-1
      winner: hounds
      reports:
        hounds: {rating: 830, wealth: 1000, credits: 170, reputation: 10}
        hammers: {rating: 815, wealth: 930, credits: 115, reputation: 4}
- messages:
    - {from: Дима, at: "2026-11-07 16:52", text: "раскатал кавдоров, купол теперь мой. в аут вывел 4. рейтинг 850 богатство 1010 кредиты 160 репутация 6"}
    - {from: Лёха, at: "2026-11-07 17:15", text: "Крысенок помер 😢 Фитиль и Воск в рекавери. рейтинг 760 богатство 910 кредиты 150 репутация 7"}
  means:
    - battle: [hammers, candles]
      date: 2026-11-07
      stake: dome-1
      winner: hammers
      reports:
        hammers: {rating: 850, wealth: 1010, credits: 160, reputation: 6, out_of_action: 4}
        candles: {rating: 760, wealth: 910, credits: 150, reputation: 7, dead: [Крысёнок], recovery: [Фитиль, Воск]}
- messages:
    - {from: Оля, at: "2026-11-05 21:38", text: "вытащила Шипучку из плена!! Дима повержен. рейт 825, богатство 955, кредиты 130, репа 7"}
  means:
    - battle: [roses, hammers]
      date: 2026-11-05
      stake: fizz
      winner: roses
      reports:
        roses: {rating: 825, wealth: 955, credits: 130, reputation: 7}
- messages:
    - {from: Оля, at: "2026-11-08 14:24", text: "миссия по спасению Шипучки провалена, голиафы выиграли( играли вчера. Оса погибла. рейтинг 760 богатство 870 кредиты 110 репутация 5"}
    - {from: Дима, at: "2026-11-08 14:57", text: "за Осу сорян, не хотел. рейтинг 830 богатство 965 кредиты 135 репутация 6"}
  means:
    - battle: [roses, hammers]
      date: 2026-11-07
      stake: fizz
      winner: hammers
      reports:
        roses: {rating: 760, wealth: 870, credits: 110, reputation: 5, dead: [Оса]}
        hammers: {rating: 830, wealth: 965, credits: 135, reputation: 6}
- messages:
    - {from: Катя, at: "2026-11-04 22:19", text: "Сыграли с Лёшей за неразведанную, я победила 🙂 Рейтинг 830, богатство 1015, кредиты 185, репутация 11. Что мне там выпало?"}
    - {from: Лёха, at: "2026-11-04 22:45", text: "у меня 815 рейтинг 960 богатство 145 кредитов 8 репутации"}
  means:
    - battle: [whisper, candles]
      date: 2026-11-04
      stake: unexplored
      winner: whisper
      reports:
        whisper: {rating: 830, wealth: 1015, credits: 185, reputation: 11}
        candles: {rating: 815, wealth: 960, credits: 145, reputation: 8}
- messages:
    - {from: Серёга, at: "2026-11-06 22:58", text: "Ток vs Розы, просто так без ставки, ничья. рейтинг 815, богатство 965, кредиты 150, репа 8"}
    - {from: Оля, at: "2026-11-06 23:04", text: "+"}
    - {from: Оля, at: "2026-11-06 23:12", text: "рейтинг 820, богатство 950, кредиты 130, репа 6"}
  means:
    - battle: [current, roses]
      date: 2026-11-06
      stake: none
      winner: draw
      reports:
        current: {rating: 815, wealth: 965, credits: 150, reputation: 8}
        roses: {rating: 820, wealth: 950, credits: 130, reputation: 6}
- messages:
    - {from: Серёга, at: "2026-11-07 11:27", text: "забыл отписаться, в четверг Током защитил базар от Лёхи, победа. взял в плен Пономаря. рейтинг 845 велс 1020 кредиты 175 репа 9"}
    - {from: Лёха, at: "2026-11-07 12:40", text: "да, Пономарь в плену. рейтинг 810 велс 950 кредиты 140 репа 7"}
  means:
    - battle: [current, candles]
      date: 2026-11-05
      stake: bazaar-1
      winner: current
      reports:
        current: {rating: 845, wealth: 1020, credits: 175, reputation: 9, captured: [Пономарь]}
        candles: {rating: 810, wealth: 950, credits: 140, reputation: 7, lost: [Пономарь]}
- messages:
    - {from: Катя, at: "2026-11-08 17:43", text: "Дата: 8.11\nСоперник: Железные Псы\nИграли за: игорный притон\nИтог: моя победа\nВыведено из строя: 3\nУбито: 1\nРейтинг: 845\nWealth: 1050\nКредиты: 205\nРепутация: 11"}
    - {from: Серёга, at: "2026-11-08 18:26", text: "псы - рейтинг 700, wealth 830, кредиты 130, репутация 6. Гайка убит"}
  means:
    - battle: [whisper, hounds]
      date: 2026-11-08
      stake: den-1
      winner: whisper
      reports:
        whisper: {rating: 845, wealth: 1050, credits: 205, reputation: 11, out_of_action: 3, killed: 1}
        hounds: {rating: 700, wealth: 830, credits: 130, reputation: 6, dead: [Гайка]}
- messages:
    - {from: Дима, at: "2026-11-04 23:14", text: "продул Кате дружескую, на кону ничего не было. Домна в рековери. рейтинг 810 богатство 915 кредиты 105 репа 4"}
  means:
    - battle: [hammers, whisper]
      date: 2026-11-04
      stake: none
      winner: whisper
      reports:
        hammers: {rating: 810, wealth: 915, credits: 105, reputation: 4, recovery: [Домна]}
- messages:
    - {from: Лёха, at: "2026-11-07 20:11", text: "свечники победили псов, бились за печь. рейтинг 840 богатство 1030 кредиты 160 репутация 10"}
    - {from: Лёха, at: "2026-11-07 20:19", text: "стоп, кредитов 190, за ящик забыл посчитать"}
    - {from: Серёга, at: "2026-11-07 21:02", text: "рейтинг 815 богатство 945 кредиты 130 репутация 5"}
  means:
    - battle: [candles, hounds]
      date: 2026-11-07
      stake: furnace-1
      winner: candles
      reports:
        candles: {rating: 840, wealth: 1030, credits: 190, reputation: 10}
        hounds: {rating: 815, wealth: 945, credits: 130, reputation: 5}
- messages:
    - {from: Катя, at: "2026-11-05 21:50", text: "Ну что, как сыграли?"}
    - {from: Лёха, at: "2026-11-05 21:56", text: "Оля выиграла, руины при ней. я забатлился на третьем ходу"}
    - {from: Лёха, at: "2026-11-05 22:08", text: "реп 7, кред 140, рейт 810, велс 950"}
    - {from: Оля, at: "2026-11-05 22:21", text: "😎 реп 7, кред 165, рейт 830, велс 995"}
  means:
    - battle: [candles, roses]
      date: 2026-11-05
      stake: ruins-1
      winner: roses
      reports:
        candles: {rating: 810, wealth: 950, credits: 140, reputation: 7}
        roses: {rating: 830, wealth: 995, credits: 165, reputation: 7}
- messages:
    - {from: Серёга, at: "2026-11-02 11:58", text: "псов на переправу запишите"}
    - {from: Дима, at: "2026-11-02 12:20", text: "я тоже на переправу"}
    - {from: Серёга, at: "2026-11-06 21:35", text: "переправа за псами, обыграл сегодня Диму. рейтинг 835 богатство 1005 кредиты 170 репутация 8"}
  means:
    - {challenge: hounds, stake: toll-1}
    - {challenge: hammers, stake: toll-1}
    - battle: [hounds, hammers]
      date: 2026-11-06
      stake: toll-1
      winner: hounds
      reports:
        hounds: {rating: 835, wealth: 1005, credits: 170, reputation: 8}
- messages:
    - {from: Лёха, at: "2026-11-08 19:03", text: "сегодня мультиплеер: я, Дима и Катя, без ставки. выиграл я. рейтинг 845, богатство 1035, кредиты 190, репутация 11"}
    - {from: Дима, at: "2026-11-08 19:21", text: "рейтинг 820, богатство 930, кредиты 110, репутация 5"}
    - {from: Катя, at: "2026-11-08 20:14", text: "Рейтинг 815, богатство 975, кредиты 160, репутация 9. Шорох ушёл в recovery"}
  means:
    - battle: [candles, hammers, whisper]
      date: 2026-11-08
      stake: none
      winner: candles
      reports:
        candles: {rating: 845, wealth: 1035, credits: 190, reputation: 11}
        hammers: {rating: 820, wealth: 930, credits: 110, reputation: 5}
        whisper: {rating: 815, wealth: 975, credits: 160, reputation: 9, recovery: [Шорох]}
- messages:
    - {from: Серёга, at: "2026-11-05 09:12", text: "04.11 ван саары проиграли делакам бой за неразведанную. Искру взяли в плен. рейтинг 810, богатство 945, в стеше 135 кредитов, репутация 7"}
  means:
    - battle: [current, whisper]
      date: 2026-11-04
      stake: unexplored
      winner: whisper
      reports:
        current: {rating: 810, wealth: 945, credits: 135, reputation: 7, lost: [Искра]}
- messages:
    - {from: Дима, at: "2026-11-03 21:44", text: "с Лехой ничья, шахта остается у меня. рейтнг 820 богатство 945 креды 125 репа 5"}
    - {from: Лёха, at: "2026-11-04 07:58", text: "мои за вчера: рейтинг 820 богатство 980 креды 160 репа 9"}
  means:
    - battle: [hammers, candles]
      date: 2026-11-03
      stake: mine-1
      winner: draw
      reports:
        hammers: {rating: 820, wealth: 945, credits: 125, reputation: 5}
        candles: {rating: 820, wealth: 980, credits: 160, reputation: 9}
- messages:
    - {from: Лёха, at: "2026-11-04 22:26", text: "beat the Roses tonight and took the ruins. rating 840, wealth 1020, credits 180, rep 10"}
    - {from: Оля, at: "2026-11-04 22:52", text: "yep :( rating 810, wealth 930, credits 120, rep 5"}
  means:
    - battle: [candles, roses]
      date: 2026-11-04
      stake: ruins-1
      winner: candles
      reports:
        candles: {rating: 840, wealth: 1020, credits: 180, reputation: 10}
        roses: {rating: 810, wealth: 930, credits: 120, reputation: 5}
- messages:
    - {from: Катя, at: "2026-11-07 10:48", text: "Lost the den to Dima last night. Эхо goes into recovery. Rating 810, wealth 970, 160 credits, rep 7"}
  means:
    - battle: [whisper, hammers]
      date: 2026-11-06
      stake: den-1
      winner: hammers
      reports:
        whisper: {rating: 810, wealth: 970, credits: 160, reputation: 7, recovery: [Эхо]}
- messages:
    - {from: Серёга, at: "2026-11-08 13:15", text: "Nov 6, Iron Hounds v Candlemen for the dome, Hounds won. Captured Воск. rating 835 / wealth 1000 / creds 165 / rep 8"}
    - {from: Лёха, at: "2026-11-08 13:49", text: "confirmed. rating 810 / wealth 955 / creds 145 / rep 7"}
  means:
    - battle: [hounds, candles]
      date: 2026-11-06
      stake: dome-1
      winner: hounds
      reports:
        hounds: {rating: 835, wealth: 1000, credits: 165, reputation: 8, captured: [Воск]}
        candles: {rating: 810, wealth: 955, credits: 145, reputation: 7}
- messages:
    - {from: Оля, at: "2026-11-03 21:29", text: "quick game with Katya today, no stakes, she won. rep 5 credits 125 rating 815 wealth 940"}
    - {from: Катя, at: "2026-11-03 21:41", text: "Thanks for the game! Rep 11, credits 180, rating 825, wealth 1005"}
  means:
    - battle: [roses, whisper]
      date: 2026-11-03
      stake: none
      winner: whisper
      reports:
        roses: {rating: 815, wealth: 940, credits: 125, reputation: 5}
        whisper: {rating: 825, wealth: 1005, credits: 180, reputation: 11}

# Figures between battles
- messages:
    - {from: Оля, at: "2026-11-03 13:52", text: "купила Розе плазмапистолет. рейтинг теперь 860, кредиты 50, богатство 910, репа 5"}
  means: [{report: roses, rating: 860, wealth: 910, credits: 50, reputation: 5}]
- messages:
    - {from: Лёха, at: "2026-11-02 21:46", text: "обновил ростер на яктрайбе: рейтинг 880 велс 940 креды 60 репутация 8"}
  means: [{report: candles, rating: 880, wealth: 940, credits: 60, reputation: 8}]
- messages:
    - {from: Серёга, at: "2026-11-05 12:34", text: "после закупки рейтинг 895, богатство 930, кредиты 35, репутация 7"}
    - {from: Серёга, at: "2026-11-05 12:35", text: "это Тихий Ток"}
  means: [{report: current, rating: 895, wealth: 930, credits: 35, reputation: 7}]
- messages:
    - {from: Дима, at: "2026-11-06 10:07", text: "в таблице у меня старые цифры. должно быть рейтинг 835, богатство 900, кредиты 65, репа 4"}
  means: [{report: hammers, rating: 835, wealth: 900, credits: 65, reputation: 4}]
- messages:
    - {from: Катя, at: "2026-11-04 15:23", text: "Roster update after some shopping: rating 855, wealth 950, credits 95, reputation 9"}
  means: [{report: whisper, rating: 855, wealth: 950, credits: 95, reputation: 9}]

# Captives
- messages:
    - {from: Дима, at: "2026-11-04 11:39", text: "вызова от Оли так и нет, так что пленницу сдаю гильдейцам за кредиты"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-03 16:44", text: "Дим а с Шипучкой что решил?"}
    - {from: Дима, at: "2026-11-03 16:58", text: "в шахту ее, лишний д6 не помешает"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Дима, at: "2026-11-06 19:17", text: "возвращаю Оле Шипучку просто так, без выкупа"}
    - {from: Оля, at: "2026-11-06 19:20", text: "ааа спасибо 😍"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Дима, at: "2026-11-05 13:41", text: "selling my prisoner to the guilders, need the cash"}
  means: [{captive: fizz, action: sell}]

# The Dome and the Den
- messages:
    - {from: Лёха, at: "2026-11-08 11:36", text: "купол 3 куба"}
  means: [{choose: dome-1, dice: 3}]
- messages:
    - {from: Лёха, at: "2026-11-06 21:02", text: "за доход с купола кидай мне 5д6"}
    - {from: Дима, at: "2026-11-06 21:05", text: "там же дубль почти гарантирован, всех завалит"}
    - {from: Лёха, at: "2026-11-06 21:09", text: "блин и правда. тогда 2"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Катя, at: "2026-11-08 12:54", text: "Для притона загадываю трефы"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Катя, at: "2026-11-07 18:31", text: "Притон — пусть будут бубны"}
    - {from: Катя, at: "2026-11-07 18:33", text: "А нет, давайте пики"}
  means: [{choose: den-1, suit: spades}]
- messages:
    - {from: Катя, at: "2026-11-06 14:10", text: "Hearts for the gambling den please"}
  means: [{choose: den-1, suit: hearts}]

# Nothing to enter
- messages:
    - {from: Дима, at: "2026-11-04 13:03", text: "кто сегодня в клубе? сыграл бы с кем-нибудь"}
    - {from: Серёга, at: "2026-11-04 13:24", text: "я к семи буду, возьму псов"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-03 10:27", text: "а сколько у меня ещё времени на Лёхин вызов до автопроигрыша?"}
    - {from: Катя, at: "2026-11-03 10:33", text: "На территорию три недели даётся"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-06 15:48", text: "Оль, наш бой за руины переносим на воскресенье, сегодня не успеваю"}
    - {from: Оля, at: "2026-11-06 15:55", text: "ок"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 16:26", text: "вызываю Катю на притон"}
    - {from: Дима, at: "2026-11-02 16:31", text: "отбой, не записывайте, у меня ж смены всю неделю"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 23:22", text: "докрасил Ампера и Катода, наконец-то опыт получать будут"}
    - {from: Катя, at: "2026-11-05 23:25", text: "Красота! Чем плазму делал?"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-04 17:42", text: "Versatile оружием в дыму бить можно, если есть очки?"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-03 20:36", text: "будешь дразниться - продам твою Шипучку 😂"}
    - {from: Оля, at: "2026-11-03 20:37", text: "только попробуй"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-07 12:09", text: "бросаю вызов своей куче непокраса, ставка выходные"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 11:16", text: "может сдать руины и не мучиться... ладно, до субботы подумаю"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-02 09:51", text: "сколько неразведанных осталось? и на переправу кто-нибудь уже заявлялся?"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-07 21:53", text: "обыграл сегодня Леху в киллтим 14:9, до некры руки не дошли"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-02 19:57", text: "Скидываемся на аренду за ноябрь, по 800 с человека"}
    - {from: Лёха, at: "2026-11-02 20:04", text: "кинул"}
    - {from: Оля, at: "2026-11-02 20:30", text: "завтра переведу"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 17:28", text: "Шипучку продаю гильдии"}
    - {from: Оля, at: "2026-11-05 17:29", text: "ЧТО"}
    - {from: Дима, at: "2026-11-05 17:30", text: "да шучу я, сидит пока у меня"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-04 18:12", text: "если завтра выиграю руины, рейтинг наверно до 900 добью"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 12:46", text: "Anyone free on Saturday to play my unexplored claim? I can bring the Zone Mortalis tiles"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-06 16:03", text: "good luck tonight Olya, don't lose the ruins lol"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-03 14:39", text: "can my Hounds challenge my own Van Saar for the bazaar? 😅"}
    - {from: Катя, at: "2026-11-03 14:44", text: "No, rule 4"}
  means: nothing

# The arbitrator has to ask
- messages:  # which of his gangs
    - {from: Серёга, at: "2026-11-03 09:18", text: "мне одну неразведанную запишите"}
  means: ask
- messages:  # the Mine or the Drinking Hole
    - {from: Лёха, at: "2026-11-02 13:37", text: "Дима, тебе вызов от свечников"}
    - {from: Дима, at: "2026-11-02 13:45", text: "на что?"}
  means: ask
- messages:  # no opponent
    - {from: Дима, at: "2026-11-06 22:44", text: "победа! рейтинг 845 богатство 990 кредиты 145 репа 6"}
  means: ask
- messages:  # both say that they won
    - {from: Лёха, at: "2026-11-07 18:06", text: "бой за руины с розами выиграл я. рейтинг 830 богатство 1000 кредиты 170 репа 10"}
    - {from: Оля, at: "2026-11-07 18:14", text: "в смысле ты?? по очкам победа моя. рейтинг 825 богатство 970 кредиты 145 репа 7"}
  means: ask
- messages:  # which of Серёга's gangs he played
    - {from: Лёха, at: "2026-11-05 22:53", text: "проиграл Серёге, купол ушёл. рейтинг 810, богатство 950, кредиты 140, репутация 7"}
  means: ask
- messages:  # which suit
    - {from: Катя, at: "2026-11-08 16:21", text: "Поменяйте мне масть в притоне, пожалуйста, эта невезучая"}
  means: ask
- messages:  # which figure is which
    - {from: Оля, at: "2026-11-04 14:58", text: "обновите роз: 6 / 905 / 45 / 860 / 2"}
  means: ask
- messages:  # the Furnace or the Bazaar
    - {from: Оля, at: "2026-11-02 18:49", text: "I challenge Seryoga for one of his territories"}
  means: ask
- messages:  # no winner
    - {from: Катя, at: "2026-11-06 22:17", text: "Just finished the game with Dima for the drinking hole, what a mess. Rating 820, wealth 985, credits 165, rep 10"}
  means: ask
