# A report is told in pieces, in any order. Each piece is a fact, and a message's facts make one entry.
terms:
  won: выиграл | =выйграл | =выйграла | победил | =won
  beat: обыграл | победил | вынес | разнес | разбил | разгромил | раскатал | размотал | одолел | побил |
    =beat | =defeated | =smashed
  lost: проиграл | слил | продул | потерял | огреб | =lost
  taken: забрал | отжал | отобрал | взял | защитил | =не отдал | =не отдала | =took | отбился | воевал | отбил | отстоял | удержал | затащил | спас | =held | =defended | =kept
  result:
    won: =победа | =победой | =вин | =победа за мной | =победа за нами | =win | =victory
    lost: =поражение | =проигрыш | =луз | =проигрышем | =loss | =defeat
    draw: =ничья | =вничью | =в ничью | =ничьей | =draw | =drew | =tie | =tied
  played: сыграл | играл | отыграл | бился | воевал | рубился | воевал | дрался | откатал | скатал | сразился | =бой |
    =битва | =игра | =партия | =катка | =замес | заруба | бодался | миссия | =отчет о бое | =отчет | =played | =fought | =battle |
    =game | =battle report | =игры | =партии | =катки | =боя | =games
  friendly: товарняк | товарищеский | дружеский | тренировочный | =без ставки | =без ставок | =ставки нет |
    =на интерес | =по фану | =просто так |
    =без территории | =без терры | =ничего не ставили | =for fun | =friendly | =no stake | =no stakes | =nothing at stake
  update: обновление | =обновите | =обнови | обновил | =апдейт | актуальный | закупился | закупка | докупил |
    купил | прикупил | покупка | нанял | ростер | roster | =между боями | =боя не было | =update | =updated | =bought | =between battles | =shopping
  agreed: =да | =ага | =угу | =подтверждаю | =все верно | =гг | =спасибо за игру | =yes | =yep | =yeah |
    =gg | =confirmed | =good game
  all-entered: =внес | =внесла | =внесен | =внесены | =закинул | =закинула | =entered
  week: неделя | =нед | week
  not-entered: =не вносил | =не вносила | =не внес | =не внесла | =не внесены | =not entered
  nth:  # game, in a message that says how many there were
    1: =первую | =в первой
    2: =вторую | =во второй
    3: =третью | =в третьей
  ours: =у меня | =у нас
  slopper: слоппер | =слопер | slopper
  none: =нет | =нету | =никого | =не было | =не брал | =не брала | =none | =no | =nobody

patterns:
  figures: '\d{2,5} ?/ ?\d{2,5} ?/ ?\d{1,5} ?/ ?\d{1,3}'

# An opponent that is `bare` has no preposition, and so may be a verb's subject.
rules:
  rating: рейтинг | =рейт | =рейта | =рэйт | =ртг | =rating | =rtg
  wealth: богатство | =бог | =велс | =вэлс | =велф | =вэлф | =wealth
  credits: кредит | =креды | =кред | =кредов | =кр | касса | казна | =стеш | =стэш | =на счету | =денег | =кэш | кубышка |
    credit | cred | =cr | =stash | =cash
  reputation: репутация | репа | =реп | =reputation | =rep
  is: "[=у меня | =у нас | =у {own:us}] [стал | =осталось | =всего | =на самом деле | (вырос | упал) =до | =is | =now]"
  out: =в ауте | =в аут | =аута | =аутов | =out of action | =ooa
  enemies: враг | противник | enemy
  is-entered: внесен | внес | =все внес | =все внесла | учтен | учел | вбил | закинул | =entered
  is-not-entered: "[=пока] [=так и] =не (внес | вносил | внесен | учтен | учел) | =not entered"
  upkeep: =итоги | =апкип | [=недельный] =доход | =upkeep | =income
  recovery: =рекавери | =рековери | =реке | =реку | =recovery
  fact: "{day} | <day> | ({played} [{rival:opponent.bare}+] | <sides> | <victory>) [<stakes>] |
    [результат | итог | result] {result} | <for> <stakes> | {friendly} | <game> | <games> | <figure> | <corrected> | {figures} | <tally> | <fate> | <entered> | <unentered> | <not-entered> | <all-entered> |
    <territories> | {update} [=for] | {agreed} | <us> | <speaker> | <mine> | цифра | {ours} | =без потерь"

phrases:
  day: (дата | date) {day}
  game: (игра | бой | game) ~ {number:game} | {ordinal:game} (игра | бой | партия | game) |
    {ordinal:game} ~ ({won} | {lost} | {taken:won})
  games: "{number:games} ~ {played}"
  mine: =mine {colon:speaker-end}
  speaker: "{gang:speaker} {colon:speaker-end}"
  sides: (=против | =с | =со | =над | противник | соперник | =vs | =against | =with | opponent) {rival:opponent}+
  from: =у {rival:opponent}+
  victory:
    - "{won} [[{day}] <from>] | {lost} [{object:opponent}+] | {beat:won} [{object:opponent}+]"
    - "{subject:winner} ~ [{day} | =опять | =снова | =again] ({won:by-them} | {beat:by-them}) [=меня | =нас | =у меня | =у нас | =me | =us]"
    - "{won:by-them} ~ {subject:winner}"
    - (=он | =она | =они | =he | =she | =they) ~ ({won:lost} | {lost:won})
    - "{subject:loser} ~ [{day}] {lost:by-them} [=мне | =нам | =me | =us]"
    - "[{subject:winner}] (=меня | =нас | =у меня) [{day}] ({beat:lost} | {won:lost}) [~ {subject:winner}]"
    - (победитель | winner) {gang:winner}
    - (=победа | =в пользу) [=за] ~ {rival:winner}
  they-took: "{subject:winner} ~ [{day} | =опять | =снова | =again] {taken:by-them} [=у меня | =у нас]"
  denied: (=не | =not) ~ {fighter:denied}
  corrected: "{apology} <figure>"
  # A figure that is `counted`, as in "40 credits", may be a gain or a price,
  # and a tally after `ours` may be the gang's own losses.
  figure:
    - <rating> <is> {number:rating} [<was>] | {number:rating.counted} ~ <rating>
    - <wealth> <is> {number:wealth} [<was>] | {number:wealth.counted} ~ <wealth>
    - <credits> <is> {number:credits} [=кр | =credits | =кредитов] [<was>] | {number:credits.counted} ~ <credits>
    - <reputation> <is> {number:reputation} [<was>] | {number:reputation.counted} ~ <reputation>
  was: (=не | =not) {number:was}
  tally:
    - (вывел | выбил | =выведено) ([=из строя]; [<enemies>]; {number:out_of_action}) [=в аут]
    - "=took {number:out_of_action} ~ <out> | {number:out_of_action} ~ (отправил <out> | вывел [<out>]) |
      {number:ours.out_of_action} ~ <out> | =took out {number:out_of_action}"
    - "[<enemies>] (=out of action | =ooa | =ооа | =аутов | =в ауте) [сделал] {number:out_of_action}"
    - "[<enemies>] (убил | =убито | =убитых | =killed | =kills) ([=насовсем]; [<enemies>]; {number:killed})"
    - "[=из них] {number:killed} ~ [=из них] (=убит | =убито | =убитых | =насмерть | =насовсем | =килл | =killed) [=насовсем]"
  fate:
    - ([{role}] {fighter:recovery})+ [=is | =are | уехал | отлеживается | ушел | попал | лежит] (<recovery> | ранен | =в лазарете)
    - (<recovery> | ранен) ([{role}] {fighter:recovery})+
    - ([{role}] {fighter:recovered})+ [=is | вышел | вернулся] (<out-of-recovery> | выздоровел | =recovered)
    - "[вышел | вернулся] <out-of-recovery> ([{role}] {fighter:recovered})+"
    - ([{role}] {fighter:dead})+ [=is] <dead> | (<dead> | убил | =killed) ([{role}] {fighter:dead})+
    - ([{role}] {fighter:maimed})+ (покалечен | =maimed) | (покалечен | =maimed) ([{role}] {fighter:maimed})+
    - (уволил | уволен | выгнал | =dismissed) ([{role}] {fighter:dismissed})+
    - <captured> ([{number:heads}] ([{role}] {fighter:captured} [(=у | =from) {rival:other}])+ | {none:nobody} | {number:heads})
    - <lost> ([{number:heads}] ([{role}] {fighter:captive} [[=у | =by | захватил] {rival:other}])+ | {none:nobody} | {number:heads})
    - ([{role}] {fighter:taken})+ [взял | забрал | утащил | попал | =was] [=к ним | =у него | =у нее] (=в плен | =в плену | =captured | =taken captive) [взял | утащил]
    - (взял | забрал | утащил) ([{role}] {fighter:taken})+ =в плен
  out-of-recovery: (=из | =out of | =back from) <recovery>
  dead: погиб | умер | помер | убит | мертв | =труп | =dead | =died | =killed
  captured: (взял | забрал | утащил | =взят) =в плен | захватил | пленил | сцапал | =захвачено пленных | =пленных | =captured
  lost: (попал | =попало) =в плен | =taken captive
  entered: (<upkeep> [=за | =for] {number:entered} |
    [<upkeep>] [=за | =for] ({week} {number:entered} | {number:entered} {week} | {ordinal:entered} [{week}]); <is-entered>)
  unentered: (<upkeep> [=за | =for] {number:unentered} |
    [<upkeep>] [=за | =for] ({week} {number:unentered} | {number:unentered} {week} | {ordinal:unentered} [{week}]); <is-not-entered>)
  all-entered: (<upkeep>; {all-entered})
  not-entered: (<upkeep>; {not-entered})
  slopper: "{slopper} [вылечил | поставил на ноги | =healed | =fixed] {fighter:recovered}+"
  territories: (=территории | =терры | =territories) {colon:speaker-end} {type:territories}+

verbs:
  facts:
    written: <fact>+
    suggested: "[{taken:won} | <they-took> | <denied> | {rival:named}+ | <from> | <slopper> | {nth}]"

lists:
  # A report is printed a line for each fact, and each of these is read by the forms above.
  lines:
    battle: {en: "Battle report: {gang} against {others}, {date}", ru: "Отчёт о бое: {gang} против {others}, {date}"}
    and: {en: " and ", ru: " и "}
    report: {en: "Update for {gang}, between battles", ru: "Обновление банды {gang}, между боями"}
    speaker: {en: "{value}:", ru: "{value}:"}
    game: {en: "Game {value}", ru: "Игра {value}"}
    stake: {en: "Stake: {value}", ru: "Ставка: {value}"}
    none: {en: "No stake", ru: "Без ставки"}
    winner: {en: "Winner: {value}", ru: "Победитель: {value}"}
    draw: {en: "Result: a draw", ru: "Результат: ничья"}
    rating: {en: "Rating: {value}", ru: "Рейтинг: {value}"}
    wealth: {en: "Wealth: {value}", ru: "Богатство: {value}"}
    credits: {en: "Credits: {value}", ru: "Кредиты: {value}"}
    reputation: {en: "Reputation: {value}", ru: "Репутация: {value}"}
    entered: {en: "Upkeep of week {value} entered", ru: "Итоги недели {value} внесены"}
    out_of_action: {en: "Enemies out of action: {value}", ru: "Выведено из строя врагов: {value}"}
    killed: {en: "Enemies killed: {value}", ru: "Убито врагов: {value}"}
    recovery: {en: "In Recovery: {value}", ru: "В Recovery: {value}"}
    recovered: {en: "Back from Recovery: {value}", ru: "Из Recovery: {value}"}
    maimed: {en: "Maimed: {value}", ru: "Покалечен: {value}"}
    dead: {en: "Dead: {value}", ru: "Погиб: {value}"}
    dismissed: {en: "Dismissed: {value}", ru: "Уволен: {value}"}
    captured: {en: "We captured: {value}", ru: "Взят в плен: {value}"}
    captured-from: {en: "We captured: {value}, from {gang}", ru: "Взят в плен: {value}, у банды {gang}"}
    lost: {en: "Taken captive: {value}", ru: "Попал в плен: {value}"}
    lost-to: {en: "Taken captive: {value}, by {gang}", ru: "Попал в плен: {value}, у банды {gang}"}
    hired: {en: "New fighter: {value}, {role}, {cost}", ru: "Новый боец: {value}, {role}, {cost}"}
    story: {en: "Story: {value}", ru: "Как это было: {value}", also: "Рассказ: {value}"}
    territories: {en: "Territories: {value}", ru: "Территории: {value}"}
    unexplored: {en: "an unexplored territory", ru: "неразведанная территория"}
    quoted: {en: "“{value}”", ru: "«{value}»"}
