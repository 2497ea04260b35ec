challenge:
  en: "Challenge"
  ru: "Бросить вызов"
withdraw:
  en: "Withdraw a challenge"
  ru: "Отозвать вызов"
concede:
  en: "Concede without a game"
  ru: "Уступить без боя"
move:
  en: "Challenge, withdraw or concede"
  ru: "Бросить вызов, отозвать или уступить"
choose:
  en: "Choose…"
  ru: "Выберите…"
land:
  en: "{stake:@stake}"
  ru: "{stake:@stake}"
rescue:
  en: "The rescue of {stake:@stake}"
  ru: "Спасение ({stake:@stake})"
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
captured:
  en: "Enemies that we captured"
  ru: "Кого мы взяли в плен"
copy:
  en: "Copy"
  ru: "Скопировать"
copied:
  en: "Copied. Now send it to the club's chat."
  ru: "Скопировано. Отправьте в чат клуба."
not-copied:
  en: "Select the message and copy it by hand."
  ru: "Выделите сообщение и скопируйте вручную."
report:
  en: "Report a battle"
  ru: "Отчёт о бое"
third:
  en: "A third gang"
  ru: "Третья банда"
no-third:
  en: "None"
  ru: "Не было"
winner:
  en: "Winner"
  ru: "Кто победил"
challenged:
  en: "challenge"
  ru: "вызов"
closed-stake:
  en: "As the board stood when this page was made, these gangs may not play for neutral land: one of them needs a claim on it, and none may have a challenge waiting (C7)."
  ru: "На момент обновления сайта этим бандам нельзя играть за ничейную территорию: нужна заявка хотя бы от одной, и ни у кого не должно быть входящих вызовов (C7)."
changed-since:
  en: "That has changed since, in the chat"
  ru: "С тех пор это изменилось, всё есть в чате"
figures:
  en: "On YakTribe after the game"
  ru: "Цифры с YakTribe после игры"
figures-hint:
  en: "Leave new land out of your reputation until an upkeep tells you to add it."
  ru: "Бонус новой территории не прибавляйте к репутации, пока он не попадёт в итоги недели."
roster:
  en: "I will send the roster as a file instead"
  ru: "Вместо цифр пришлю ростер файлом"
fighters:
  en: "Our fighters"
  ru: "Наши бойцы"
unharmed:
  en: "—"
  ru: "—"
recovered:
  en: "Back from Recovery"
  ru: "Вернулся из Recovery"
recovery:
  en: "Into Recovery"
  ru: "В Recovery"
maimed:
  en: "Maimed"
  ru: "Увечье"
dead:
  en: "Dead"
  ru: "Погиб"
dismissed:
  en: "Dismissed"
  ru: "Уволен"
lost-rival:
  en: "Taken captive"
  ru: "В плену"
lost-third:
  en: "Held by 3rd gang"
  ru: "В плену у 3-й банды"
lost:
  en: "Ours taken captive"
  ru: "Кто из наших в плену"
recruit:
  en: "A new recruit, not listed here"
  ru: "Новый боец, которого нет в списке"
name:
  en: "Name"
  ru: "Имя"
name-taken:
  en: "A fighter has this name already. Add a number to it, as in “Rusk II”."
  ru: "Боец с таким именем уже есть. Добавьте номер, например «Лом II»."
role:
  en: "Role"
  ru: "Роль"
cost:
  en: "Cost"
  ru: "Цена"
fate:
  en: "In this battle"
  ru: "Что с ним стало"
captured-hint:
  en: "If your captive is not listed, your opponent reports it, as a new recruit who was taken."
  ru: "Если пленного нет в списке, о нём напишет противник: как о новом бойце, попавшем в плен."
story:
  en: "A few words for the chronicle, if you like"
  ru: "Пара слов для летописи, если хотите"
message:
  en: "Your message will appear here once the form is complete"
  ru: "Здесь появится сообщение, когда форма будет заполнена"
too-little:
  en: "There is nothing to send yet."
  ru: "Пока нечего отправлять."
clear:
  en: "Start again"
  ru: "Начать заново"
