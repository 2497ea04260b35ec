filed:
  en: "Filed"
  ru: "Записано"
to-file:
  en: "To be filed"
  ru: "Будет записано"
refused:
  en: "Refused by the rules: replies to paste"
  ru: "Не принято по правилам: ответы для чата"
reply:
  en: "Not filed. {author}, \"{text}\": {why}."
  ru: "Запись не принята. {author}, «{text}»: {why}."
questions:
  en: "Questions"
  ru: "Вопросы"
waits:
  en: "Waits with it: {text}"
  ru: "Вместе с ним ждёт: {text}"
questions-left:
  en: "These messages are not filed, and will be asked about again. To settle one, add `--answer {mark}=TEXT`, with an option, `skip`, or the message in clearer words."
  ru: "Эти сообщения не записаны, вопросы о них повторятся. Чтобы ответить, добавьте `--answer {mark}=ТЕКСТ`: вариант, `пропустить` или то же сообщение понятными словами."
quotation:
  en: "{source}: \"{text}\""
  ru: "{source}: «{text}»"
line:
  en: "line {number}"
  ru: "строка {number}"
options:
  en: "Answer {options}, or `skip`"
  ru: "Можно ответить: {options} или `пропустить`"
option-yes:
  en: "yes"
  ru: "да"
option-no:
  en: "no"
  ru: "нет"
option-none:
  en: "no stake"
  ru: "без ставки"
option-unexplored:
  en: "unexplored land"
  ru: "неразведанная территория"
option-draw:
  en: "a draw"
  ru: "ничья"
ask-entered:
  en: "To paste: A question from the arbitrator. {player}, is the upkeep of week {week} entered?"
  ru: "Для чата: Вопрос мастера. {player}, итоги недели {week} внесены?"
how-to-answer:
  en: "Enter accepts a card whose lines are all ticked, and leaves any other for next time. Or answer with an option, with `skip` if there is nothing to file, or with the message in clearer words."
  ru: "Enter принимает карточку, если отмечены все её строки, а иначе оставляет на потом. Ещё можно ответить вариантом, словом `пропустить`, если записывать нечего, или переписать сообщение яснее."
prompt:
  en: "Answer"
  ru: "Ответ"
confirm:
  en: "File this?"
  ru: "Записать?"
yes-or-no:
  en: "{question} (yes or no; Enter for {usual})"
  ru: "{question} (да или нет; Enter — {usual})"
stopped:
  en: "Nothing was written."
  ru: "Ничего не записано."
done:
  en: "{count} {count:entry|entries} filed."
  ru: "Добавлено записей: {count}."
counts:
  en: "New messages: {fresh}, of which {talk} only talk. Read before: {known}."
  ru: "Новых сообщений: {fresh}, из них просто разговоров: {talk}. Прочитано раньше: {known}."
older:
  en: "{count} from before {day} {count:was|were} not read; `--since DATE` reads them."
  ru: "Сообщения до {day} ({count}) пропущены; прочитать их поможет `--since ДАТА`."
bad-answer:
  en: "\"{text}\" is not one of the options, `skip` or a message"
  ru: "«{text}» — не один из вариантов, не `пропустить` и не сообщение"
bare-no:
  en: "\"{text}\" does not say what to file instead"
  ru: "из ответа «{text}» неясно, что записать"
bare-no-hint:
  en: "Write the message in clearer words, or `skip` to drop the whole of it."
  ru: "Перепишите сообщение понятными словами или ответьте `пропустить`, чтобы отбросить его целиком."
repeat:
  en: "An answer is kept only once its message is filed. Give these again with the next ones:"
  ru: "Ответ запоминается, только когда сообщение записано. Повторите эти ответы вместе с новыми:"
needless:
  en: "Settled in an earlier run, so the answer changed nothing: {marks}."
  ru: "Эти вопросы решены раньше, ответ на них ничего не изменил: {marks}."
left:
  en: "{count} chat {count:message|messages} of week {number} {count:is|are} not filed: `inbox` has questions left"
  ru: "сообщения из чата за неделю {number} ({count}) не записаны: у `inbox` остались вопросы"
left-hint:
  en: "Run `underhive inbox` again and answer them before the upkeep. If that has run, take it back first with `underhive undo`."
  ru: "Повторите `underhive inbox` и ответьте на них до итогов. Если итоги уже подведены, сначала отмените их: `underhive undo`."
empty:
  en: "no message was found: the file is empty, or has only the chat's own notices"
  ru: "не найдено ни одного сообщения: файл пуст или в нём только служебные строки чата"
empty-hint:
  en: "Export the chat again, or paste the messages into the file and save it."
  ru: "Выгрузите чат заново или вставьте сообщения в файл и сохраните его."
no-chat:
  en: "no message was found: this text names no sender, and has no entry in it"
  ru: "не найдено ни одного сообщения: в этом тексте нет ни отправителей, ни записей"
no-chat-hint:
  en: "Check that it is the chat's export. In a paste, start each message with `Name:`."
  ru: "Проверьте, что это выгрузка чата. Если вставляете вручную, начните каждое сообщение с `Имя:`."
absent:
  en: "{count} {count:message|messages} with a question left {count:is|are} not in this export"
  ru: "в этой выгрузке нет сообщений, о которых остались вопросы ({count})"
absent-hint:
  en: "Unless the players have deleted or edited them, export the whole week and read that."
  ru: "Если игроки их не удалили и не изменили, выгрузите всю неделю и прочитайте её."
vanished:
  en: "the message that gave entry {number} seems to have been deleted or edited since"
  ru: "похоже, сообщение, из которого взята запись {number}, удалено или изменено"
vanished-hint:
  en: "The entry still counts. If the player took it back, run `underhive entries {number} --remove`."
  ru: "Запись остаётся в силе. Если игрок от неё отказался, выполните `underhive entries {number} --remove`."
close-anyway:
  en: "Close the week without them?"
  ru: "Закрыть неделю без них?"
no-question:
  en: "there is no question {text}"
  ru: "вопроса {text} нет"
no-question-hint:
  en: "Run the command without `--answer` to see the questions that are left."
  ru: "Запустите команду без `--answer`, и она покажет оставшиеся вопросы."
bad-marks:
  en: "this line is not a day with the marks of its messages"
  ru: "эта строка должна содержать день и метки его сообщений"
bad-marks-hint:
  en: "Restore the file from git. After a merge, keep both sides' lines."
  ru: "Восстановите файл из git. После слияния оставьте строки обеих сторон."
option-spades:
  en: "spades"
  ru: "пики"
option-clubs:
  en: "clubs"
  ru: "трефы"
option-hearts:
  en: "hearts"
  ru: "черви"
option-diamonds:
  en: "diamonds"
  ru: "бубны"
talk:
  en: "Talk"
  ru: "Разговоры"
left-out:
  en: "Left out, as they had no tick"
  ru: "Пропущено: без отметки"
unconfirmed:
  en: "Unconfirmed: this is the reader's guess."
  ru: "Не подтверждено: это догадка программы."
cancel:
  en: "Take back: {text}"
  ru: "Отменить: {text}"
