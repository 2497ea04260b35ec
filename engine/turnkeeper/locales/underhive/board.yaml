title:
  en: "Challenge board: week {number} ({dates})"
  ru: "Таблица вызовов: неделя {number} ({dates})"
event:
  en: "Event: {name}."
  ru: "Событие недели: {name}."
queues:
  en: Incoming challenges
  ru: Входящие вызовы
no-queues:
  en: None.
  ru: Нет.
waiting:
  en: "{count} waiting."
  ru: "{count} {count:вызов|вызова|вызовов}."
overloaded:
  en: overloaded; must play or concede the first {count}, and then the queue clears.
  ru: "очередь переполнена. Осталось отыграть или уступить {count} {count:первый вызов|первых вызова|первых вызовов}, затем она очистится."
protected:
  en: cannot be challenged before {date}.
  ru: "вызывать эту банду снова можно с {date}."
waived:
  en: May fight once for neutral land before its rescues.
  ru: Может один раз сыграть за ничейную территорию раньше спасения.
territory-line:
  en: "{n}) {stake:@stake}, from {by:@gang}, by {date}."
  ru: "{n}) {stake:@stake}: вызов от банды «{by:@gang}», сыграть до {date}."
rescue-line:
  en: "{n}) Rescue of {stake:@stake}, from {by:@gang}, by {date}."
  ru: "{n}) Спасение ({stake:@stake}): вызов от банды «{by:@gang}», сыграть до {date}."
issued:
  en: "Challenges issued"
  ru: Брошенные вызовы
issued-line:
  en: "{stake:@stake}, to {against:@gang}, by {date}."
  ru: "Банде «{against:@gang}» {stake:@for}, сыграть до {date}."
due-now:
  en: Last week to play!
  ru: Последняя неделя!
claims:
  en: Neutral land
  ru: Ничейные территории
unexplored:
  en: Unexplored ({count} left)
  ru: Неразведанные (осталось {count})
claim:
  en: "{n}) {gang:@gang}"
  ru: "{n}) {gang:@gang}"
blocked-claim:
  en: "{n}) {gang:@gang}, once its queue is empty"
  ru: "{n}) {gang:@gang} (сначала входящие вызовы)"
no-claims:
  en: no claims
  ru: претендентов нет
at-upkeep:
  en: At this upkeep
  ru: В конце недели
paused:
  en: "A holiday week: no deadline or idleness runs."
  ru: "Каникулы: сроки вызовов и простой не идут."
must-withdraw:
  en: "must withdraw {count} {count:challenge|challenges}, or the newest will go."
  ru: "нужно отозвать {count} {count:вызов|вызова|вызовов}, иначе будут сняты последние."
idle:
  en: "loses {reputation} reputation if it does not play."
  ru: "если не сыграет, потеряет {reputation} репутации."
idle-roll:
  en: "loses {reputation} reputation if it does not play, and on {roll}+ also {count} {count:territory|territories}."
  ru: "если не сыграет, потеряет {reputation} репутации, а на {roll}+ ещё и {count} {count:территорию|территории|территорий}."
idle-land:
  en: "loses {reputation} reputation and {count} {count:territory|territories} if it does not play."
  ru: "если не сыграет, потеряет {reputation} репутации и {count} {count:территорию|территории|территорий}."
idle-roll-only:
  en: "loses {count} {count:territory|territories} on {roll}+ if it does not play."
  ru: "если не сыграет, на {roll}+ потеряет {count} {count:территорию|территории|территорий}."
idle-land-only:
  en: "loses {count} {count:territory|territories} if it does not play."
  ru: "если не сыграет, потеряет {count} {count:территорию|территории|территорий}."
owed:
  en: Still owed
  ru: Чего не хватает
missing:
  en: "{date}, {gangs:@gang}: the battle counts once there is a report from {missing:@gang}."
  ru: "Бой банд {gangs:@quoted} от {date} будет засчитан, когда придёт отчёт от {missing:банды|банд|банд} {missing:@quoted}."
dispute:
  en: "{date}, {gangs:@gang}: the reports disagree on {about:.word}. Upkeep waits until that is settled."
  ru: "В отчётах о бое банд {gangs:@quoted} от {date} не {about:совпадает|совпадают|совпадают} {about:.word}. Пока это не улажено, неделю закрыть нельзя."
pending:
  en: "A roll is pending, as the dice are sealed. {label}."
  ru: "Мастер ещё не объявил бросок. {label}."
slots:
  en: Challenge slots
  ru: Лимит вызовов
stakes:
  en: "{stakes:@stake}"
  ru: "{stakes:@stake}"
holds:
  en: "Holds: {stakes:@stake}."
  ru: "Территории: {stakes:@stake}."
neutral:
  en: "Neutral: {names}"
  ru: "Ничейные: {names}"
unexplored-left:
  en: "Unexplored: {count}"
  ru: "Осталось неразведанных: {count}"
captive:
  en: "{stake:@stake} of {gang:@gang} is held by {holder:@gang}."
  ru: "{stake:@stake} из банды «{gang:@gang}» в плену у банды «{holder:@gang}»."
worker:
  en: "{stake:@stake} of {gang:@gang} is held by {holder:@gang}, and works in {mine:@stake}."
  ru: "{stake:@stake} из банды «{gang:@gang}» в плену у банды «{holder:@gang}» и работает на территории «{mine:@stake}»."
held:
  en: "Played; waiting for a report."
  ru: "Бой сыгран, ждём отчёта."
paused-until:
  en: "The holiday runs until {date}."
  ru: "Каникулы продлятся по {date}."
unpaid:
  en: "No income is paid."
  ru: "Доход не начисляется."
overloaded-one:
  en: "overloaded; must play or concede the first challenge, and then the queue clears."
  ru: "очередь переполнена. Осталось отыграть или уступить первый вызов, затем она очистится."
free:
  en: "{free} of {slots} free"
  ru: "свободно {free} из {slots}"
free-resting:
  en: "{free} of {slots} free; in Recovery: {fighters}"
  ru: "свободно {free} из {slots}; в Recovery: {fighters}"
holders:
  en: "Who holds what"
  ru: "Кто чем владеет"
landless:
  en: "only its Settlement"
  ru: "только поселение"
