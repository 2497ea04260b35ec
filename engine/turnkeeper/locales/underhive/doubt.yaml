sender:
  en: "Whose message is this? To know a name next time, add it with `gang alias`."
  ru: "Чьё это сообщение? Чтобы имя узнавалось и дальше, добавьте его командой `gang alias`."
gang:
  en: "Which of the player's gangs is it?"
  ru: "О какой из банд игрока речь?"
gangs:
  en: "It has figures of several gangs. Each needs a message of its own."
  ru: "Здесь цифры нескольких банд. Для каждой нужно своё сообщение."
opponent:
  en: "Which gang was the opponent?"
  ru: "Какая банда была противником?"
others:
  en: "Who played? The sender's own gang and each opponent must be clear."
  ru: "Кто играл? Должно быть ясно, какая банда у автора и кто её противники."
stake:
  en: "Which stake is meant in \"{words}\"?"
  ru: "О какой ставке речь: «{words}»?"
no-stake:
  en: "\"{words}\" names no one stake of this campaign."
  ru: "Не удалось найти ставку в этой кампании: «{words}»."
holder:
  en: "In \"{words}\", the gang and the stake do not go together."
  ru: "Банда и ставка не сходятся: «{words}»."
no-challenge:
  en: "The sender has no such challenge: \"{words}\"."
  ru: "У автора нет такого вызова: «{words}»."
winner:
  en: "Who won?"
  ru: "Кто победил?"
disagrees:
  en: "It differs from the battle as filed: \"{words}\". If it is right, amend that with `entries`."
  ru: "Это расходится с записанным боем: «{words}». Если сообщение верно, исправьте запись командой `entries`."
day:
  en: "On which day was the game (\"{words}\")?"
  ru: "В какой день был бой («{words}»)?"
games:
  en: "It tells of several games. Each needs a message of its own."
  ru: "Здесь несколько боёв. Для каждого нужно своё сообщение."
game-number:
  en: "These gangs played several games that day. Send it again with the game's number."
  ru: "В тот день эти банды сыграли несколько боёв. Пришлите отчёт ещё раз с номером боя."
departed:
  en: "It names a gang that has left the campaign. Enter it with a command."
  ru: "Здесь названа банда, которая вышла из кампании. Внесите это командой."
which-game:
  en: "Which day's game are these figures for?"
  ru: "К бою какого дня относятся эти цифры?"
belongs:
  en: "The gang owes a battle's report. Are these figures that report?"
  ru: "Банда ещё не отчиталась о бое. Эти цифры и есть её отчёт?"
changed:
  en: "Do these figures replace those that the gang gave for this battle?"
  ru: "Эти цифры заменяют те, что банда уже прислала за этот бой?"
gone:
  en: "It adds to a battle that is not in the open week: one that was refused, removed or closed."
  ru: "Это дополнение к бою, которого нет в открытой неделе: он не принят, удалён или уже закрыт."
number:
  en: "What does \"{words}\" stand for?"
  ru: "Что означает «{words}»?"
figure:
  en: "Which figure is {words}?"
  ru: "К чему относится число {words}?"
total:
  en: "Is \"{words}\" the new total, and not a change?"
  ru: "«{words}» — это новое значение, а не прибавка или трата?"
whose:
  en: "Whose is \"{words}\"?"
  ru: "К какой банде относится «{words}»?"
losses:
  en: "\"{words}\" seems to count the gang's own losses. Those are reported by name."
  ru: "Похоже, «{words}» — это собственные потери банды. Их нужно назвать поимённо."
fighter:
  en: "Which fighter, and what befell them: \"{words}\"?"
  ru: "О каком бойце речь и что с ним стало: «{words}»?"
captor:
  en: "Which gang took the captive: \"{words}\"?"
  ru: "Какая банда взяла пленного: «{words}»?"
enemy:
  en: "It tells what befell another gang's fighter ({words}). File that as told?"
  ru: "Здесь сказано, что стало с чужим бойцом ({words}). Так и записать?"
captive:
  en: "Which captive is meant?"
  ru: "О каком пленном речь?"
action:
  en: "What is done with the captive?"
  ru: "Что делают с пленным?"
ransom:
  en: "A ransom or an exchange needs both players' word. Enter it with `captive ransom NAME CREDITS`, then answer `skip`."
  ru: "Для выкупа или обмена нужно согласие обоих игроков. Внесите его командой `captive ransom ИМЯ КРЕДИТЫ`, а здесь ответьте `пропустить`."
bargain:
  en: "\"{words}\" may name a price, but a concession has none. File it as a plain concession?"
  ru: "Возможно, в «{words}» названа цена, а без боя уступают даром. Записать без цены?"
which-week:
  en: "Up to which week is the upkeep entered: \"{words}\"?"
  ru: "По какую неделю внесены итоги: «{words}»?"
unstaked:
  en: "No stake is named, but these gangs had a challenge or claim to play. What was the game for?"
  ru: "Ставка не названа, а у этих банд есть несыгранный вызов. За что играли?"
refused:
  en: "The game is not recorded, as the rules refuse it. Enter what they lack and read the chat again, or reword the report."
  ru: "Бой не записан: его не принимают правила. Внесите то, чего им не хватает, и прочитайте чат снова либо перепишите отчёт."
premature:
  en: "The rules refuse it so far: {why}. Settle question {words} first, as that may be the cause."
  ru: "Правила этого пока не принимают: {why}. Сначала ответьте на вопрос {words}: возможно, дело в нём."
overdue:
  en: "It was unread or unsettled when its week closed. File it now, as a late entry?"
  ru: "Когда закрывали неделю, это сообщение не было прочитано или осталось без ответа. Записать его теперь, с опозданием?"
dice:
  en: "How many dice?"
  ru: "Сколько кубов?"
suit:
  en: "Which suit?"
  ru: "Какая масть?"
name:
  en: "Nobody here is called \"{words}\". File the rest?"
  ru: "В кампании нет никого по имени «{words}». Записать остальное?"
meant:
  en: "Is \"{words}\" meant as an entry, here and now?"
  ru: "«{words}» — это всерьёз и уже сейчас?"
words:
  en: "\"{words}\" may be an entry, but was not understood. Pass over these words?"
  ru: "Возможно, «{words}» — это запись, но разобрать её не удалось. Оставить эти слова без внимания?"
correction:
  en: "\"{words}\" may change or take back what was said before it. Does that stand as it was?"
  ru: "Возможно, «{words}» меняет или отменяет сказанное раньше. Оставить всё как было?"
reply:
  en: "It may answer \"{words}\", and so be an entry. Pass over it?"
  ru: "Возможно, это ответ на «{words}», и его нужно записать. Оставить его без внимания?"
replaces:
  en: "Does it replace the player's last challenge?"
  ru: "Этот вызов заменяет предыдущий?"
filed:
  en: "It corrects an entry that was read before. Amend that with `entries`."
  ru: "Это поправка к записи, прочитанной раньше. Исправьте её командой `entries`."
edited:
  en: "The message was edited, and its first wording may have been filed. File this one too?"
  ru: "Сообщение изменено, и его прежний текст, возможно, уже записан. Записать и этот?"
again:
  en: "The same words, with no date, were read in another week. File them again?"
  ru: "Те же слова без даты уже были прочитаны на другой неделе. Записать их снова?"
quotation:
  en: "A quotation in it is never closed. Are these the sender's own words?"
  ru: "В сообщении не закрыта цитата. Это слова самого автора?"
long:
  en: "The message is too long to be read with certainty."
  ru: "Сообщение слишком длинное, чтобы разобрать его наверняка."
roster:
  en: "The file \"{words}\" is not in the export, or is no YakTribe roster. Export the chat with its files."
  ru: "Файла «{words}» нет в выгрузке, или это не ростер YakTribe. Выгрузите чат вместе с файлами."
after-game:
  en: "It both reports a game and gives up a stake. Which was it?"
  ru: "Здесь и отчёт о бое, и сдача без боя. Что из этого верно?"
