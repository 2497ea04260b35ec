terms:
  # It is a term, so that it suggests no withdrawal without a verb.
  a-challenge: =вызов | =вызовы | =вызова | заявка | =из очереди | challenge | claim | queue

rules:
  challenge: вызываю | вызову | челленджу | претендую | заявляюсь | записываюсь | клеймлю | столблю |
    [кидаю | бросаю | объявляю | подаю | оставляю] (=вызов | =вызовы | =вызова | заявка | челлендж) |
    (=запиши | =запишите | =впиши | =впишите) [=меня | =нас] [=в очередь] | встаю в очередь |
    challenge | claim | sign me up | put me down
  they-challenge: вызывает | претендует | заявляется | записывается | (бросает | кидает) =вызов

phrases:
  onto: =на {neutral:stake}+
  unfought: =без боя | =без игры | =without a fight | =without a game | =without playing
  unwilling: =играть не буду | =не буду играть | =играть не смогу | =не смогу сыграть | =can't play | =won't defend
  other-stake: "[=нет | =не] [перепутал] (=не | =not) [<for>] {stake:old} [=а | =but] [<for>] {stake} |
    [=нет] (=лучше | =rather | =make it) [<for>] {stake}"
  instead: =вместо (=нее | =него | =них | =этого) | =instead

verbs:
  challenge:
    printed:
      en: "Challenge from {own:us} for {stake}+"
      ru: "Вызов от банды {own:us}, ставка — {stake}+"
    written:
      - (<challenge> | {numeral:count} =вызова; [<us>] [{today}]; [{object:against}+]; <stakes>)
      - =меня <stakes> (=запиши | =запишите | =впиши | =впишите)
      - <us> <they-challenge> ([{object:against}+]; <stakes>)
    suggested:
      - (иду | нападаю | атакую | отжимать | забиваю | =хочу | =хотим | беру | очередь | =go for | =going for |
        =down for | call out) [=у | =put | <instead>] [{rival:against}+]
  withdraw:
    printed:
      en: "{own:us} withdraw their challenge for {stake}+"
      ru: "Банда {own:us} отзывает вызов, ставка — {stake}+"
    written:
      - (отзываю | снимаю | отменяю | убираю | =снимите | =отмените | =уберите |
        (=вычеркни | =вычеркните) [=меня | =нас] | withdraw | cancel | drop | pull;
        {a-challenge}; [<us>] [{today}]; [{object:against}+]; [[=с] <stakes>])
    suggested:
      - (отзываю | снимаюсь | выписываюсь | withdraw | =take me off | =pull out) [{rival:against}+]
  concede:
    printed:
      en: "{own:us} concede {stake}+[ to {rival:against}] without a game"
      ru: "Банда {own:us} уступает без боя[ банде {rival:against}], ставка — {stake}+"
    written:
      - (уступаю | concede | forfeit; [<unfought>]; [<us>] [{today}]; [{object:against}+]; <stakes>)
      - (отдаю | сдаю | give up; <unfought>; [<us>] [{today}]; [{object:against}+]; <stakes>)
    suggested:
      - (уступаю | отдаю | сдаю | сдаюсь | =забирай | =забирайте | автопроигрыш | автопоражение | =автолуз | =техлуз |
        техпоражение | технический поражение | <unfought> | <unwilling> | concede | surrender | =give up)
        [{rival:against}+]
  claim:
    suggested: "[{own:us}] <onto> | {own:us} {neutral:stake}"
  # These depend on an earlier message, and so are never more than suggestions.
  likewise:
    suggested: (=и меня | =меня тоже | =я тоже | =и нас | =туда же | =me too | =same here | =count me in) [<us>] [{today}] [<stakes>]
  correction:
    suggested: <other-stake>
  cancel:
    suggested: (отмена | отбой | отставить | передумал | =шучу | =шутка | пошутил | =хотя нет |
      =не записывайте | =не записывай | =забудьте | =strike that | =scratch that | =cancel that |
      =never mind | =just kidding | =ignore that | =changed my mind)
