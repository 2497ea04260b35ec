at:
  en: "on which hex"
  ru: "на каком гексе"
build:
  en: "what to build"
  ru: "что строить"
name:
  en: "the new name, in quotes"
  ru: "какое название (его пишут в кавычках)"
adopt:
  en: "which doctrine"
  ru: "какая доктрина"
city:
  en: "which city"
  ru: "какой город"
research:
  en: "which technology"
  ru: "какая технология"
pay:
  en: "how much goes into it"
  ru: "сколько вложить"
design:
  en: "the squad's design or equipment"
  ru: "какого типа отряд или какое у него снаряжение"
duty:
  en: "what the squad is to do"
  ru: "что делать отряду"
cast:
  en: "which miracle"
  ru: "какое чудо"
squad:
  en: "which squad"
  ru: "какой отряд"
attack:
  en: "how the points divide between Attack and Defence"
  ru: "сколько очков в Атаку и сколько в Защиту"
amount:
  en: "how much"
  ru: "сколько"
gain:
  en: "which points to gain"
  ru: "какие очки получить"
choice:
  en: "which option"
  ru: "какой вариант выбран"
custom:
  en: "what the order is"
  ru: "в чём состоит приказ"
rename:
  en: "which city"
  ru: "какой город"
empire:
  en: "which empire"
  ru: "какая империя"
hunt:
  en: "which empire"
  ru: "какая империя"
access:
  en: "which empire"
  ru: "какая империя"
declare-war:
  en: "which empire"
  ru: "какая империя"
offer-peace:
  en: "which empire"
  ru: "какая империя"
give:
  en: "which empire"
  ru: "какая империя"
item:
  en: "which thing"
  ru: "что именно"
squads:
  en: "how many squads"
  ru: "сколько отрядов"
kept:
  en: "whether it is a new squad or a kept one"
  ru: "новый это отряд или сохранённый"
shares:
  en: "whether each squad claims all the hexes"
  ru: "каждый ли отряд идёт на все гексы"
carried:
  en: "whether the replaced order's city and payment go too"
  ru: "отменяются ли город и оплата прежнего приказа"
replaced:
  en: "which order it replaces"
  ru: "какой приказ заменяется"
