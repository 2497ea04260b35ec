left:
  en: "{count} {count:message|messages} of {.period} {number} {count:is|are} not settled, and would be left out"
  ru: "{.period} {number}: остались неразобранные сообщения ({count}), они не будут учтены"
left-hint:
  en: "Run `{game} review`."
  ru: "Запустите `{game} review`."
bad-answer:
  en: "\"{text}\" does not answer question {id}: it is not one of the options, `skip`, or words that can be filed"
  ru: "«{text}» — не ответ на вопрос {id}: это не один из вариантов, не `пропустить` и не слова, которые можно записать"
changed:
  en: "question {id} reads otherwise after the other answers, so its answer was not taken"
  ru: "после других ответов вопрос {id} читается иначе, поэтому ответ на него не принят"
changed-hint:
  en: "Look at it again, and then answer."
  ru: "Посмотрите на него ещё раз и ответьте заново."
bare-no:
  en: "\"{text}\" does not say what to file instead, for question {id}"
  ru: "из ответа «{text}» на вопрос {id} неясно, что записать"
bare-no-hint:
  en: "Write it in clearer words, or `skip` to drop it."
  ru: "Перепишите понятными словами или ответьте `пропустить`, чтобы отбросить."
no-question:
  en: "there is no question {text}"
  ru: "вопроса {text} нет"
no-question-hint:
  en: "`{game} review` shows those that are left."
  ru: "Оставшиеся вопросы покажет `{game} review`."
absent:
  en: "{count} open {count:message has|messages have} no text on this computer"
  ru: "на этом компьютере нет текста неразобранных сообщений ({count})"
absent-hint:
  en: "Import the export that has them here."
  ru: "Импортируйте здесь выгрузку, в которой они есть."
vanished:
  en: "the message of {when} from {author} was filed, and is not in this export"
  ru: "сообщение от {when} ({author}) записано, но в этой выгрузке его нет"
vanished-hint:
  en: "It still counts. If the player took it back, take its tick off in `{game} review`, or amend the file."
  ru: "Оно остаётся в силе. Если игрок от него отказался, снимите отметку в `{game} review` или исправьте файл."
other-zone:
  en: "this is taken for the message of {when}, exported in another time zone, and is not filed again"
  ru: "это принято за сообщение от {when}, выгруженное в другом часовом поясе, и повторно не записано"
other-zone-hint:
  en: "If it is a new one, import an export that has both."
  ru: "Если оно новое, импортируйте выгрузку, в которой есть оба."
