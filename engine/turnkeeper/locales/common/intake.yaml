left:
  en: "{count} {count:message|messages} of {.period} {number} {count:is|are} not settled, and would be left out"
  ru: "{.period} {number}: остались неразобранные сообщения ({count}), они не будут учтены"
left-hint:
  en: "Run `{game} review`."
  ru: "Запустите `{game} review`."
bad-answer:
  en: "\"{text}\" does not answer question {id}: it is not one of the options, `skip`, or words that can be filed"
  ru: "«{text}» — не ответ на вопрос {id}: это не один из вариантов, не `пропустить` и не слова, которые можно записать"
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
