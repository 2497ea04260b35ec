same-gang:
  en: a gang is named twice
  ru: одна банда названа дважды
not-in-it:
  en: "{gang:@gang} is not in this battle"
  ru: "банда «{gang:@gang}» в этом бою не участвует"
not-an-opponent:
  en: "{gang:@gang} is not an opponent in this battle"
  ru: "банда «{gang:@gang}» не была противником в этом бою"
too-early:
  en: the campaign starts only on {date:date}
  ru: кампания начинается только {date:date}
too-late:
  en: "this date is long after week {week}, which ends on {date:date}"
  ru: "эта дата намного позже недели {week}, которая кончается {date:date}"
too-late-hint:
  en: "Check the year. If it is right, close the weeks before it first."
  ru: "Проверьте год. Если он верен, сначала закройте предыдущие недели."
before-joining:
  en: "{gang:@gang} had not joined by this date"
  ru: "банда «{gang:@gang}» к этой дате ещё не вступила в кампанию"
counted-before:
  en: this battle was counted in an earlier week
  ru: этот бой уже засчитан на одной из прошлых недель
counted-before-hint:
  en: "For another game on the same day, add `game: 2`."
  ru: "Для другой игры в тот же день укажите `game: 2`."
entered-twice:
  en: this report is in already, as {file}
  ru: "этот отчёт уже внесён: {file}"
entered-twice-hint:
  en: "For another game, give its --date, and --game 2 if it was on the same day."
  ru: "Для другой игры укажите её --date, а если она была в тот же день — ещё и --game 2."
repeated:
  en: "this report of {gang:@gang} repeats the one in {file}, and counts once"
  ru: "этот отчёт банды «{gang:@gang}» повторяет {file} и учитывается один раз"
no-winner:
  en: no report of this battle names the winner
  ru: ни в одном отчёте об этом бое не указан победитель
no-winner-hint:
  en: "Give `winner`: a gang, or `draw`. If the other side has reported, use the same date."
  ru: "Укажите `winner`: банду или «ничья». Если другая сторона уже отчиталась, дата должна быть та же."
dispute:
  en: "this disagrees with {file} on {about:.word}"
  ru: "здесь и в {file} не совпадает {about:.word}"
dispute-hint:
  en: "Correct or remove one of them with `underhive entries`, or rule with `underhive battle ... --accepted REASON`. For a second game that day, add `game: 2`."
  ru: "Исправьте или удалите одну из записей через `underhive entries` либо решите спор: `underhive battle ... --accepted ПРИЧИНА`. Для второй игры за день укажите `game: 2`."
waiting:
  en: "the battle of {gangs:@gang} on {date:date} does not count until there is a report from {missing:@gang} (R1)"
  ru: "бой банд {gangs:@quoted} от {date:date} пока не засчитан: нет отчёта от {missing:банды|банд|банд} {missing:@quoted} (R1)"
waiting-hint:
  en: "A report is a fresh roster, or rating, wealth, credits and reputation. The battle waits for it past upkeep. The arbitrator can count it anyway with --accepted REASON."
  ru: "Нужен свежий ростер либо рейтинг, богатство, кредиты и репутация. Бой будет ждать отчёта и после итогов недели. Мастер может засчитать его и так: --accepted ПРИЧИНА."
side-absent:
  en: "a battle for {stake:@stake} needs {gang:@gang} in it (C3)"
  ru: "в бою {stake:@for} должна участвовать банда «{gang:@gang}» (C3)"
has-queue:
  en: "{gang:@gang} cannot fight for neutral land while it has incoming challenges: {waiting:@stake} (C7)"
  ru: "банда «{gang:@gang}» не может сражаться за ничейную территорию, пока не отыграет {waiting:входящий вызов|входящие вызовы|входящие вызовы} {waiting:@for} (C7)"
has-queue-hint:
  en: "It may once those are played, conceded or cleared. If the battle came first, give the challenge its date: underhive entries N --set date=DATE"
  ru: "Сначала их нужно отыграть, уступить или снять. Если бой был раньше вызова, укажите дату вызова: underhive entries НОМЕР --set date=ДАТА"
no-claim:
  en: "none of these gangs has claimed {stake:@stake} (C3, C7)"
  ru: "ни одна из этих банд не бросала вызов {stake:@for} (C3, C7)"
no-claim-hint:
  en: "Neutral land needs a claim first: underhive challenge GANG {stake}"
  ru: "За ничейную территорию сначала бросают вызов: underhive challenge БАНДА {stake}"
passes-over:
  en: "{gang:@gang} was first in line for {stake:@stake} and was passed over"
  ru: "первой в очереди на бой {stake:@for} стояла банда «{gang:@gang}», но её обошли"
challenge-stays:
  en: "no stake is named, so the challenge for {stakes:@stake} stays live"
  ru: "ставка не указана, поэтому {stakes:вызов|вызовы|вызовы} {stakes:@for} {stakes:остаётся|остаются|остаются} в силе"
challenge-stays-hint:
  en: "If they played for it, give `stake`. If not, `stake: none` says so."
  ru: "Если играли за него, укажите `stake`. Если нет — `stake: none`."
changed-hands:
  en: "{stake:@stake} changed hands before the battle of {gangs:@gang} was reported, so it stays where it is until the arbitrator rules"
  ru: "пока бой банд {gangs:@quoted} ждал отчётов, ставка «{stake:@stake}» сменила владельца; до решения мастера она остаётся у нового"
changed-hands-hint:
  en: "To move it: underhive rule-on move STAKE GANG --reason TEXT"
  ru: "Передать её: underhive rule-on move СТАВКА БАНДА --reason ПРИЧИНА"
against-lot:
  en: "the lot between the crossing challenges picked {stake:@stake}, but the battle was for the other stake; it stands as reported"
  ru: "по жребию из встречных вызовов выпала другая ставка — {stake:@stake}; бой засчитан так, как указано в отчёте"
not-a-report:
  en: this is not the report of one battle
  ru: это не отчёт об одном бое
not-a-report-hint:
  en: "`underhive battle GANG GANG --blank` prints the form."
  ru: Бланк печатает `underhive battle БАНДА БАНДА --blank`.
arbitrators-key:
  en: a player's report cannot have `{key}`
  ru: в отчёте игрока не может быть ключа `{key}`
overruled:
  en: this accepted entry overrules {file} on the winner or the stake
  ru: эта засчитанная мастером запись меняет победителя или ставку из {file}
overruled-hint:
  en: "If it is another game of that day, give it `game: 2`."
  ru: "Если это другая игра в тот же день, укажите в ней `game: 2`."
other-day:
  en: "these gangs' battle of {date:date} is waiting for such a report, in {file}"
  ru: "такого отчёта ждёт бой этих же банд от {date:date}: {file}"
other-day-hint:
  en: "If it is the same battle, correct one of the dates: underhive entries N --set date=DATE"
  ru: "Если это тот же бой, исправьте одну из дат: underhive entries НОМЕР --set date=ДАТА"
corrected:
  en: "these figures of {gang:@gang} replace those in {file}"
  ru: "эти числа банды «{gang:@gang}» заменяют указанные в {file}"
corrected-hint:
  en: "If it is another game of that day, give it `game: 2`."
  ru: "Если это другая игра в тот же день, укажите `game: 2`."
still-waiting:
  en: "the battle of {gangs:@gang} on {date:date} still lacks a report from {missing:@gang}, and holds its challenge (R1)"
  ru: "бой банд {gangs:@quoted} от {date:date} всё ещё ждёт отчёта от {missing:банды|банд|банд} {missing:@quoted}, и его вызов не истекает (R1)"
still-waiting-hint:
  en: "If none will come, count it with `underhive battle {ids} --accepted REASON`, or drop it with `underhive rule-on strike {ids} --reason TEXT`."
  ru: "Если отчёта не будет, засчитайте бой: `underhive battle {ids} --accepted ПРИЧИНА` — или вычеркните: `underhive rule-on strike {ids} --reason ПРИЧИНА`."
none-waiting:
  en: "no battle of {gangs:@gang} is waiting from a closed week"
  ru: "с прошлых недель не осталось незасчитанного боя банд {gangs:@quoted}"
none-waiting-hint:
  en: "One of this week is removed with `underhive entries`."
  ru: "Бой этой недели можно удалить через `underhive entries`."
outsider:
  en: "{gang:@gang} staked {stake:@stake} ahead of its challengers ({gangs:@gang}); if it changes hands, their challenges are void"
  ru: "банда «{gang:@gang}» поставила «{stake:@stake}» на кон, не ответив на вызов {gangs:банды|банд|банд} {gangs:@quoted}; если ставка сменит владельца, вызов будет снят"
outsider-hint:
  en: "A gang settles its incoming challenges first (C8). If nothing was at stake, give `stake: none`."
  ru: "Сначала отыгрывают входящие вызовы (C8). Если играли без ставки, укажите `stake: none`."
# These two are in the journals of earlier versions.
idle-fine:
  en: "{gang:@gang} was fined {count} reputation for idleness in {weeks:week|weeks} {weeks}, which this battle would have spared it"
  ru: "банда «{gang:@gang}» потеряла {count} репутации за простой на {weeks:неделе|неделях|неделях} {weeks}, хотя этот бой избавил бы её от штрафа"
idle-land:
  en: "{gang:@gang} lost {stakes:@stake} to idleness that this battle would have cut short"
  ru: "банда «{gang:@gang}» потеряла территории ({stakes:@stake}) за простой, который этот бой прервал бы"
whose-bounty:
  en: "the reports do not show whether {gang:@gang} killed {fighters}, so no bounty is paid"
  ru: "из отчётов не видно, кто убил этих бойцов: {fighters}; банде «{gang:@gang}» награда не начислена"
whose-bounty-hint:
  en: "If it killed them all: underhive rule-on adjust {gang} --credits {credits} --reason Bounty"
  ru: "Если все на её счету: underhive rule-on adjust {gang} --credits {credits} --reason Награда"
given-twice:
  en: "{option} is given twice: {values}"
  ru: "параметр {option} указан дважды: {values}"
given-twice-hint:
  en: "A battle has one date, one stake and one winner. For a shared result, give `--winner draw`."
  ru: "У боя одна дата, одна ставка и один победитель. Если победу разделили, укажите `--winner ничья`."
holds-stake:
  en: "this entry has no effect while a battle that lacks a report may decide who gets {stake:@stake} (R1)"
  ru: "запись не действует, пока ждёт отчёта бой, от которого зависит ставка «{stake:@stake}» (R1)"
holds-stake-hint:
  en: "Enter the missing report first. `underhive board` shows whose it is."
  ru: "Сначала внесите недостающий отчёт. Чей он, покажет `underhive board`."
crossing-stays:
  en: "the game was for {stake:@stake}, though these gangs' challenges for {stakes:@stake} cross; it stands, and both stay live (C9)"
  ru: "бой шёл за ставку «{stake:@stake}», хотя у банд есть встречные вызовы {stakes:@for}; результат в силе, оба вызова остаются (C9)"
crossing-stays-hint:
  en: "When such gangs meet, a lot picks one of the two stakes. To end a challenge: underhive rule-on cancel GANG STAKE --reason TEXT"
  ru: "При встрече таких банд одну из двух ставок выбирает жребий. Отменить вызов: underhive rule-on cancel БАНДА СТАВКА --reason ПРИЧИНА"
