challenge:
  en: "Challenge"
  ru: "Бросить вызов"
withdraw:
  en: "Withdraw a challenge"
  ru: "Отозвать вызов"
concede:
  en: "Concede without a game"
  ru: "Уступить без боя"
report:
  en: "Report a battle"
  ru: "Отчёт о бое"
move:
  en: "Challenge, withdraw or concede"
  ru: "Бросить вызов, отозвать или уступить"
choose:
  en: "Choose…"
  ru: "Выберите…"
land:
  en: "{stake:@stake} — {gang:@gang}"
  ru: "{stake:@stake} — {gang:@gang}"
neutral:
  en: "{stake:@stake}"
  ru: "{stake:@stake}"
rescue:
  en: "The rescue of {stake:@stake} — {gang:@gang}"
  ru: "Спасение ({stake:@stake}) — {gang:@gang}"
rival:
  en: "Opponent"
  ru: "Противник"
no-battle:
  en: "No battle, only new figures"
  ru: "Без боя, только новые цифры"
date:
  en: "Day of the battle"
  ru: "День боя"
game:
  en: "Game that day"
  ru: "Игра за день"
stake:
  en: "Stake"
  ru: "Ставка"
no-stake:
  en: "No stake"
  ru: "Без ставки"
winner:
  en: "Result"
  ru: "Исход"
we-won:
  en: "We won"
  ru: "Мы победили"
they-won:
  en: "We lost"
  ru: "Мы проиграли"
draw:
  en: "A draw"
  ru: "Ничья"
rating:
  en: "Rating"
  ru: "Рейтинг"
wealth:
  en: "Wealth"
  ru: "Богатство"
credits:
  en: "Credits"
  ru: "Кредиты"
reputation:
  en: "Reputation"
  ru: "Репутация"
figures-hint:
  en: "A battle needs all four, as on YakTribe after it, or the roster sent as a file. Leave new land out of your reputation until an upkeep tells you to add it."
  ru: "Для боя нужны все четыре числа с YakTribe после игры или ростер файлом. Бонус новой территории не прибавляйте к репутации, пока она не попадёт в итоги недели."
entered:
  en: "Is the upkeep in these figures?"
  ru: "Итоги прошлых недель уже внесены?"
entered-through:
  en: "Yes, through week {week}"
  ru: "Да, по неделю {week} включительно"
not-entered:
  en: "No, week {week} is not entered"
  ru: "Нет, неделя {week} не внесена"
out-of-action:
  en: "Enemies out of action"
  ru: "Врагов выведено из строя"
killed:
  en: "Enemies killed"
  ru: "Врагов убито"
recovered:
  en: "Back from Recovery"
  ru: "Вернулись из Recovery"
recovery:
  en: "Into Recovery"
  ru: "Ушли в Recovery"
maimed:
  en: "Maimed"
  ru: "Получили увечье"
dead:
  en: "Dead"
  ru: "Погибли"
dismissed:
  en: "Dismissed"
  ru: "Уволены"
captured:
  en: "Enemies that we captured"
  ru: "Кого мы взяли в плен"
lost:
  en: "Ours taken captive"
  ru: "Кто из наших попал в плен"
name:
  en: "The fighter's name"
  ru: "Имя бойца"
message:
  en: "Your message will appear here"
  ru: "Здесь появится сообщение"
copy:
  en: "Copy"
  ru: "Скопировать"
copied:
  en: "Copied. Now send it to the club's chat."
  ru: "Скопировано. Отправьте в чат клуба."
not-copied:
  en: "Select the message and copy it by hand."
  ru: "Выделите сообщение и скопируйте вручную."
