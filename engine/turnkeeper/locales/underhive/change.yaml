campaign:
  en: Campaign
  ru: Кампания
challenges:
  en: Challenges
  ru: Вызовы
value:
  en: "{key:.key}: {old} → {new}"
  ru: "{key:.key}: {old} → {new}"
land-gone:
  en: "{stake:@stake} is gone"
  ru: "Территория «{stake:@stake}» исчезла"
land-new:
  en: "{stake:@stake} is new, held by {new:@gang}"
  ru: "У банды «{new:@gang}» новая территория «{stake:@stake}»"
land-found:
  en: "{stake:@stake} is new, and neutral"
  ru: "Появилась ничейная территория «{stake:@stake}»"
land-passed:
  en: "{stake:@stake} passed from {old:@gang} to {new:@gang}"
  ru: Территория «{stake:@stake}» теперь у банды «{new:@gang}» (была у банды «{old:@gang}»)
land-taken:
  en: "{stake:@stake} was neutral, and is now held by {new:@gang}"
  ru: "Банда «{new:@gang}» заняла ничейную территорию «{stake:@stake}»"
land-lost:
  en: "{stake:@stake} was held by {old:@gang}, and is now neutral"
  ru: "Территория «{stake:@stake}» банды «{old:@gang}» стала ничейной"
ended:
  en: "{what} has ended"
  ru: "{what} завершён"
issued:
  en: "{what} is new, from week {week}"
  ru: "{what} брошен на неделе {week}"
played:
  en: "A battle was counted: {gangs:@gang}, {date:date}"
  ru: "Засчитан бой банд {gangs:@quoted} от {date:date}"
captive-gone:
  en: "{stake:@stake} is no longer held by {old:@gang}"
  ru: "{stake:@stake} больше не в плену у банды «{old:@gang}»"
gang-gone:
  en: no longer in the campaign
  ru: больше не участвует в кампании
gang-new:
  en: "joined: {house:@house}, {player}, rating {rating}"
  ru: "вступила в кампанию: {house:@house}, {player}, рейтинг {rating}"
line-new:
  en: "upkeep of week {week} to enter: {parts}"
  ru: "внести итоги недели {week}: {parts}"
line-gone:
  en: "upkeep of week {week} no longer waits: {parts}"
  ru: "больше не нужно вносить итоги недели {week}: {parts}"
correction:
  en: "A correction, to enter with the upkeep of week {week} and not before: {parts}"
  ru: "Поправка (внести с итогами недели {week}, не раньше): {parts}"
waits:
  en: "A battle waits for a report from {missing:@gang}: {gangs:@gang}, {date:date}"
  ru: "Бой банд {gangs:@quoted} от {date:date} ждёт отчёта: {missing:@quoted}"
waited:
  en: "A battle no longer waits as it did: {gangs:@gang}, {date:date}"
  ru: "Бой банд {gangs:@quoted} от {date:date} больше не ждёт прежнего отчёта"
entered:
  en: upkeep of week {week} entered
  ru: итоги недели {week} внесены
none-entered:
  en: no upkeep entered
  ru: итоги не внесены
