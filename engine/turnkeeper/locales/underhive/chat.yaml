challenge:
  en: "Challenge from {gang} for {stake}"
  ru: "Вызов от банды {gang}, ставка — {stake}"
withdraw:
  en: "{gang} withdraw their challenge for {stake}"
  ru: "Банда {gang} отзывает вызов, ставка — {stake}"
concede:
  en: "{gang} concede {stake} without a game"
  ru: "Банда {gang} уступает без боя, ставка — {stake}"
concede-to:
  en: "{gang} concede {stake} to {to} without a game"
  ru: "Банда {gang} уступает без боя банде {to}, ставка — {stake}"
sell:
  en: "I sell the captive {captive}"
  ru: "Продаю пленного: {captive}"
free:
  en: "I release the captive {captive}"
  ru: "Отпускаю пленного: {captive}"
work:
  en: "I put the captive {captive} to work"
  ru: "Отправляю на работы пленного: {captive}"
work-in:
  en: "I put the captive {captive} to work in {mine}"
  ru: "Отправляю пленного {captive} на работы: {mine}"
dice:
  en: "Dice for {stake}: {value}"
  ru: "Выбираю кубы: {value}, территория — {stake}"
suit:
  en: "Suit for {stake}: {value:.chat}"
  ru: "Выбираю масть: {value:.chat}, территория — {stake}"
spades:
  en: "spades"
  ru: "пики"
clubs:
  en: "clubs"
  ru: "трефы"
hearts:
  en: "hearts"
  ru: "черви"
diamonds:
  en: "diamonds"
  ru: "бубны"
report:
  en: "Update for {gang}, between battles"
  ru: "Обновление банды {gang}, между боями"
battle:
  en: "Battle report: {gang} against {others}, {date}"
  ru: "Отчёт о бое: {gang} против {others}, {date}"
and:
  en: " and "
  ru: " и "
game:
  en: "Game {number}"
  ru: "Игра {number}"
stake:
  en: "Stake: {stake}"
  ru: "Ставка: {stake}"
friendly:
  en: "No stake"
  ru: "Без ставки"
winner:
  en: "Winner: {gang}"
  ru: "Победитель: {gang}"
draw:
  en: "Result: a draw"
  ru: "Результат: ничья"
rating:
  en: "Rating: {value}"
  ru: "Рейтинг: {value}"
wealth:
  en: "Wealth: {value}"
  ru: "Богатство: {value}"
credits:
  en: "Credits: {value}"
  ru: "Кредиты: {value}"
reputation:
  en: "Reputation: {value}"
  ru: "Репутация: {value}"
entered:
  en: "Upkeep of week {value} entered"
  ru: "Итоги недели {value} внесены"
out-of-action:
  en: "Enemies out of action: {value}"
  ru: "Выведено из строя врагов: {value}"
killed:
  en: "Enemies killed: {value}"
  ru: "Убито врагов: {value}"
recovery:
  en: "In Recovery: {fighter}"
  ru: "В Recovery: {fighter}"
recovered:
  en: "Back from Recovery: {fighter}"
  ru: "Из Recovery: {fighter}"
maimed:
  en: "Maimed: {fighter}"
  ru: "Покалечен: {fighter}"
dead:
  en: "Dead: {fighter}"
  ru: "Погиб: {fighter}"
dismissed:
  en: "Dismissed: {fighter}"
  ru: "Уволен: {fighter}"
captured:
  en: "We captured: {fighter}"
  ru: "Взят в плен: {fighter}"
lost:
  en: "Taken captive: {fighter}"
  ru: "Попал в плен: {fighter}"
lost-to:
  en: "Taken captive: {fighter}, by {gang}"
  ru: "Попал в плен: {fighter}, у банды {gang}"
territories:
  en: "Territories: {names}"
  ru: "Территории: {names}"
unexplored:
  en: "an unexplored territory"
  ru: "неразведанная территория"
quoted:
  en: "“{name}”"
  ru: "«{name}»"
