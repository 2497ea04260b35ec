all:
  en: "Every gang"
  ru: "Все банды"
gangs:
  en: "Gangs"
  ru: "Банды"
of-house:
  en: "of {names}"
  ru: "фракции {names}"
holding:
  en: "that hold {names}"
  ru: "с территорией {names}"
or:
  en: "{others} or {last}"
  ru: "{others} или {last}"
first:
  en: "in first place"
  ru: "на первом месте"
last:
  en: "in last place"
  ru: "на последнем месте"
top:
  en: "in the top {n}"
  ru: "на местах с 1-го по {n}-е"
bottom:
  en: "in the bottom {n}"
  ru: "на {n} {n:последнем месте|последних местах|последних местах}"
income:
  en: "{percent}% of territory income"
  ru: "{percent}% дохода с территорий"
income-there:
  en: "{percent}% of that land's income"
  ru: "{percent}% дохода с неё"
no-income:
  en: "no territory income"
  ru: "территории не приносят дохода"
no-income-there:
  en: "no income from that land"
  ru: "она не приносит дохода"
credits:
  en: "credits {n:+}"
  ru: "кредиты {n:+}"
reputation:
  en: "reputation {n:+}"
  ru: "репутация {n:+}"
recruit-dice:
  en: "{n:+}D6 on each recruit roll"
  ru: "{n:+}D6 к каждому броску пополнения"
recruit-dice-there:
  en: "{n:+}D6 on that land's recruit roll"
  ru: "{n:+}D6 к её броску пополнения"
juve:
  en: "a free Juve"
  ru: "бесплатный джув"
ganger:
  en: "a free Ganger"
  ru: "бесплатный гангер"
recovery:
  en: "fighters leave Recovery on {needs}+ at upkeep"
  ru: "в конце недели бойцы выходят из Recovery на {needs}+"
healing:
  en: "all fighters leave Recovery at upkeep"
  ru: "в конце недели все бойцы выходят из Recovery"
slots:
  en: "challenge slots {n:+}"
  ru: "лимит вызовов {n:+}"
board-slots:
  en: "{n:+} from the event"
  ru: "{n:+} от события"
feast:
  en: "Upkeep rolls the Slopper for those in Recovery who have had no roll."
  ru: "В конце недели Slopper бросается за тех, кто в Recovery и ещё не бросал."
past:
  en: "The event of week {number}: {name}."
  ru: "Событие недели {number}: {name}."
model-written:
  en: "(Model-written; not the publisher's.)"
  ru: "(Неофициальное событие: его сочинила языковая модель.)"
pack-added:
  en: "rules.yaml has 20 weekly events. A language model wrote them, and they are not the publisher's: change or delete any."
  ru: "В rules.yaml записаны 20 событий недели. Они неофициальные, их сочинила языковая модель: любое можно изменить или удалить."
empty:
  en: "this effect changes nothing"
  ru: "этот эффект ничего не меняет"
empty-hint:
  en: "Give it one of: {keys}."
  ru: "Укажите хотя бы одно: {keys}."
both-ends:
  en: "an effect takes `top` or `bottom`, not both"
  ru: "в одном эффекте нельзя указать сразу `top` и `bottom`"
both-ends-hint:
  en: "Write an effect for each."
  ru: "Запишите два отдельных эффекта."
