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
  ru: "очередь переполнена. Осталось отыграть или уступить первых вызовов: {count}, затем она очистится."
protected:
  en: cannot be challenged before {date}.
  ru: новые вызовы можно бросать только с {date}.
waived:
  en: May fight once for neutral land before its rescues.
  ru: Может один раз сыграть за ничейную территорию раньше спасения.
territory-line:
  en: "{n}) {stake:@stake}, from {by:@gang}, by {date}."
  ru: "{n}) {stake:@stake}, от банды «{by:@gang}», до {date}."
rescue-line:
  en: "{n}) Rescue of {stake:@stake}, from {by:@gang}, by {date}."
  ru: "{n}) Спасение ({stake:@stake}), от банды «{by:@gang}», до {date}."
issued:
  en: Its own challenges
  ru: Брошенные вызовы
issued-line:
  en: "{stake:@stake}, to {against:@gang}, by {date}."
  ru: "{stake:@stake}, банде «{against:@gang}», до {date}."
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
  en: "without a battle, idle week {weeks}: reputation {reputation:+}."
  ru: "без боя это {weeks}-я неделя простоя: репутация {reputation:+}."
idle-roll:
  en: "without a battle, idle week {weeks}: reputation {reputation:+}, and {count} {count:territory|territories} lost on {roll}+."
  ru: "без боя это {weeks}-я неделя простоя: репутация {reputation:+} и на {roll}+ минус {count} {count:территория|территории|территорий}."
idle-land:
  en: "without a battle, idle week {weeks}: reputation {reputation:+} and {count} {count:territory|territories} lost."
  ru: "без боя это {weeks}-я неделя простоя: репутация {reputation:+} и минус {count} {count:территория|территории|территорий}."
owed:
  en: Still owed
  ru: Чего не хватает
missing:
  en: "{date}, {gangs:@gang}: the battle counts once there is a report from {missing:@gang}."
  ru: "{date}, {gangs:@gang}: бой будет засчитан, когда придёт отчёт: {missing:@gang}."
dispute:
  en: "{date}, {gangs:@gang}: the reports disagree on {about:.word}. Upkeep waits until that is settled."
  ru: "{date}, {gangs:@gang}: отчёты расходятся ({about:.word}). Пока это не улажено, неделю закрыть нельзя."
pending:
  en: "The roll {label} is pending: the dice are sealed."
  ru: "Бросок {label} ещё не объявлен: кубики запечатаны."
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
  en: "Neutral: {stakes:@stake}"
  ru: "Ничейные: {stakes:@stake}"
unexplored-left:
  en: "Unexplored: {count}"
  ru: "Неразведанных: {count}"
captive:
  en: "{stake:@stake} of {gang:@gang} is held by {holder:@gang}."
  ru: "{stake:@stake} из банды «{gang:@gang}» в плену у банды «{holder:@gang}»."
worker:
  en: "{stake:@stake} of {gang:@gang} is held by {holder:@gang}, and works in {mine:@stake}."
  ru: "{stake:@stake} из банды «{gang:@gang}» в плену у банды «{holder:@gang}», на работах: {mine:@stake}."
held:
  en: "Played; waiting for a report."
  ru: "Бой сыгран, ждём отчёта."
paused-until:
  en: "The holiday runs until {date}."
  ru: "Каникулы продлятся по {date}."
unpaid:
  en: "No income is paid."
  ru: "Доход не начисляется."
