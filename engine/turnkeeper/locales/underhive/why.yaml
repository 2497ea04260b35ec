week:
  en: Week {number}
  ru: Неделя {number}
rules:
  en: Rules cited (`{game} rules ID` gives the text)
  ru: "Правила (текст: `{game} rules НОМЕР`)"
nothing:
  en: The journals say nothing of it.
  ru: В журналах об этом ничего нет.
live:
  en: The challenge is live.
  ru: Вызов действует.
not-live:
  en: There is no such challenge now.
  ru: Сейчас такого вызова нет.
held:
  en: "Held by {gang:@gang}."
  ru: "Владелец — банда «{gang:@gang}»."
neutral:
  en: Neutral.
  ru: Ничейная.
credits:
  en: "Credits {total}: {roster} on the last roster, {waiting:+} of unentered upkeep."
  ru: "Кредитов {total}: {roster} по последнему ростеру и {waiting:+} из невнесённых итогов."
reputation:
  en: "Reputation {total}: {roster} of its own, {waiting:+} of unentered upkeep, {boons:+} from territories."
  ru: "Репутация {total}: собственная {roster}, {waiting:+} из невнесённых итогов, {boons:+} от территорий."
slots:
  en: "Challenge slots: {slots}; used this week: {used}; free: {free}."
  ru: "Лимит вызовов: свободно {free} из {slots}, на этой неделе занято {used}."
event-slots:
  en: "That includes {n:+} from the event, {event:@event}."
  ru: "В лимите учтено событие «{event:@event}»: {n:+}."
fighter:
  en: "{name} of {gang:@gang}"
  ru: "{name}, банда «{gang:@gang}»"
fighter-now:
  en: "{role}, {cost} credits; {condition}."
  ru: "{role}, {cost} кр.; {condition}."
fighter-gone:
  en: "No longer in the gang."
  ru: "В банде больше не числится."
whose-fighter:
  en: "several gangs have a fighter called {name}: {gangs:@gang}"
  ru: "боец по имени {name} есть в нескольких бандах: {gangs:@gang}"
whose-fighter-hint:
  en: "Name the gang first: `underhive why {gang} {name}`."
  ru: "Назовите сначала банду: `underhive why {gang} {name}`."
