empire:
  en: empire
  ru: империя
god:
  en: god or empire
  ru: бог или империя
city:
  en: city
  ru: город
squad:
  en: squad
  ru: отряд
design:
  en: squad design
  ru: тип отряда
technology:
  en: technology
  ru: технология
annex:
  en: annex
  ru: пристройка
structure:
  en: structure
  ru: структура
building:
  en: annex or structure
  ru: пристройка или структура
doctrine:
  en: doctrine
  ru: доктрина
equipment:
  en: equipment
  ru: снаряжение
miracle:
  en: miracle
  ru: чудо
deposit:
  en: deposit
  ru: месторождение
domain:
  en: domain
  ru: домен
event:
  en: event
  ru: событие
option:
  en: option
  ru: вариант
item:
  en: thing in the rules
  ru: объект правил
action:
  en: "action"
  ru: "действие"
pact:
  en: "pact"
  ru: "договор"
