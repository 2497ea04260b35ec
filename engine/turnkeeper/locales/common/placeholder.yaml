amount:
  en: AMOUNT
  ru: СКОЛЬКО
attacker:
  en: ATTACKER
  ru: АТАКУЮЩИЙ
c:
  en: C
  ru: К
captive:
  en: CAPTIVE
  ru: ПЛЕННЫЙ
city:
  en: CITY
  ru: ГОРОД
cost:
  en: COST
  ru: ЦЕНА
credits:
  en: CREDITS
  ru: КРЕДИТЫ
date:
  en: DATE
  ru: ДАТА
defenders:
  en: DEFENDERS
  ru: ЗАЩИТНИКИ
dice:
  en: DICE
  ru: КУБИКИ
dir:
  en: DIR
  ru: ПАПКА
domain:
  en: DOMAIN
  ru: ДОМЕН
effects:
  en: EFFECTS
  ru: ЭФФЕКТЫ
empire:
  en: EMPIRE
  ru: ИМПЕРИЯ
event:
  en: EVENT
  ru: СОБЫТИЕ
faces:
  en: FACES
  ru: ГРАНИ
fighter:
  en: FIGHTER
  ru: БОЕЦ
file:
  en: FILE
  ru: ФАЙЛ
gang:
  en: GANG
  ru: БАНДА
hex:
  en: HEX
  ru: ГЕКС
id:
  en: ID
  ru: КОД
key:
  en: KEY
  ru: КЛЮЧ
label:
  en: LABEL
  ru: МЕТКА
letter:
  en: LETTER
  ru: БУКВА
miracle:
  en: MIRACLE
  ru: ЧУДО
name:
  en: NAME
  ru: ИМЯ
number:
  en: NUMBER
  ru: НОМЕР
obstacles:
  en: OBSTACLES
  ru: ПРЕПЯТСТВИЯ
owed:
  en: OWED
  ru: ДОЛГ
path:
  en: PATH
  ru: ПУТЬ
prices:
  en: PRICES
  ru: ЦЕНЫ
r:
  en: R
  ru: Р
reason:
  en: REASON
  ru: ПРИЧИНА
rep:
  en: REP
  ru: РЕП
rev:
  en: REV
  ru: РЕВИЗИЯ
role:
  en: ROLE
  ru: РОЛЬ
round:
  en: ROUND
  ru: РАУНД
size:
  en: SIZE
  ru: РАЗМЕР
stake:
  en: STAKE
  ru: СТАВКА
territory:
  en: TERRITORY
  ru: ТЕРРИТОРИЯ
text:
  en: TEXT
  ru: ТЕКСТ
to:
  en: TO
  ru: КОМУ
url:
  en: URL
  ru: АДРЕС
value:
  en: VALUE
  ru: ЗНАЧЕНИЕ
w:
  en: W
  ru: Б
week:
  en: WEEK
  ru: НЕДЕЛЯ
what:
  en: WHAT
  ru: ЧТО
when:
  en: WHEN
  ru: КОГДА
word:
  en: WORD
  ru: СЛОВО
words:
  en: WORDS
  ru: СЛОВА
