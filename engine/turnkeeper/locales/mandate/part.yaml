city:
  en: a city
  ru: город
squad:
  en: a squad
  ru: отряд
empire:
  en: an empire
  ru: империя
at:
  en: a hex
  ru: гекс
amount:
  en: an amount
  ru: сумма
gain:
  en: the points to gain
  ru: какие очки получить
into:
  en: what the points go into
  ru: куда вложить очки
when:
  en: a condition
  ru: условие
roll:
  en: a roll
  ru: бросок
value:
  en: its result
  ru: результат броска
item:
  en: the thing chosen
  ru: что выбрано
attack:
  en: attack
  ru: атака
defence:
  en: defence
  ru: защита
expand:
  en: expansion
  ru: экспансия
brighten:
  en: brightening
  ru: осветление
hunt:
  en: hunting
  ru: охота
duty:
  en: duty
  ru: служба
choice:
  en: choice
  ru: выбор
vote:
  en: vote
  ru: голос
pay:
  en: a payment
  ru: оплата
substitutes:
  en: the squads that die instead
  ru: какие отряды погибнут взамен
