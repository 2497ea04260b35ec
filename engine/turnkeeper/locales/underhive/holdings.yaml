title:
  en: "Who holds what"
  ru: "Кто чем владеет"
week:
  en: "{name}, week {number}"
  ru: "{name}, неделя {number}"
neutral:
  en: "Neutral"
  ru: "Ничейная"
unexplored:
  en: "Unexplored land"
  ru: "Неразведанные"
left:
  en: "{count} left to find."
  ru: "Осталось: {count}."
held:
  en: "Captive: {stake:@stake}"
  ru: "В плену: {stake:@stake}"
captive:
  en: "A fighter of {gang:@gang}."
  ru: "Боец банды «{gang:@gang}»."
worker:
  en: "A fighter of {gang:@gang}, put to work in {mine:@stake}."
  ru: "Боец банды «{gang:@gang}». Работает на территории «{mine:@stake}»."
is-enhanced:
  en: "Enhanced: its holder is {house:@house}."
  ru: "Усиление действует: {house:@house}."
enhanced-for:
  en: "Enhanced only for {houses:@house}."
  ru: "Усиление: только {houses:@house}."
claimed:
  en: "In line: {gangs:@gang}"
  ru: "В очереди: {gangs:@gang}"
challenge:
  en: "Challenge: {by:@gang}, by {date}"
  ru: "Вызов: {by:@gang}, до {date}"
rescue:
  en: "Rescue: {by:@gang}, by {date}"
  ru: "Спасение: {by:@gang}, до {date}"
played:
  en: "Played with {by:@gang}; a report is owed"
  ru: "Вызов банды «{by:@gang}» сыгран, ждём отчёт"
protected:
  en: "No challenges before {date}"
  ru: "Защита от вызовов до {date}"
no-renderer:
  en: "there is no picture of who holds what, as the PNG renderer does not load on this system: {reason}"
  ru: "картинки владений не будет: модуль, который рисует PNG, не загружается в этой системе: {reason}"
no-renderer-hint:
  en: "Reinstall the package resvg-py. The site shows the same cards without it."
  ru: "Переустановите пакет resvg-py. На сайте те же карточки видны и без него."
