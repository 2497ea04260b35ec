talk:
  en: "Talk"
  ru: "Разговоры"
questions:
  en: "Questions to you"
  ru: "Вопросы к вам"
sent:
  en: "{day:date} {time}"
  ru: "{day:date} {time}"
only-talk:
  en: "talk"
  ru: "просто текст"
unread:
  en: "not read: does it change anything?"
  ru: "не прочитано: это что-то меняет?"
key-accept:
  en: "accept"
  ru: "принять"
key-tick:
  en: "tick"
  ru: "отметка"
key-slot:
  en: "change a part"
  ru: "заменить часть"
key-retype:
  en: "retype"
  ru: "переписать"
key-talk:
  en: "only talk"
  ru: "просто текст"
key-joining:
  en: "adds/replaces"
  ru: "дополняет/заменяет"
key-reply:
  en: "reply"
  ru: "ответить"
key-later:
  en: "later"
  ru: "потом"
key-back:
  en: "back"
  ru: "назад"
key-forward:
  en: "next"
  ru: "вперёд"
key-undo:
  en: "undo"
  ru: "отменить"
key-close:
  en: "quit"
  ru: "выйти"
still-open:
  en: "A line with ? is still open. Choose its reading, press N if there is nothing to file, or Tab to leave it for later."
  ru: "Строка со знаком ? ещё открыта. Выберите прочтение, нажмите N, если записывать нечего, или Tab, чтобы отложить."
nothing-to-tick:
  en: "There is nothing here that can be filed. Choose a reading with a digit or S, or retype the line with R."
  ru: "Здесь пока нечего отметить. Выберите прочтение цифрой или клавишей S либо перепишите строку клавишей R."
no-list:
  en: "There is no list for this. Retype the line with R."
  ru: "Для этого нет списка. Перепишите строку клавишей R."
undone:
  en: "The last decision is taken back."
  ru: "Последнее решение отменено."
nothing-to-undo:
  en: "There is no decision to take back."
  ru: "Отменять нечего."
which-slot:
  en: "Which part?"
  ru: "Что изменить?"
slot:
  en: "{slot:.slot}: {shown}"
  ru: "{slot:.slot}: {shown}"
choose:
  en: "Choose {slot:.slot}"
  ru: "Выберите, {slot:.slot}"
narrow:
  en: "Type to narrow the list"
  ru: "Начните вводить, чтобы сузить список"
prompt-keys:
  en: "Enter takes it. Esc goes back."
  ru: "Enter — взять. Esc — вернуться."
nothing-to-retype:
  en: "Move to a line of the message to retype it."
  ru: "Чтобы переписать строку, сначала перейдите на неё."
retype:
  en: "In place of \"{text}\":"
  ru: "Вместо «{text}»:"
not-read:
  en: "This cannot be filed yet. Change it, or go back with Esc."
  ru: "Пока это нельзя записать. Исправьте или вернитесь клавишей Esc."
write-reply:
  en: "Your reply to \"{text}\", for the report:"
  ru: "Ваш ответ на «{text}», для отчёта:"
reply:
  en: "Question ({who}): {question} Answer: {reply}"
  ru: "Вопрос ({who}): {question} Ответ: {reply}"
open-cards:
  en: "Open cards"
  ru: "Открытые карточки"
how-to-answer:
  en: "Run this at a terminal, or add `--answer {id}=yes` to accept a card as it is ticked. A line's id takes `yes`, a number, `skip` or clearer words."
  ru: "Запустите это в терминале или добавьте `--answer {id}=да`, чтобы принять карточку по отметкам. Для отдельной строки подойдёт `да`, номер, `пропустить` или те же слова яснее."
none-open:
  en: "No card is open."
  ru: "Открытых карточек нет."
offer:
  en: "Review them first? No closes the {.period} without them."
  ru: "Сначала разобрать их? Если нет, итоги будут подведены без них."
needless:
  en: "Settled already, so the answer changed nothing: {ids}."
  ru: "Эти вопросы уже решены, ответ на них ничего не изменил: {ids}."
bad-ledger:
  en: "this line is not a message of the ledger"
  ru: "эта строка не похожа на запись о сообщении"
bad-ledger-hint:
  en: "Restore the file from git. After a merge, keep both sides' lines."
  ru: "Восстановите файл из git. После слияния оставьте строки обеих сторон."
bad-local:
  en: "one of this computer's own files is damaged: {paths}"
  ru: "повреждён один из рабочих файлов на этом компьютере: {paths}"
bad-local-hint:
  en: "Delete both, and import the open messages again. What is filed stays."
  ru: "Удалите оба и импортируйте неразобранные сообщения снова. Записанное останется."
count:
  en: "{number}/{count}, {open} open"
  ru: "{number}/{count}, открыто {open}"
open:
  en: "{title}"
  ru: "{title}"
settled:
  en: "settled · {title}"
  ru: "разобрано · {title}"
listed:
  en: "{title} · R makes a line count, W replies to it"
  ru: "{title} · R — записать строку, W — ответить"
foreign:
  en: "does not count"
  ru: "не учитывается"
asked:
  en: "Questions to you with no reply: {count}. In `{game} review`, W answers one in the report."
  ru: "Вопросов к вам без ответа: {count}. В `{game} review` клавиша W добавит ответ в отчёт."
no-joining:
  en: "This card has no later post that could add or replace."
  ru: "На этой карточке нет второго сообщения, которое дополняло бы или заменяло первое."
left-out:
  en: "left out"
  ru: "не записывается"
