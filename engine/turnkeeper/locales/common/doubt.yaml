unread:
  en: "These words are not read. Do they change anything?"
  ru: "Эти слова не прочитаны. Они что-нибудь меняют?"
unused:
  en: "Not used: {words}."
  ru: "Не учтено: {words}."
lacks:
  en: "It does not say {slot:.slot}."
  ru: "Не сказано, {slot:.slot}."
which:
  en: "It can be read in several ways."
  ru: "Это можно понять по-разному."
guessed:
  en: "Part of this reading is inferred: the line does not say it outright."
  ru: "Часть этого прочтения додумана: прямо так в строке не сказано."
unsure-words:
  en: "Read by a guess: {words}."
  ru: "Прочитано по догадке: {words}."
quotation:
  en: "This may be a quotation. Are these the sender's own words?"
  ru: "Возможно, это цитата. Это слова самого автора?"
edited:
  en: "The message was edited after it was filed. Take the new wording?"
  ru: "Сообщение изменили уже после записи. Взять новый текст?"
beside:
  en: "The message was edited, but what its first wording filed stays: change that by hand. Tick the message only to file the new wording as well."
  ru: "Сообщение изменили, но записанное по прежнему тексту остаётся: это нужно править вручную. Отметьте сообщение, только чтобы записать ещё и новый текст."
again:
  en: "The same words were read in an earlier {.period}. Tick the message only if it is new."
  ru: "Те же слова уже были прочитаны раньше. Отметьте сообщение, только если оно новое."
account:
  en: "It comes from another account than this player's. Tick it only if it is theirs."
  ru: "Оно пришло не с того аккаунта, с которого пишет этот игрок. Отметьте, только если это он."
header:
  en: "This may be part of the message above, and not this author's own. Tick it only if it is theirs."
  ru: "Возможно, это часть сообщения выше, а не слова этого автора. Отметьте, только если писал он."
page:
  en: "The page was cut at the players' names. Is all of this one post, and this author's?"
  ru: "Страница разрезана по именам игроков. Это одно сообщение, и именно этого автора?"
cue:
  en: "Words in it or above it, such as \"if\" or \"not\", leave open whether it is meant."
  ru: "Слова в строке или над ней, вроде «если» или «не», оставляют сомнение, что это всерьёз."
deadline:
  en: "It came after the deadline. Which turn is it for?"
  ru: "Сообщение пришло после срока. К какому ходу его отнести?"
other-side:
  en: "It reports for another gang, or takes a battle back. One side cannot do that alone."
  ru: "Здесь отчёт за другую банду или отмена боя. Одной стороны для этого мало."
closed-week:
  en: "It belongs to a closed week. If it counts, the weeks since are resolved again."
  ru: "Это относится к закрытой неделе. Если засчитать, недели с тех пор будут пересчитаны."
disputed:
  en: "The opponent disputes this battle."
  ru: "Соперник оспаривает этот бой."
