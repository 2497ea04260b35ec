# Model-written, beside the reader and to harden it. The format is that of chats-1.yaml.

# Challenges
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Лёш, вызываю тебя на купол, когда тебе удобно?"}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Кувалды кидают перчатку Розам. На кону руины"}
  means: [{challenge: hammers, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Катюш, мои девочки хотят твой притон. Считай это вызовом 😘"}
  means: [{challenge: roses, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Во имя Императора! Свечники объявляют вызов еретикам из Тихого Тока за их базар"}
  means: [{challenge: candles, stake: bazaar-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "за орлоков: вызов Диме, кабак"}
  means: [{challenge: hounds, stake: hole-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Ток -> Свечники, купол. вызов"}
  means: [{challenge: current, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызов: Шёпот vs Кувалды, шахта"}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "забиваю стрелку Серёгиным псам за печь"}
  means: [{challenge: hammers, stake: furnace-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "челлендж Кате на казино"}
  means: [{challenge: candles, stake: den-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Димон лови вызов за Шипучку"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "иду спасать Шипучку, Дима, это официальный вызов"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Вызываю Серёгу на базар"}
  means: [{challenge: whisper, stake: bazaar-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "мастер, запиши пожалуйста вызов Диме на бар"}
  means: [{challenge: whisper, stake: hole-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вызываю Олю на руины и Катю на притон"}
  means: [{challenge: hammers, stake: ruins-1}, {challenge: hammers, stake: den-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "псами на руины, током на притон - два вызова"}
  means: [{challenge: hounds, stake: ruins-1}, {challenge: current, stake: den-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Вызовы:\nПсы — купол\nТок — кабак"}
  means: [{challenge: hounds, stake: dome-1}, {challenge: current, stake: hole-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "вызываю Диму"}
    - {from: Дима, at: "2026-11-05 20:04", text: "на что?"}
    - {from: Лёха, at: "2026-11-05 20:08", text: "на кабак"}
  means: [{challenge: candles, stake: hole-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту"}
    - {from: Катя, at: "2026-11-05 20:04", text: "а нет, лучше на кабак"}
  means: [{challenge: whisper, stake: hole-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "псами вызываю Катю на притон"}
    - {from: Серёга, at: "2026-11-05 20:04", text: "тьфу, током, не псами"}
  means: [{challenge: current, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Candlemen, I'm calling you out for the dome"}
  means: [{challenge: hammers, stake: dome-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Roses challenge Dima for his mine"}
  means: [{challenge: roses, stake: mine-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Challenging Lyokha for the Collapsed Dome, any evening works"}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Оль, вызываю на руины, не обижайся"}
  means: [{challenge: hammers, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "хватит болтать. вызываю делаков, ставка их притон"}
  means: [{challenge: candles, stake: den-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Бросаю вызов Свечникам за Обрушенный купол (dome-1)"}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "хочу купол. Лёха, вызываю!"}
  means: [{challenge: hammers, stake: dome-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "вызываю Диму не на шахту а на кабак"}
  means: [{challenge: roses, stake: hole-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Катя вызываю тебя на притон в субботу сможешь?"}
  means: ask

# Neutral land
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "беру переправу"}
  means: [{challenge: roses, stake: toll-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "иду на неразведанную"}
  means: [{challenge: hammers, stake: unexplored}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "мне неразведку пожалуйста, заявка"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "столблю переправу за Псами"}
  means: [{challenge: hounds, stake: toll-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Розы встают в очередь на переправу"}
  means: [{challenge: roses, stake: toll-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "заявка на неразведанную"}
    - {from: Оля, at: "2026-11-05 20:04", text: "я тоже"}
  means: [{challenge: hammers, stake: unexplored}, {challenge: roses, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "заявка на переправу"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "и мне туда же"}
  means: [{challenge: hammers, stake: toll-1}, {challenge: candles, stake: toll-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "запиши нас на новую терру"}
  means: [{challenge: roses, stake: unexplored}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "заявка на переправу и на неразведанную"}
  means: [{challenge: candles, stake: toll-1}, {challenge: candles, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Hammers claim the toll crossing"}
  means: [{challenge: hammers, stake: toll-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "заявка на ничейку"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "запишите Олю на переправу"}
  means: ask

# Withdrawals and concessions
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "снимаю вызов Розам"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "мой вызов на руины отменяется, уезжаю"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "забираю вызов назад"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Оль, отбой по руинам"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "снимите мою заявку"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "выхожу из очереди на неразведанную"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "please take me off the list for unexplored"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "на неразведанную больше не претендую, вместо неё заявка на переправу"}
  means: [{withdraw: whisper, stake: unexplored}, {challenge: whisper, stake: toll-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "отзываю вызов на руины и вызываю Катю на притон"}
  means: [{withdraw: candles, stake: ruins-1}, {challenge: candles, stake: den-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "сдаю руины"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Лёха, руины твои, играть не смогу, уступаю"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "не успеваю сыграть, отдаю руины свечникам без боя"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "ставьте мне техническое поражение по вызову Лёхи"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "I concede the ruins, no time this week"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вызываю Катю на притон"}
    - {from: Катя, at: "2026-11-05 20:04", text: "забирай, не буду я с тобой драться. сдаюсь без боя"}
  means: [{challenge: hammers, stake: den-1}, {concede: whisper, stake: den-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "хочешь руины - приди и забери"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Лёха, забирай руины, если сможешь"}
  means: ask

# Battles
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вчера навалял Кате за притон. Р 850 Б 1000 К 150 реп. 7"}
  means: [{battle: [hammers, whisper], date: 2026-11-04, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1000, credits: 150, reputation: 7}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вчера навалял Кате за притон. рейтинг 850, богатство 1000, креды 150, репа 7"}
  means: [{battle: [hammers, whisper], date: 2026-11-04, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1000, credits: 150, reputation: 7}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Дима меня вчера разнёс, притон теперь его. рейтинг 800 велс 900 креды 100 репа 9"}
  means: [{battle: [whisper, hammers], date: 2026-11-04, stake: den-1, winner: hammers, reports: {whisper: {rating: 800, wealth: 900, credits: 100, reputation: 9}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Проиграла Лёхе руины. Рейтинг: 810, Богатство: 930, Кредиты: 120, Репутация: 5"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "850 рейтинг, 1000 богатство, 150 кредитов, 10 репы"}
  means: [{battle: [roses, candles], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {roses: {rating: 810, wealth: 930, credits: 120, reputation: 5}, candles: {rating: 850, wealth: 1000, credits: 150, reputation: 10}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Свечники - Розы, руины, победа Свечников"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Свечники vs Розы, 4 ноября, руины. Победа за Олей. рейтинг/богатство/кредиты/репа: 815/950/135/8"}
  means: [{battle: [candles, roses], date: 2026-11-04, stake: ruins-1, winner: roses, reports: {candles: {rating: 815, wealth: 950, credits: 135, reputation: 8}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "сыграли с Лёхой на интерес, он выиграл. у меня рейтинг 820 велс 920 креды 100 репа 4, у него рейтинг 840 велс 1000 креды 160 репа 10"}
  means: [{battle: [hammers, candles], date: 2026-11-05, stake: none, winner: candles, reports: {hammers: {rating: 820, wealth: 920, credits: 100, reputation: 4}, candles: {rating: 840, wealth: 1000, credits: 160, reputation: 10}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Отстояла притон от Псов!\nШёпот: рейтинг 850, богатство 1020, кредиты 170, репутация 12\nПсы: рейтинг 810, богатство 930, кредиты 120, репутация 6"}
  means: [{battle: [whisper, hounds], date: 2026-11-05, stake: den-1, winner: whisper, reports: {whisper: {rating: 850, wealth: 1020, credits: 170, reputation: 12}, hounds: {rating: 810, wealth: 930, credits: 120, reputation: 6}}}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "током продул Оле базар, Диод убит, Искра и Анод в рекавери. рейт 700 велс 830 креды 130 репа 7"}
  means: [{battle: [current, roses], date: 2026-11-05, stake: bazaar-1, winner: roses, reports: {current: {rating: 700, wealth: 830, credits: 130, reputation: 7, dead: [Диод], recovery: [Искра, Анод]}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "отбила Шипучку у Димы! вывела 3, одного убила. рейтинг 840 богатство 970 кредиты 130 репа 7"}
  means: [{battle: [roses, hammers], date: 2026-11-05, stake: fizz, winner: roses, reports: {roses: {rating: 840, wealth: 970, credits: 130, reputation: 7, out_of_action: 3, killed: 1}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "сыграли с Олей за руины"}
    - {from: Оля, at: "2026-11-05 20:04", text: "я выиграла"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: roses}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "сыграли с Олей за руины, я выиграл"}
    - {from: Оля, at: "2026-11-05 20:04", text: "нет, это я выиграла"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "рейтинг 850 богатство 1000 кредиты 150 репа 7"}
    - {from: Дима, at: "2026-11-05 20:04", text: "это после игры с Катей за притон, я победил"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1000, credits: 150, reputation: 7}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "обыграла Серёгу, без ставки. рейтинг 840 богатство 985 кредиты 145 репа 10"}
    - {from: Серёга, at: "2026-11-05 20:04", text: "псы: рейтинг 810 богатство 930 кредиты 120 репа 6"}
  means: [{battle: [whisper, hounds], date: 2026-11-05, stake: none, winner: whisper, reports: {whisper: {rating: 840, wealth: 985, credits: 145, reputation: 10}, hounds: {rating: 810, wealth: 930, credits: 120, reputation: 6}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Кати притон, Мышь у меня в плену"}
    - {from: Катя, at: "2026-11-05 20:04", text: "рейтинг 800, богатство 950, кредиты 150, репа 9. Мышь в плену у Димы"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {hammers: {captured: [Мышь]}, whisper: {rating: 800, wealth: 950, credits: 150, reputation: 9, lost: [Мышь]}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Lost to the Roses on Tuesday, ruins stay with Olya. Rating 815, wealth 950, creds 135, rep 8. Воск died"}
  means: [{battle: [candles, roses], date: 2026-11-03, stake: ruins-1, winner: roses, reports: {candles: {rating: 815, wealth: 950, credits: 135, reputation: 8, dead: [Воск]}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Katya beat me tonight, the mine is hers. rating 800 wealth 900 credits 100 rep 4"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: mine-1, winner: whisper, reports: {hammers: {rating: 800, wealth: 900, credits: 100, reputation: 4}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "ничья с Кувалдами за шахту, 2.11. рейтинг 820, богатство 940, кредиты 120, репа 6. В рекавери: Игла, Оса"}
  means: [{battle: [roses, hammers], date: 2026-11-02, stake: mine-1, winner: draw, reports: {roses: {rating: 820, wealth: 940, credits: 120, reputation: 6, recovery: [Игла, Оса]}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "выиграл у Оли руины. рейтинг 850 богатство 1030 кредиты 180 репа 11"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "кредиты не 180, а 160"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1030, credits: 160, reputation: 11}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "вчера выиграл у Оли руины"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "ой, не вчера, а во вторник"}
  means: [{battle: [candles, roses], date: 2026-11-03, stake: ruins-1, winner: candles}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "взял руины у Роз, заработал 60 кредитов. Итого рейтинг 850, богатство 1030, кредиты 190, репутация 11"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1030, credits: 190, reputation: 11}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "взял руины у Роз, заработал 60 кредитов и +2 репы"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "победила Свечников, купол мой. Рейтинг 810 -> 850, богатство 950 -> 1040, кредиты 140 -> 190, репа 9 -> 11. На куполе кидаю 3 куба"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "проиграл Оле, Шипучка ушла домой. рейтинг 810 богатство 910 кредиты 100 репа 4"}
  means: [{battle: [hammers, roses], date: 2026-11-05, stake: fizz, winner: roses, reports: {hammers: {rating: 810, wealth: 910, credits: 100, reputation: 4}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "проиграла свечникам, забирай свои руины. рейтинг 810 богатство 910 кредиты 100 репа 4"}
  means: [{battle: [roses, candles], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {roses: {rating: 810, wealth: 910, credits: 100, reputation: 4}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Лёха напал на шахту, но проиграл. рейтинг 850 богатство 990 кредиты 140 репа 7"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Лёхи купол"}
    - {from: Дима, at: "2026-11-05 20:04", text: "и сразу вызываю Катю на притон"}
  means: [{battle: [hammers, candles], date: 2026-11-05, stake: dome-1, winner: hammers}, {challenge: hammers, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Лёхи купол, потерял двоих"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Лёхи купол, одного взял в плен"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Лёхи купол, Клещ склеил ласты"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Лёха с Олей сыграли, Оля выиграла"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Оля выиграла у Димы шахту"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "играли с Катей и Олей на троих за переправу, победила Катя. рейтинг 820 богатство 930 кредиты 110 репа 5"}
  means: [{battle: [hammers, whisper, roses], date: 2026-11-05, stake: toll-1, winner: whisper, reports: {hammers: {rating: 820, wealth: 930, credits: 110, reputation: 5}}}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Ржавые Кувалды вынесли моих Псов, печка ушла Диме. рейтинг 800 богатство 910 кредиты 110 репа 6"}
  means: [{battle: [hounds, hammers], date: 2026-11-05, stake: furnace-1, winner: hammers, reports: {hounds: {rating: 800, wealth: 910, credits: 110, reputation: 6}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Катя, спасибо за игру! Товарняк, твоя победа. рейтинг 815, богатство 930, кредиты 115, репутация 5"}
  means: [{battle: [roses, whisper], date: 2026-11-05, stake: none, winner: whisper, reports: {roses: {rating: 815, wealth: 930, credits: 115, reputation: 5}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Бой с Розами за руины выигран. Вынес четверых. Рейтинг 860 Богатство 1040 Кредиты 180 Репутация 11, итоги недели 4 внесены"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 860, wealth: 1040, credits: 180, reputation: 11, out_of_action: 4, entered: 4}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "не смог отбить шахту у Кати, проиграл"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: mine-1, winner: whisper}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у Кати притон"}
    - {from: Катя, at: "2026-11-05 20:04", text: "да, всё так. рейтинг 800, богатство 950"}
    - {from: Катя, at: "2026-11-05 20:08", text: "кредиты 150, репа 9"}
    - {from: Катя, at: "2026-11-05 20:12", text: "ещё Морок в рекавери"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {whisper: {rating: 800, wealth: 950, credits: 150, reputation: 9, recovery: [Морок]}}}]

# Figures, captives and choices
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "кредиты 45"}
  means: [{report: whisper, credits: 45}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "после закупки рейтинг 900, кредитов осталось 50"}
  means: [{report: whisper, rating: 900, credits: 50}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "купил плазму за 100 кредитов, теперь рейтинг 910, богатство 910, кредиты 0, репутация 4"}
  means: [{report: hammers, rating: 910, wealth: 910, credits: 0, reputation: 4}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Update for the Hounds: rating 875, wealth 920, credits 45, rep 6"}
  means: [{report: hounds, rating: 875, wealth: 920, credits: 45, reputation: 6}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "у Тока теперь рейтинг 880, велс 930, креды 50, репа 7"}
  means: [{report: current, rating: 880, wealth: 930, credits: 50, reputation: 7}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "итоги недели 4 внесены"}
  means: [{report: whisper, entered: 4}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучку в шахту"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "сдаю пленницу гильдейцам"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучка продана"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Оль, забирай Шипучку, отпускаю даром"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "selling the captive to the guilders"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучку не продаю, а отправляю в шахту"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "отпускаю Шипучку за 50 кредитов"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "продам Шипучку, если Оля не вызовет"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "с Шипучкой я решил, оформляй"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "купол - 5 кубов"}
  means: [{choose: dome-1, dice: 5}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "на куполе 2д6"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "на куполе кидаю 4 куба"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "хотя нет, давай 3"}
  means: [{choose: dome-1, dice: 3}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "с купола беру один кубик, без риска"}
  means: [{choose: dome-1, dice: 1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "притон: трефы"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "ставлю на ♠️"}
  means: [{choose: den-1, suit: spades}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "switch my den to hearts please"}
  means: [{choose: den-1, suit: hearts}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "на куполе 3 или 4 куба"}
  means: ask

# Talk
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Оль, ты когда меня вызовешь уже?"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "вызов принят, жду в четверг"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "завтра в клубе с 18:00, кто будет?"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "у меня кубы сегодня вообще не летят"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "выиграла в лотерею 500 рублей, куплю красок"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "кто-нибудь видел мою рулетку"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "а репутация с территорий в рейтинг входит?"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "плазма стоит 100 кредитов, грабёж"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "вчера играли с Димой в килл тим, он меня вынес"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "если выиграю у Кати притон, поставлю на пики"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Лёха, отзови вызов, ну пожалуйста"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "не буду я вызывать Диму на шахту"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучку не отпущу"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "завтра сыграем за руины и я тебя вынесу"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "покрасил 5 орлоков, осталось 3"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Дим, продай уже Шипучку"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Оль, поздравляю с победой!"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "надо бы на ничейку записаться"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "мы с Лёхой ещё не играли"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "I might challenge Dima for the mine next week"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "who won the ruins?"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "в прошлый раз на куполе выпал дубль, больно было"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "победа будет за мной, Катя"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "купила новые кубики, розовые"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "эта миниатюра бросает вызов моему терпению"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "сдаю отчёт на работе и еду в клуб"}
  means: nothing

# Doubts
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту или на кабак"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту, если он свободен в субботу"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на купол"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту"}
    - {from: Катя, at: "2026-11-05 20:04", text: "шучу"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту, ой нет, на кабак"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту, кабак пока оставь себе"}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Оля вызывает Катю на притон"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "нацелился на купол, оформляйте"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вчера отмутузил Катю"}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "псы отдыхают, вызываю Катю на притон"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "отзываю вызов на шахту"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на плавильню"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "850 1000 150 7"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вызываю Васю на руины"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "кидаю вызов"}
  means: ask

# Ellipsis, requests and answers
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Оль, руины сдаёшь?"}
    - {from: Оля, at: "2026-11-05 20:04", text: "да"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "кто на переправу?"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "+1"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "мастер, сними вызов на руины"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "отдайте Лёхе руины без боя"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "не приду, Лёхе автопобеда"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "засчитайте Лёхе победу, я в отъезде"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "пусть Лёха забирает руины"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "руины защищать не стану"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "продаю Олину чемпионку"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучке пора в шахту"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "отпускаю её"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "можно мне на переправу?"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Лёха, вызываю тебя"}
  means: [{challenge: whisper, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Лёху на пиво"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю крыс на их развалюху"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Кувалды побеждают Шёпот. рейтинг 850, богатство 1000, кредиты 150, репутация 7"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вызываю Катю на притон"}
    - {from: Дима, at: "2026-11-05 20:04", text: "притон будет мой"}
    - {from: Катя, at: "2026-11-05 20:08", text: "принято, жду"}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "мой вызов на руины в силе, и ещё вызов Кате на притон"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Дима, я иду за Шипучкой! Вызов"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Железные Псы бросают вызов Чумным Розам, цель — Старые руины. Тихий Ток заявляется на переправу"}
  means: [{challenge: hounds, stake: ruins-1}, {challenge: current, stake: toll-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "во вторник бодались с Серёгой за базар, я затащил. рейт 860, велс 1010, кредов 150, репа 7. вывел 3, убитых нет"}
  means: [{battle: [hammers, current], date: 2026-11-03, stake: bazaar-1, winner: hammers, reports: {hammers: {rating: 860, wealth: 1010, credits: 150, reputation: 7, out_of_action: 3, killed: 0}}}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "вчера с Катей за печку, отбился. Клык в больничке. рейтинг 840 богатство 980 кредиты 140 репа 8"}
  means: [{battle: [hounds, whisper], date: 2026-11-04, stake: furnace-1, winner: hounds, reports: {hounds: {rating: 840, wealth: 980, credits: 140, reputation: 8, recovery: [Клык]}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Итоги боя с Кувалдами (спасение Шипучки): поражение 😭 Белладонну тоже утащили. Рейтинг 810, богатство 915, кредиты 105, репутация 5"}
  means: [{battle: [roses, hammers], date: 2026-11-05, stake: fizz, winner: hammers, reports: {roses: {rating: 810, wealth: 915, credits: 105, reputation: 5, lost: [Белладонна]}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Шёпот 1:0 Свечники, купол наш. рейтинг 850 богатство 1030 кредиты 180 репа 11"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Оля сегодня была сильнее, руины остались за ней. мой рейтинг 815, богатство 955, 140 кредитов, репутация 8"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: roses, reports: {candles: {rating: 815, wealth: 955, credits: 140, reputation: 8}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Beat Van Saar for the bazaar yesterday, 3 enemies out of action, 1 killed. Rating 860 / Wealth 1000 / Credits 140 / Rep 7"}
  means: [{battle: [hammers, current], date: 2026-11-04, stake: bazaar-1, winner: hammers, reports: {hammers: {rating: 860, wealth: 1000, credits: 140, reputation: 7, out_of_action: 3, killed: 1}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Drew with Katya today, no stakes. 820 rating 930 wealth 110 credits 6 rep"}
  means: [{battle: [roses, whisper], date: 2026-11-05, stake: none, winner: draw, reports: {roses: {rating: 820, wealth: 930, credits: 110, reputation: 6}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "сыграли с Димой за кабак, к сожалению победил он. Тень ранена, Мышь убили. рейтинг 760 богатство 900 кредиты 140 репа 9"}
    - {from: Дима, at: "2026-11-05 20:04", text: "ага) кабак стоит. рейтинг 850, богатство 990, кредиты 140, репутация 7, двоих в аут отправил"}
  means: [{battle: [whisper, hammers], date: 2026-11-05, stake: hole-1, winner: hammers, reports: {whisper: {rating: 760, wealth: 900, credits: 140, reputation: 9, recovery: [Тень], dead: [Мышь]}, hammers: {rating: 850, wealth: 990, credits: 140, reputation: 7, out_of_action: 2}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "руины мои! только что дожал Олю. рейтинг 850 богатство 1020 кредиты 170 репа 10"}
    - {from: Оля, at: "2026-11-05 20:04", text: "поздравляю. мои цифры: рейтинг 815, богатство 925, кредиты 110, репа 5. вызываю Лёху на купол"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1020, credits: 170, reputation: 10}, roses: {rating: 815, wealth: 925, credits: 110, reputation: 5}}}, {challenge: roses, stake: dome-1}]

# Asides, estimates and requests with nothing in them
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "отзовите, будьте добры, мою заявку"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Мой вызов на эту неделю: Диме, кабак"}
  means: [{challenge: whisper, stake: hole-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызываю Диму на шахту. Удобно в среду или в пятницу"}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Ток вызывает Олю на руины и претендует на переправу"}
  means: [{challenge: current, stake: ruins-1}, {challenge: current, stake: toll-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "по псам: кредиты 20. по Току: рейтинг 900, кредиты 30"}
  means: [{report: hounds, credits: 20}, {report: current, rating: 900, credits: 30}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "рейтинг около 850, кредитов 60"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "рейтинг 850, репа 9, кажется"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "у меня в отчёте репутация неверная"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "мастер, поправь мне кубы"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "ну всё, сыграли"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "обновила ростер"}
  means: ask

# Other ways to say it
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Розы идут войной на Свечников, ставка купол. Вызов брошен!"}
  means: [{challenge: roses, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Катя, принимай вызов: притон"}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "От Свечников вызов Псам, на кону печь"}
  means: [{challenge: candles, stake: furnace-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Шёпот объявляет войну Кувалдам за шахты"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Хочу отбить Шипучку, кидаю Диме вызов"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Спасательная миссия за Шипучкой, вызов Кувалдам"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Ван саарами вызываю Диму за кабак, а орлоками встаю на неразведанную"}
  means: [{challenge: current, stake: hole-1}, {challenge: hounds, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Записываюсь на переправу, если она ещё свободна"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Свечники идут исследовать новую территорию, запиши"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Заявка на открытую ничейку"}
  means: [{challenge: hammers, stake: toll-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Roses want to rescue Шипучка, challenge issued"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "I challenge Whisper for their den"}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Claiming unexplored"}
  means: [{challenge: candles, stake: unexplored}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Вызываю Серёгу на печь"}
    - {from: Серёга, at: "2026-11-05 20:04", text: "Принято. В четверг?"}
  means: [{challenge: whisper, stake: furnace-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Вызываю Серёгу"}
    - {from: Серёга, at: "2026-11-05 20:04", text: "Кого из моих?"}
    - {from: Катя, at: "2026-11-05 20:08", text: "Псов"}
  means: [{challenge: whisper, stake: furnace-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Передумал воевать с Розами, вызов снят"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Cancel my challenge to the Roses, please"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Шёпот отказывается от заявки на неразведанную"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Розы отказываются от боя за руины, территория уходит Свечникам"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Roses forfeit the Old Ruins to Candlemen"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Лёш, не успеваю, руины твои"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Пленную продаю"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучка свободна, пусть идёт домой"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Ставлю Шипучку на работы в шахте"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Releasing the captive, she can go home"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "С пленной надо что-то делать, запишите что-нибудь"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучку продаю или в шахту, решай сам"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Купол: шесть кубов, гулять так гулять"}
  means: [{choose: dome-1, dice: 6}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Dome: roll 2 dice from now on"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Снижаю кубы на куполе с 4 до 2"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Gambling Den suit: spades"}
  means: [{choose: den-1, suit: spades}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "В казино пусть будут крести"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Масть пики"}
    - {from: Катя, at: "2026-11-05 20:04", text: "ой, то есть трефы"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Нас с Розами рассудили кубы: руины мои. Рейтинг 850, богатство 1020, кредиты 170, репутация 10"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Уступил Оле в бою за руины. Рейтинг 815, богатство 950, кредиты 135, репутация 8"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Защитила руины, Свечники ушли ни с чем. Убила одного, всего вывела троих. Рейтинг 840, богатство 970, кредиты 130, репутация 7"}
  means: [{battle: [roses, candles], date: 2026-11-05, stake: ruins-1, winner: roses, reports: {roses: {rating: 840, wealth: 970, credits: 130, reputation: 7, killed: 1, out_of_action: 3}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Проиграл Кате кабак. Потерял Штыря (плен), Малой мёртв. Рейтинг 760, богатство 860, кредиты 100, репутация 4"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: hole-1, winner: whisper, reports: {hammers: {rating: 760, wealth: 860, credits: 100, reputation: 4, lost: [Штырь], dead: [Малой]}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Победа над Кувалдами! Шахты наши. Пленный: Малой. Рейтинг 850, богатство 1030, кредиты 180, репутация 11"}
  means: [{battle: [whisper, hammers], date: 2026-11-05, stake: mine-1, winner: whisper, reports: {whisper: {rating: 850, wealth: 1030, credits: 180, reputation: 11, captured: [Малой]}}}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Поражение от Роз, играл Псами, без ставки. Рейтинг 810, богатство 930, кредиты 120, репутация 6"}
  means: [{battle: [hounds, roses], date: 2026-11-05, stake: none, winner: roses, reports: {hounds: {rating: 810, wealth: 930, credits: 120, reputation: 6}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Свечники разбили нас у переправы. Рейтинг 810, богатство 910, кредиты 100, репутация 4"}
  means: [{battle: [hammers, candles], date: 2026-11-05, stake: toll-1, winner: candles, reports: {hammers: {rating: 810, wealth: 910, credits: 100, reputation: 4}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Спасение не удалось, Шипучка остаётся у нас. Играли с Олей вчера. Рейтинг 830, богатство 950, кредиты 120, репутация 6"}
  means: [{battle: [hammers, roses], date: 2026-11-04, stake: fizz, winner: hammers, reports: {hammers: {rating: 830, wealth: 950, credits: 120, reputation: 6}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Шипучку не отбила, проиграла Диме. Рейтинг 810, богатство 920, кредиты 110, репутация 5"}
  means: [{battle: [roses, hammers], date: 2026-11-05, stake: fizz, winner: hammers, reports: {roses: {rating: 810, wealth: 920, credits: 110, reputation: 5}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Whisper vs Hammers, Nov 3, for the Mine. Hammers won. Rating 810, wealth 960, credits 150, rep 9. Мышь captured, Эхо in recovery"}
  means: [{battle: [whisper, hammers], date: 2026-11-03, stake: mine-1, winner: hammers, reports: {whisper: {rating: 810, wealth: 960, credits: 150, reputation: 9, lost: [Мышь], recovery: [Эхо]}}}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Won against Olya, the ruins are mine. Rating 850, wealth 1020, credits 170, rep 10. Captured Оса"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1020, credits: 170, reputation: 10, captured: [Оса]}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Сыграли с Катей без ставки, победитель — Шёпот. Рейтинг 820, богатство 920, кредиты 100, репутация 4"}
    - {from: Дима, at: "2026-11-05 20:04", text: "Ой, забыл: Клещ в рекавери"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: none, winner: whisper, reports: {hammers: {rating: 820, wealth: 920, credits: 100, reputation: 4, recovery: [Клещ]}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Сыграли с Катей за притон. Рейтинг 820, богатство 920, кредиты 100, репутация 4"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "Кто победил?"}
    - {from: Дима, at: "2026-11-05 20:08", text: "Катя"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: whisper, reports: {hammers: {rating: 820, wealth: 920, credits: 100, reputation: 4}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Сыграли с Катей за притон"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "и кто выиграл?"}
    - {from: Дима, at: "2026-11-05 20:08", text: "я"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Выиграл у Кати притон"}
    - {from: Дима, at: "2026-11-05 20:04", text: "Точнее не я, а Катя выиграла"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: whisper}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Выиграл у Кати притон, на следующей неделе пойду за куполом. Рейтинг 850, богатство 1000, кредиты 150, репутация 7"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1000, credits: 150, reputation: 7}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Выиграл у Кати притон. Масть ставлю черви"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Клуб, 3 ноября: я против Лёхи и Димы, за неразведанную, победил Лёха. Рейтинг 820, богатство 970, кредиты 150, репутация 9"}
  means: [{battle: [whisper, candles, hammers], date: 2026-11-03, stake: unexplored, winner: candles, reports: {whisper: {rating: 820, wealth: 970, credits: 150, reputation: 9}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Наняла новую девочку: рейтинг 860, кредиты 50"}
  means: [{report: roses, rating: 860, credits: 50}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Кредитов у меня 120, а не 140"}
  means: [{report: whisper, credits: 120}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Stash is now 20 credits, rating 880"}
  means: [{report: hammers, rating: 880, credits: 20}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Потратил 50 кредитов на гранаты"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "У Оли рейтинг 900, между прочим"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Игла вышла из рекавери"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "У меня рейтинг ниже всех, обидно"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Вызов Лёхи принимаю, играем в субботу"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Шахты — самая доходная территория, завидую"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Эх, выиграть бы руины"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Вчера красил Псов до трёх ночи"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Оля, сдавайся, всё равно проиграешь"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Рейтинг 1000 к декабрю — моя цель"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Если Дима продаст Шипучку, я его вызову"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Кто-нибудь претендует на переправу?"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Не претендую на переправу, берите"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Good game last night, Dima!"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Отменяю бронь стола на четверг"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Снимаю шляпу, Катя"}
  means: nothing

# Slang, dictation, and what a report leaves unexplained
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "заявку на неразведанную в топку"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "вызов свой сворачиваю"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "вызов на руины офф"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "лёх я сливаюсь"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "вчера был в клубе. выиграл у кати притон"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати. это был товарняк"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: none, winner: hammers}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати переправу. оля тоже участвовала"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати притон, двоих отправил отдыхать"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати притон, штырь отдыхает"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати притон рейтинг восемьсот пятьдесят богатство тысяча двадцать кредиты сто пять репутация семь"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1020, credits: 105, reputation: 7}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "выиграл у кати притон, тень у нас"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers, reports: {hammers: {captured: [Тень]}}}]
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "псы -> купол"}
  means: [{challenge: hounds, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "вызов диме за шахту"}
    - {from: Катя, at: "2026-11-05 20:04", text: "и ещё на переправу"}
  means: [{challenge: whisper, stake: mine-1}, {challenge: whisper, stake: toll-1}]

# Long and courteous, or in character
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Добрый вечер, коллеги! Долго думала и всё-таки решилась: Шёпот вызывает Ржавые Кувалды на бой за шахты. Дима, напиши, когда тебе удобно."}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Братья, узрите! Нечестивые Делаки погрязли в азартных играх. Именем Императора Свечники бросают им вызов, и притон будет очищен огнём!"}
  means: [{challenge: candles, stake: den-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Уважаемый мастер, прошу записать вызов от Чумных Роз Железным Псам. Ставка — шлаковая печь. Заранее спасибо!"}
  means: [{challenge: roses, stake: furnace-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Хочу вызвать Лёху на купол, запишите, пожалуйста"}
  means: [{challenge: hammers, stake: dome-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Прошу поставить Розы в очередь на платную переправу."}
  means: [{challenge: roses, stake: toll-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "К сожалению, вынужден отозвать свой вызов на руины: уезжаю в командировку на две недели."}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Лёша, прости, сыграть никак не получится, ребёнок заболел. Уступаю тебе руины без боя."}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "После долгих раздумий решил продать Шипучку гильдейцам. Оля, не держи зла."}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "На этой неделе прошу бросать за купол четыре кубика вместо двух."}
  means: [{choose: dome-1, dice: 4}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Раньше у меня стояли пики, теперь хочу бубны."}
  means: [{choose: den-1, suit: diamonds}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Всем привет! Вчера вечером встретились с Катей, играли за игорный притон. Бой вышел долгий, шесть раундов, но в итоге победа осталась за мной. После боя: рейтинг 850, богатство 1000, кредитов 150, репутация 7. Катя, спасибо за игру!"}
  means: [{battle: [hammers, whisper], date: 2026-11-04, stake: den-1, winner: hammers, reports: {hammers: {rating: 850, wealth: 1000, credits: 150, reputation: 7}}}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Отчитываюсь. Во вторник защищала руины от Свечников и, увы, проиграла. Оса отправилась в рекавери. Рейтинг теперь 815, богатство 925, в кассе осталось 110 кредитов, репутация упала до 4."}
  means: [{battle: [roses, candles], date: 2026-11-03, stake: ruins-1, winner: candles, reports: {roses: {rating: 815, wealth: 925, credits: 110, reputation: 4, recovery: [Оса]}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Сыграли сегодня с Лёшей за купол. Сначала я вела, но потом он собрался и выиграл. Рейтинг 820, богатство 970, кредиты 150, репутация 9."}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Сыграли с Лёшей за купол. Думала, что проиграю, но выиграла! Рейтинг 850, богатство 1030, кредиты 180, репутация 11."}
  means: [{battle: [whisper, candles], date: 2026-11-05, stake: dome-1, winner: whisper, reports: {whisper: {rating: 850, wealth: 1030, credits: 180, reputation: 11}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Играли с Олей за руины. Первый раунд выиграл я, но партию взяла она. Рейтинг 820, богатство 920, кредиты 100, репутация 4."}
  means: [{battle: [hammers, roses], date: 2026-11-05, stake: ruins-1, winner: roses, reports: {hammers: {rating: 820, wealth: 920, credits: 100, reputation: 4}}}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Играли с Олей за руины, инициативу выиграл я. Рейтинг 820, богатство 920, кредиты 100, репутация 4."}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Сыграли с Олей за руины, победил. Молодец Фитиль, вынес двоих. Рейтинг 850, богатство 1020, кредиты 170, репутация 10."}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Бой с Олей за руины перенесли, не сыграли."}
  means: ask
- messages:
    - {from: Серёга, at: "2026-11-05 20:00", text: "Hi all! Played Dima last night with my Van Saar, Drinking Hole at stake, and I managed to win. New figures: rating 850, wealth 1000, credits 150, reputation 9."}
  means: [{battle: [current, hammers], date: 2026-11-04, stake: hole-1, winner: current, reports: {current: {rating: 850, wealth: 1000, credits: 150, reputation: 9}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Hi everyone, I'd like to challenge the Rust Hammers for the Mine Workings. Dima, does Thursday work?"}
  means: [{challenge: whisper, stake: mine-1}]
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Sorry Lyokha, I can't make it this week. The ruins are yours, I concede."}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Вызываю Катю на притон. В прошлый раз она меня обыграла, пора отомстить."}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Вызываю Катю на притон. Если выиграю, с меня пицца."}
  means: [{challenge: hammers, stake: den-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Катя меня на прошлой неделе обыграла, так что вызываю её на притон"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Дима сказал, что вызывает Олю на руины"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:00", text: "Передайте Диме, что я вызываю его на шахты"}
  means: [{challenge: roses, stake: mine-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Лёха пишет, что отзывает вызов на руины"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Выиграл у Кати притон"}
    - {from: Катя, at: "2026-11-05 20:04", text: "Хорошая была игра, в следующий раз отыграюсь"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: den-1, winner: hammers}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Выиграл у Оли руины, рейтинг 850, богатство 1020, кредиты 170, репутация 10"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "Прошу прощения, в кредитах опечатка, должно быть 160"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Выиграл у Оли руины, рейтинг 850, богатство 1020, кредиты 170, репутация 10"}
    - {from: Лёха, at: "2026-11-05 20:04", text: "Прошу прощения, напутал: богатство 1030, а кредитов 180"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles, reports: {candles: {rating: 850, wealth: 1030, credits: 180, reputation: 10}}}]
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Вызываю Диму на шахту"}
    - {from: Катя, at: "2026-11-05 20:04", text: "Хотя знаете, давайте всё-таки за кабак"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:00", text: "Шипучку в шахту"}
    - {from: Дима, at: "2026-11-05 20:04", text: "Нет, стоп, продаю"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Играли с Олей за руины, удалось победить на пятом раунде"}
  means: [{battle: [candles, roses], date: 2026-11-05, stake: ruins-1, winner: candles}]
- messages:
    - {from: Лёха, at: "2026-11-05 20:00", text: "Играли с Олей за руины, победить не удалось"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:00", text: "Вызывает Олю на руины"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "итоги недели 4 внесены. Вызываю Диму на шахту"}
  means:
    - {report: candles, entered: 4}
    - {challenge: candles, stake: mine-1}
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "мне неразведанную плз"}
  means:
    - {challenge: roses, stake: unexplored}
