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
option-no-player:
  en: "not a player"
  ru: "не игрок"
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
counts:
  en: "New messages: {fresh}, of which {talk} only talk. Read before: {known}."
  ru: "Новых сообщений: {fresh}, из них просто разговоров: {talk}. Прочитано раньше: {known}."
older:
  en: "{count} from before {day} {count:was|were} not read; `--since DATE` reads them."
  ru: "Сообщения до {day} ({count}) пропущены; прочитать их поможет `--since ДАТА`."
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
questions-left:
  en: "These messages are not filed. Run `underhive review` at a terminal, or add `--answer {mark}=TEXT`, with an option, `skip`, or the message in clearer words."
  ru: "Эти сообщения не записаны. Запустите `underhive review` в терминале или добавьте `--answer {mark}=ТЕКСТ`: вариант, `пропустить` или то же сообщение понятными словами."
later:
  en: "{count} {count:question is|questions are} left for later. `underhive review` opens them again."
  ru: "Отложено вопросов: {count}. Вернуться к ним можно командой `underhive review`."
taken-back:
  en: "Taken out of the week"
  ru: "Убрано из недели"
entered:
  en: "{gang}: the figures include the upkeep of week {week}."
  ru: "{gang}: в цифрах учтены итоги недели {week}."
none-entered:
  en: "{gang}: the figures include no new upkeep."
  ru: "{gang}: новые итоги в цифрах не учтены."
assumed:
  en: "This is assumed, and the player will be told."
  ru: "Это предположение, игроку о нём сообщат."
