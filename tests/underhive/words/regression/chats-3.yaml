# Model-written. What the players of the club might say in its week 5, and what it means.
- messages:
    - {from: Серёга, at: "2026-11-02 12:22", text: "ток: переправа\nпсы: неразведанка"}
  means: [{challenge: current, stake: toll-1}, {challenge: hounds, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-04 18:45", text: "опаздываю минут на 20, пробки"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-06 10:02", text: "вчера слил кате шахту. рейт 810 велс 915 креды 105 репа 3, клещ в реке"}
  means: [{battle: [hammers, whisper], date: 2026-11-05, stake: mine-1, winner: whisper, reports: {hammers: {rating: 810, wealth: 915, credits: 105, reputation: 3, recovery: [Клещ]}}}]
- messages:
    - {from: Дима, at: "2026-11-02 22:20", text: "с током по фану без терры, ничья. рейт 815 велс 935 кред 120 реп 5"}
  means: [{battle: [hammers, current], date: 2026-11-02, stake: none, winner: draw, reports: {hammers: {rating: 815, wealth: 935, credits: 120, reputation: 5}}}]
- messages:
    - {from: Катя, at: "2026-11-03 09:42", text: "рейт 905 велс 950 кред 45 реп 9, это после шопинга"}
  means: [{report: whisper, rating: 905, wealth: 950, credits: 45, reputation: 9}]
- messages:
    - {from: Серёга, at: "2026-11-07 22:52", text: "ток проиграл шепоту базар. диод и искра в рекавери. реп 6 рейт 810 велс 945 кред 135"}
  means: [{battle: [current, whisper], date: 2026-11-07, stake: bazaar-1, winner: whisper, reports: {current: {rating: 810, wealth: 945, credits: 135, reputation: 6, recovery: [Диод, Искра]}}}]
- messages:
    - {from: Серёга, at: "2026-11-03 13:53", text: "hounds now rating 870 wealth 920 creds 50 rep 6"}
  means: [{report: hounds, rating: 870, wealth: 920, credits: 50, reputation: 6}]
- messages:
    - {from: Дима, at: "2026-11-03 08:47", text: "шипучку в шахту ⛏"}
  means: [{captive: fizz, action: work}]
- messages:
    - {from: Серёга, at: "2026-11-03 00:14", text: "саарами вызываю кавдор на купол"}
  means: [{challenge: current, stake: dome-1}]
- messages:
    - {from: Дима, at: "2026-11-05 12:36", text: "во вторник играли с олей за пленную, я победил. рейт 825 велс 950 кред 125 реп 6"}
  means: [{battle: [hammers, roses], date: 2026-11-03, stake: fizz, winner: hammers, reports: {hammers: {rating: 825, wealth: 950, credits: 125, reputation: 6}}}]
- messages:
    - {from: Лёха, at: "2026-11-04 12:51", text: "руины отмена, вызов снимаю"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-04 14:14", text: "если в сб проиграю то купол буду на 1 кубе кидать наверно"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-07 23:04", text: "на купол 4д6 ставь, гулять так гулять"}
  means: [{choose: dome-1, dice: 4}]
- messages:
    - {from: Серёга, at: "2026-11-06 13:19", text: "lol goliaths with rep 4"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-02 15:19", text: "с неразведки снимаюсь, вместо нее вызов лехе на купол"}
  means: [{withdraw: whisper, stake: unexplored}, {challenge: whisper, stake: dome-1}]
- messages:
    - {from: Катя, at: "2026-11-05 11:39", text: "притон крести"}
  means: [{choose: den-1, suit: clubs}]
- messages:
    - {from: Лёха, at: "2026-11-03 07:55", text: "свечи вызывают делаков на казино и голиафов на шахту"}
  means: [{challenge: candles, stake: den-1}, {challenge: candles, stake: mine-1}]
- messages:
    - {from: Дима, at: "2026-11-04 10:59", text: "у меня кредов 80 а не 90, поправь"}
  means: [{report: hammers, credits: 80}]
- messages:
    - {from: Оля, at: "2026-11-07 20:59", text: "кубы сегодня просто дно, пять единиц подряд"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-08 15:12", text: "ростер обновил, рейт 885 велс 900 в стеше 15 кредов репа 4"}
  means: [{report: hammers, rating: 885, wealth: 900, credits: 15, reputation: 4}]
- messages:
    - {from: Дима, at: "2026-11-03 14:27", text: "вызов орлокам за печь"}
    - {from: Дима, at: "2026-11-03 14:27", text: "и оле за руины"}
  means: [{challenge: hammers, stake: furnace-1}, {challenge: hammers, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-03 18:29", text: "руины сдаю, лех забирай"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Оля, at: "2026-11-02 10:44", text: "roses challenge hammers, rescue for Шипучка"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Дима, at: "2026-11-04 23:26", text: "победил серегу, без терры играли. рейт 830 велс 955 кред 125 реп 6"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-06 14:46", text: "фикс: репа у роз 6"}
  means: [{report: roses, reputation: 6}]
- messages:
    - {from: Серёга, at: "2026-11-07 11:48", text: "продам коробку орлоков на литниках, 2500"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-05 13:33", text: "i concede the ruins to candlemen"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-02 09:50", text: "купол на 3 дайса, и заявка на неразведанную"}
  means: [{choose: dome-1, dice: 3}, {challenge: candles, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-04 21:03", text: "орлоки вынесли эшер, играли без ставки. рейт 825 велс 975 кред 150 реп 8"}
    - {from: Серёга, at: "2026-11-04 21:04", text: "*велс 985"}
  means: [{battle: [hounds, roses], date: 2026-11-04, stake: none, winner: hounds, reports: {hounds: {rating: 825, wealth: 985, credits: 150, reputation: 8}}}]
- messages:
    - {from: Лёха, at: "2026-11-04 22:41", text: "свечи vs розы за руины, вин. рейт 845 велс 1005 кред 160 реп 10"}
  means: [{battle: [candles, roses], date: 2026-11-04, stake: ruins-1, winner: candles, reports: {candles: {rating: 845, wealth: 1005, credits: 160, reputation: 10}}}]
- messages:
    - {from: Лёха, at: "2026-11-06 15:23", text: "а переправа щас чья"}
    - {from: Катя, at: "2026-11-06 15:25", text: "ничья"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 23:02", text: "calling out van saar for the bazaar"}
  means: [{challenge: hammers, stake: bazaar-1}]
- messages:
    - {from: Лёха, at: "2026-11-05 08:14", text: "вчера с димой за кабак, он выиграл. мои рейт 700 велс 850 кред 150 реп 7. воск труп, огарок в рекавери"}
  means: [{battle: [candles, hammers], date: 2026-11-04, stake: hole-1, winner: hammers, reports: {candles: {rating: 700, wealth: 850, credits: 150, reputation: 7, dead: [Воск], recovery: [Огарок]}}}]
- messages:
    - {from: Катя, at: "2026-11-08 19:56", text: "масть ♥️"}
  means: [{choose: den-1, suit: hearts}]
- messages:
    - {from: Дима, at: "2026-11-07 21:33", text: "гг"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 19:37", text: "забиваю ничейную рандомную"}
  means: [{challenge: hammers, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-03 23:12", text: "псы - свечи за купол, псы победили"}
    - {from: Серёга, at: "2026-11-03 23:13", text: "р 840 w 990 кр 150 реп 8, ооа 3"}
    - {from: Лёха, at: "2026-11-03 23:30", text: "у меня р 760 w 905 кр 145 реп 7, крысенок помер"}
  means: [{battle: [hounds, candles], date: 2026-11-03, stake: dome-1, winner: hounds, reports: {hounds: {rating: 840, wealth: 990, credits: 150, reputation: 8, out_of_action: 3}, candles: {rating: 760, wealth: 905, credits: 145, reputation: 7, dead: [Крысёнок]}}}]
- messages:
    - {from: Оля, at: "2026-11-02 18:08", text: "вызываю серегу"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-06 23:35", text: "продула лехе руины(( осу взяли в плен. рейт 810 велс 925 кред 115 реп 4"}
    - {from: Лёха, at: "2026-11-06 23:41", text: "+, оса у меня. рейт 830 велс 1010 кред 180 реп 10"}
  means: [{battle: [roses, candles], date: 2026-11-06, stake: ruins-1, winner: candles, reports: {roses: {rating: 810, wealth: 925, credits: 115, reputation: 4, lost: [Оса]}, candles: {rating: 830, wealth: 1010, credits: 180, reputation: 10, captured: [Оса]}}}]
- messages:
    - {from: Оля, at: "2026-11-08 17:31", text: "розы 1:0 свечи, руины удержала. рейт 840 богатство 985 кр 145 репа 7, аутов 2"}
  means: [{battle: [roses, candles], date: 2026-11-08, stake: ruins-1, winner: roses, reports: {roses: {rating: 840, wealth: 985, credits: 145, reputation: 7, out_of_action: 2}}}]
- messages:
    - {from: Оля, at: "2026-11-07 16:58", text: "рескью против димы затащила, шипучка дома!! рейт 830 велс 945 кред 115 реп 7"}
  means: [{battle: [roses, hammers], date: 2026-11-07, stake: fizz, winner: roses, reports: {roses: {rating: 830, wealth: 945, credits: 115, reputation: 7}}}]
- messages:
    - {from: Серёга, at: "2026-11-08 13:44", text: "в пт током отбился от роз, базар мой. 2 аута 1 килл. рейт 850 велс 1000 кред 150 реп 9"}
  means: [{battle: [current, roses], date: 2026-11-06, stake: bazaar-1, winner: current, reports: {current: {rating: 850, wealth: 1000, credits: 150, reputation: 9, out_of_action: 2, killed: 1}}}]
- messages:
    - {from: Оля, at: "2026-11-03 12:02", text: "дим только попробуй шипучку продать"}
    - {from: Дима, at: "2026-11-03 12:05", text: "😈"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-08 09:27", text: "lost to hounds yesterday, no stake. rating 815 wealth 960 credits 145 rep 8"}
  means: [{battle: [candles, hounds], date: 2026-11-07, stake: none, winner: hounds, reports: {candles: {rating: 815, wealth: 960, credits: 145, reputation: 8}}}]
- messages:
    - {from: Катя, at: "2026-11-06 08:49", text: "масть смени мне"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-07 16:06", text: "свой вызов с той недели отзываю"}
  means: [{withdraw: whisper, stake: unexplored}]
- messages:
    - {from: Серёга, at: "2026-11-03 15:45", text: "заявка на переправу"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-03 17:07", text: "моя заявка на неразведку еще в силе?"}
  means: nothing
- messages:
    - {from: Оля, at: "2026-11-02 09:09", text: "кидаю вызов на рескью шипучки"}
  means: [{challenge: roses, stake: fizz}]
- messages:
    - {from: Катя, at: "2026-11-04 23:18", text: "beat hammers for the mine tonight. rating 845 wealth 1020 creds 175 rep 11, 3 ooa"}
  means: [{battle: [whisper, hammers], date: 2026-11-04, stake: mine-1, winner: whisper, reports: {whisper: {rating: 845, wealth: 1020, credits: 175, reputation: 11, out_of_action: 3}}}]
- messages:
    - {from: Дима, at: "2026-11-08 12:07", text: "шипучку отпускаю так, без выкупа"}
    - {from: Оля, at: "2026-11-08 12:10", text: "❤️"}
  means: [{captive: fizz, action: free}]
- messages:
    - {from: Серёга, at: "2026-11-02 17:40", text: "кать вызов на притон"}
    - {from: Катя, at: "2026-11-02 17:43", text: "кем"}
    - {from: Серёга, at: "2026-11-02 17:43", text: "псами"}
  means: [{challenge: hounds, stake: den-1}]
- messages:
    - {from: Катя, at: "2026-11-02 13:01", text: "дим вызов тебе на бар"}
    - {from: Дима, at: "2026-11-02 13:02", text: "ок"}
  means: [{challenge: whisper, stake: hole-1}]
- messages:
    - {from: Дима, at: "2026-11-04 16:21", text: "selling the prisoner to the guilders"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-02 21:24", text: "свечи щас рейтинг 860 велс 940 кред 80 реп 8"}
    - {from: Лёха, at: "2026-11-02 21:26", text: "тьфу рейтинг 850, кред 90"}
  means: [{report: candles, rating: 850, wealth: 940, credits: 90, reputation: 8}]
- messages:
    - {from: Лёха, at: "2026-11-02 08:03", text: "вызов на печку псам"}
  means: [{challenge: candles, stake: furnace-1}]
- messages:
    - {from: Серёга, at: "2026-11-08 11:57", text: "кредов 95 поправь"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 09:06", text: "лех руины играем в пт в 19, стол забила"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-07 22:26", text: "цифры завтра скину, тел садится"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-02 20:36", text: "версатайл в дыму работает?"}
    - {from: Серёга, at: "2026-11-02 20:40", text: "без очков нет"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-02 11:11", text: "го в чт кто нить"}
  means: nothing
- messages:
    - {from: Катя, at: "2026-11-03 11:16", text: "мне еще заявку на переправу плз"}
  means: [{challenge: whisper, stake: toll-1}]
- messages:
    - {from: Серёга, at: "2026-11-05 17:08", text: "ток апдейт: рейт 875 велс 930 кред 55 реп 7"}
  means: [{report: current, rating: 875, wealth: 930, credits: 55, reputation: 7}]
- messages:
    - {from: Лёха, at: "2026-11-05 16:30", text: "купол 2 или 3 куба запиши"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-08 21:47", text: "по вызову свечей ставьте мне техлуз, не приеду"}
  means: [{concede: roses, stake: ruins-1}]
- messages:
    - {from: Лёха, at: "2026-11-03 10:28", text: "купол 2 куба"}
  means: [{choose: dome-1, dice: 2}]
- messages:
    - {from: Лёха, at: "2026-11-08 16:41", text: "вчера в килл тим выиграл у брата 14:9"}
  means: nothing
- messages:
    - {from: Лёха, at: "2026-11-02 10:20", text: "вызов диме"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 21:26", text: "обыграла псов за неразведанку. рейтинг 835 велс 1025 кэш 190 репа 11"}
  means: [{battle: [whisper, hounds], date: 2026-11-05, stake: unexplored, winner: whisper, reports: {whisper: {rating: 835, wealth: 1025, credits: 190, reputation: 11}}}]
- messages:
    - {from: Катя, at: "2026-11-08 10:17", text: "7.11 шепот/свечники, ставка притон, победа шепота. рейт 860 велс 1040 кред 180 реп 11. шорох рекавери"}
  means: [{battle: [whisper, candles], date: 2026-11-07, stake: den-1, winner: whisper, reports: {whisper: {rating: 860, wealth: 1040, credits: 180, reputation: 11, recovery: [Шорох]}}}]
- messages:
    - {from: Катя, at: "2026-11-06 22:09", text: "с лехой за неразведанную ничья"}
    - {from: Лёха, at: "2026-11-06 22:15", text: "ага. рейт 820 велс 970 кред 150 реп 9"}
    - {from: Катя, at: "2026-11-06 22:21", text: "рейт 815 велс 980 кред 165 реп 10"}
  means: [{battle: [whisper, candles], date: 2026-11-06, stake: unexplored, winner: draw, reports: {whisper: {rating: 815, wealth: 980, credits: 165, reputation: 10}, candles: {rating: 820, wealth: 970, credits: 150, reputation: 9}}}]
- messages:
    - {from: Катя, at: "2026-11-05 22:37", text: "сыграли с димой за кабак. рейт 825 велс 985 кред 160 реп 9"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-02 08:31", text: "голики -> купол"}
  means: [{challenge: hammers, stake: dome-1}]
- messages:
    - {from: Оля, at: "2026-11-02 22:48", text: "вызыааю серегу на базар"}
  means: [{challenge: roses, stake: bazaar-1}]
- messages:
    - {from: Дима, at: "2026-11-05 20:17", text: "мб потом на базар замахнусь, посмотрим"}
  means: nothing
- messages:
    - {from: Дима, at: "2026-11-06 18:34", text: "пленную сливаю гильдии за бабки"}
  means: [{captive: fizz, action: sell}]
- messages:
    - {from: Лёха, at: "2026-11-06 09:38", text: "отзываю вызов розам"}
  means: [{withdraw: candles, stake: ruins-1}]
- messages:
    - {from: Серёга, at: "2026-11-02 14:52", text: "жаль псами нельзя свой же ток вызвать)"}
  means: nothing
- messages:
    - {from: Серёга, at: "2026-11-06 21:51", text: "выиграл у оли без ставки, рейт 835 велс 985 кред 150 реп 8"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-07 19:49", text: "отжал печь у псов 💪 4 в аут, щенка в плен"}
    - {from: Дима, at: "2026-11-07 19:55", text: "рейт 855 велс 995 кред 140 реп 7"}
  means: [{battle: [hammers, hounds], date: 2026-11-07, stake: furnace-1, winner: hammers, reports: {hammers: {rating: 855, wealth: 995, credits: 140, reputation: 7, out_of_action: 4, captured: [Щенок]}}}]
