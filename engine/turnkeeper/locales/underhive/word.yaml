unexplored:
  en: unexplored land
  ru: неразведанная территория
no-stake:
  en: nothing
  ru: нет
pending-land:
  en: a territory yet to be rolled
  ru: ещё не определённая территория
nobody:
  en: nobody
  ru: никого
hunter:
  en: Hunter (profile {profile})
  ru: Hunter (профиль {profile})
some-fighter:
  en: random fighter {number}
  ru: случайный боец {number}
fighter:
  en: Fighter {number}
  ru: Боец {number}
leader:
  en: Leader
  ru: Лидер
champion:
  en: Champion
  ru: Чемпион
ganger:
  en: Ganger
  ru: Гангер
juve:
  en: Juve
  ru: Джув
brute:
  en: Brute
  ru: Брут
beast:
  en: Beast
  ru: Зверь
hanger-on:
  en: Hanger-on
  ru: Прихлебатель
hired:
  en: Hired gun
  ru: Наёмник
alive:
  en: fit
  ru: в строю
recovery:
  en: in Recovery
  ru: в Recovery
dead:
  en: dead
  ru: погиб
spades:
  en: spades
  ru: пики
clubs:
  en: clubs
  ru: трефы
jack:
  en: jack
  ru: валет
queen:
  en: queen
  ru: дама
king:
  en: king
  ru: король
ace:
  en: ace
  ru: туз
hearts:
  en: hearts
  ru: "черви"
diamonds:
  en: diamonds
  ru: бубны
winner:
  en: the winner
  ru: победитель
stake:
  en: the stake
  ru: ставка
figures:
  en: a gang's report
  ru: данные банды
true:
  en: "yes"
  ru: да
false:
  en: "no"
  ru: нет
draw:
  en: "a draw"
  ru: "ничья"
day:
  en: "{date:date}"
  ru: "{date:date}"
quoted:
  en: "{name}"
  ru: "«{name}»"
for-land:
  en: "for {name}"
  ru: "за территорию «{name}»"
for-captive:
  en: "to rescue {name}"
  ru: "на спасение ({name})"
for-unexplored:
  en: "for unexplored land"
  ru: "за неразведанную территорию"
new-juve:
  en: "Juve"
  ru: "джув"
new-ganger:
  en: "Ganger"
  ru: "гангер"
