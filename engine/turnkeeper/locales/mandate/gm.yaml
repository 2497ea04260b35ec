city-gone:
  en: an earlier ruling destroyed this city
  ru: этот город уничтожен предыдущим решением
city-hex:
  en: a city stands on {at}, and cities never change hands
  ru: на гексе {at} стоит город, а города не меняют владельца
city-hex-hint:
  en: "Destroy it first with a ruling of `size: 0`."
  ru: "Сначала уничтожьте его решением `size: 0`."
empty-answer:
  en: "an answer needs `when`, `order` or `reply`"
  ru: "в ответе нужен ключ `when`, `order` или `reply`"
text-answer:
  en: the answer must be true, false or a condition, not more free text
  ru: ответом должно быть true, false или условие, а не свободный текст
question:
  en: the GM has yet to answer the free text "{text}"
  ru: мастер ещё не ответил на свободный текст «{text}»
question-hint:
  en: "Answer with `{game} rule-on answer`, or add this to turns/{turn}/gm.yaml, with the answer that you mean:"
  ru: "Ответьте командой `{game} rule-on answer` или допишите в turns/{turn}/gm.yaml, подставив свой ответ:"
unasked:
  en: no order asks "{text}"
  ru: ни в одном приказе нет текста «{text}»
unused-roll:
  en: no roll of this turn has the label {label}, so the ruling changed nothing
  ru: в этом ходу нет броска с меткой {label}, решение ничего не изменило
unused-roll-hint:
  en: "`{game} why squad NAME` and the journal show the labels."
  ru: Метки показывают `{game} why squad ИМЯ` и журнал.
unwritten:
  en: "{items:this technology has|these technologies have} no effect yet, and can be finished now or {items:is|are} held: {items:@item}"
  ru: "{items:эта технология уже доступна или изучена, а её эффект не написан|эти технологии уже доступны или изучены, а их эффекты не написаны|эти технологии уже доступны или изучены, а их эффекты не написаны}: {items:@item}"
unwritten-hint:
  en: "`{game} rule-on pack` fills them in with model-written ones. Or write each in rules.yaml or in secret.yaml; until then it does nothing. For example:"
  ru: "Команда `{game} rule-on pack` впишет готовые, сочинённые языковой моделью. Или опишите эффект сами в rules.yaml или secret.yaml; до тех пор технология ничего не даёт. Например:"
no-event:
  en: "turn {turn} is due {event:.word}, and none is written"
  ru: "на ход {turn} положено {event:.word}, но оно не написано"
no-event-hint:
  en: "Before you post, set one with `{game} rule-on event` or write it in {folder}/gm.yaml; or play on without one. For example:"
  ru: "До рассылки задайте его командой `{game} rule-on event` или опишите в {folder}/gm.yaml; можно играть и без него. Например:"
next-unreadable:
  en: next turn's event has errors, so the report will not announce it
  ru: в событии следующего хода есть ошибки, поэтому отчёт его не объявит
bad-time:
  en: "\"{text}\" has no time of day from 00:00 to 23:59"
  ru: "в «{text}» нужно время от 00:00 до 23:59"
private:
  en: the GM's file for this turn has errors
  ru: в файле мастера на этот ход есть ошибки
private-hint:
  en: "`{game} check` without --empire shows them to the GM."
  ru: "Мастеру их покажет `{game} check` без --empire."
question-sample:
  en: "answers:\n  - {{text: {quoted}, {answer:.reply}}}"
  ru: "answers:\n  - {{text: {quoted}, {answer:.reply}}}"
no-event-sample:
  en: "event:\n  name: A Comet\n  options:\n    feast: {{name: Hold a feast, effects: [{{type: grant, value: 3J}}]}}\n    study: {{name: Study it, effects: [{{type: grant, value: 3P}}]}}"
  ru: "event:\n  name: Комета\n  options:\n    пир: {{name: Устроить пир, effects: [{{type: grant, value: 3J}}]}}\n    наблюдать: {{name: Наблюдать, effects: [{{type: grant, value: 3P}}]}}"
unwritten-sample:
  en: "technologies:\n  {first}: {{effects: [{{type: income, value: 2F}}]}}"
  ru: "technologies:\n  {first}: {{effects: [{{type: income, value: 2F}}]}}"
never-revealed:
  en: "no hidden technology of this file would reveal {id}"
  ru: "ни одна скрытая технология из этого файла не откроет {id}"
never-revealed-hint:
  en: "Name it in a technology's effects, give it `needs`, or move it to rules.yaml."
  ru: "Упомяните это в эффектах технологии, укажите `нужна технология` или перенесите в rules.yaml."
same-turn:
  en: "the event {other} is set for the same turn"
  ru: "на тот же ход уже назначено событие {other}"
