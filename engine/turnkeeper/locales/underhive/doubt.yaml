sender:
  en: "Whose message is this? To know a name next time, add it with `gang alias`."
  ru: "Чьё это сообщение? Чтобы имя узнавалось и дальше, добавьте его командой `gang alias`."
denied:
  en: "This only adds to the report. To take {name} out, retype the line that named that fighter."
  ru: "Это только дополнит отчёт. Чтобы убрать из него бойца «{name}», перепишите строку, где он назван."
if-not-entered:
  en: "No means that the last week entered is {week}."
  ru: "«Нет» означает, что последней внесена неделя {week}."
upkeep-words:
  en: "The message speaks of the upkeep in words that were not read. Choose what is entered."
  ru: "В сообщении есть слова об итогах, которые не удалось прочитать. Выберите, что внесено."
others:
  en: "Who played? The sender's own gang and each opponent must be clear."
  ru: "Кто играл? Должно быть ясно, какая банда у автора и кто её противники."
game-number:
  en: "These gangs played several games that day. Send it again with the game's number."
  ru: "В тот день эти банды сыграли несколько боёв. Пришлите отчёт ещё раз с номером боя."
gone:
  en: "It adds to a battle that is not in the open week: one that was refused, removed or closed."
  ru: "Это дополнение к бою, которого нет в открытой неделе: он не принят, удалён или уже закрыт."
overdue:
  en: "It was unread or unsettled when its week closed. File it now, as a late entry?"
  ru: "Когда закрывали неделю, это сообщение не было прочитано или осталось без ответа. Записать его теперь, с опозданием?"
long:
  en: "The message is too long to be read with certainty."
  ru: "Сообщение слишком длинное, чтобы разобрать его наверняка."
roster:
  en: "The file \"{words}\" is no YakTribe roster, or is missing. A roster is the JSON file that YakTribe gives, and a chat's export must include its files."
  ru: "Файл «{words}» — не ростер YakTribe, или его нет. Нужен JSON-файл из YakTribe; в выгрузке чата он будет, только если она сделана с файлами."
unread:
  en: "These words are not read. File the rest as it is shown?"
  ru: "Эти слова не прочитаны. Записать остальное как показано?"
holder:
  en: "The gang and the stake do not go together."
  ru: "Банда и ставка не сходятся."
no-challenge:
  en: "The sender has no such challenge."
  ru: "У автора нет такого вызова."
follows:
  en: "The message just above it is no claim."
  ru: "Сообщение прямо перед этим — не заявка."
disagrees:
  en: "It differs from the battle as told before. Change the line that is wrong, or amend the entry with `entries`."
  ru: "Это расходится с тем, что уже сказано о бое. Исправьте неверную строку или саму запись, командой `entries`."
stakes:
  en: "It names several stakes."
  ru: "Здесь названо несколько ставок."
whose:
  en: "It has figures of a gang that is not the sender's or in the battle."
  ru: "Здесь цифры банды, которая не принадлежит автору и не участвовала в бою."
two-figures:
  en: "{figure:.form} is given twice."
  ru: "«{figure:.form}» указано дважды."
unnamed:
  en: "It counts more captives than it names."
  ru: "Пленных здесь больше, чем имён."
leap:
  en: "{figure:.form} was {old}, and is now {new}."
  ru: "«{figure:.form}»: было {old}, стало {new}."
no-battle:
  en: "It tells of casualties, but of no battle."
  ru: "Здесь сказано о потерях, но не о бое."
strange-roster:
  en: "The roster is named \"{name}\", and has none of the gang's fighters. Is it the right file?"
  ru: "Ростер называется «{name}», и в нём нет ни одного бойца этой банды. Это тот файл?"
other-roster:
  en: "The file \"{words}\" is another gang's roster."
  ru: "Файл «{words}» — ростер другой банды."
gain:
  en: "The figure may be a gain or a price, and not the gang's total."
  ru: "Это число может быть прибылью или ценой, а не итогом банды."
future:
  en: "Its day is later than the message."
  ru: "Указанный день позже самого сообщения."
waits:
  en: "It waits for the card \"{text}\" ({author}, {id}), and will be read again after that."
  ru: "Ждёт карточку «{text}» ({author}, {id}) и после неё будет прочитано снова."
games:
  en: "It tells of several games. Retype it with a sentence for each, that names its day, opponent or number."
  ru: "Здесь несколько боёв. Перепишите так, чтобы у каждого было своё предложение с днём, противником или номером боя."
filed:
  en: "It corrects an entry on which later ones may rest. Amend that with `entries`, and then call this talk."
  ru: "Это поправка к записи, на которую могут опираться более поздние. Исправьте её командой `entries`, а это сообщение пропустите."
refused:
  en: "The game is not recorded. Enter what the rules lack, or reword the report."
  ru: "Бой не записан. Внесите то, чего не хватает по правилам, либо перепишите отчёт."
resent:
  en: "It takes the place of the report that this gang sent before."
  ru: "Этот отчёт заменяет тот, что банда прислала раньше."
superseded:
  en: "A later report takes its place."
  ru: "Его заменяет более поздний отчёт."
same-battle:
  en: "It may be the battle of {date:date} again, or a new one."
  ru: "Возможно, это снова бой {date:date}, а возможно, новый."
conflict:
  en: "It is late, and would make a later entry illegal: {entries}. Tick the message to count it and leave that out."
  ru: "Запись запоздала, и из-за неё более поздняя станет незаконной: {entries}. Отметьте сообщение, чтобы засчитать его, а ту убрать."
story-alone:
  en: "It is a story, but this gang has no recent battle for it."
  ru: "Это рассказ о бое, но недавних боёв у банды нет."
name-taken:
  en: "The gang has a fighter called {name} already, whom this one would replace."
  ru: "В банде уже есть боец по имени {name}, и новый займёт его место."
first-fighter:
  en: "The gang's fighters are not listed, so this one would count as its only fighter."
  ru: "Списка бойцов у банды нет, так что этот будет считаться единственным."
