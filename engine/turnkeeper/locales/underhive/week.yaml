sound:
  en: "Week {number} is in order: {count} {count:entry|entries}."
  ru: "Неделя {number} в порядке: {count} {count:запись|записи|записей}."
recorded:
  en: "Recorded rolls in {count} {count:file|files}."
  ru: "Броски записаны в {count} {count:файл|файла|файлов}."
entered:
  en: Written to {path}
  ru: Записано в {path}
no-change:
  en: Nothing has changed, so nothing was written.
  ru: Ничего не изменилось, записывать нечего.
first-step:
  en: "Add a gang with: underhive gang join --player NAME --roster FILE"
  ru: "Добавьте банду: underhive gang join --player ИМЯ --roster ФАЙЛ"
progress:
  en: "{entries} {entries:entry|entries} so far, and {challenges} live {challenges:challenge|challenges}: see `underhive board`. To close the week: underhive upkeep --week {number}"
  ru: "На этой неделе {entries} {entries:запись|записи|записей}, в силе {challenges} {challenges:вызов|вызова|вызовов} (см. `underhive board`). Закрыть неделю: underhive upkeep --week {number}"
which:
  en: "name the week to close, so that none is closed twice; the open week is {open}"
  ru: "укажите, какую неделю закрыть, чтобы не закрыть лишнюю; сейчас идёт неделя {open}"
which-hint:
  en: "To close it: underhive upkeep --week {open}"
  ru: "Чтобы закрыть её: underhive upkeep --week {open}"
closed:
  en: week {number} is already closed; the open week is {open}
  ru: неделя {number} уже закрыта; сейчас идёт неделя {open}
closed-hint:
  en: "`underhive report --week {number}` shows it, and `underhive undo` takes the last upkeep back."
  ru: "Её отчёт: `underhive report --week {number}`. Отменить последние итоги: `underhive undo`."
not-open:
  en: week {number} has not begun; the open week is {open}
  ru: неделя {number} ещё не началась; сейчас идёт неделя {open}
not-open-hint:
  en: "Weeks close in order: underhive upkeep --week {open}"
  ru: "Недели закрываются по порядку: underhive upkeep --week {open}"
pending:
  en: "the roll {label} is pending: the dice are sealed, and no entry records it yet"
  ru: "бросок {label} ещё не объявлен: кубики запечатаны, и ни в одной записи его нет"
pending-hint:
  en: The arbitrator announces it with `underhive check --record`.
  ru: Мастер объявляет его командой `underhive check --record`.
hangs-on-roll:
  en: this entry names land whose type is still to be rolled, so it is not checked or applied yet
  ru: в записи названа территория, тип которой ещё не определён; пока запись не проверяется и не применяется
unused-roll:
  en: nothing this week makes the recorded roll {label}
  ru: записанный бросок {label} на этой неделе ни к чему не относится
unused-roll-hint:
  en: If an entry was corrected, delete this line.
  ru: Если запись исправляли, удалите эту строку.
not-an-early-roll:
  en: an entry cannot record the roll {label}
  ru: бросок {label} нельзя указать в записи
not-an-early-roll-hint:
  en: Only mid-week rolls are recorded. The arbitrator sets others with `underhive rule-on roll`.
  ru: В записях хранятся только броски середины недели. Остальные мастер задаёт через `underhive rule-on roll`.
unused-ruling:
  en: a ruling set the roll {label}, but no such roll was made
  ru: мастер задал бросок {label}, но такого броска не было
unused-ruling-hint:
  en: "A closed week's journal.jsonl has every label, such as income/GANG/TERRITORY and idle/GANG."
  ru: "Все метки есть в journal.jsonl закрытой недели, например income/БАНДА/ТЕРРИТОРИЯ и idle/БАНДА."
same-number:
  en: this entry has the same number as {other}, and their order matters
  ru: у этой записи тот же номер, что у {other}, а их порядок важен
same-number-hint:
  en: Rename the later one with a higher number.
  ru: Переименуйте более позднюю, увеличив номер.
ruled-twice:
  en: this very ruling has been made already this week
  ru: точно такое решение на этой неделе уже есть
ruled-twice-hint:
  en: If it is meant twice, give the second another reason.
  ru: Если оно нужно дважды, укажите во втором другую причину.
paused-twice:
  en: "a holiday has been declared this week already"
  ru: "на этой неделе каникулы уже объявлены"
no-adjustment:
  en: the ruling adjusts neither credits nor reputation
  ru: в решении не указаны ни кредиты, ни репутация
no-prayer:
  en: this week's event allows no prayer (M12)
  ru: событие этой недели не даёт права на молитву (M12)
prayer-needs-battle:
  en: "a leader prays once after each battle, and {gang:@gang} has had no battle since its last prayer or the start of the week (M12)"
  ru: "лидер молится один раз после каждого боя, а новых боёв у банды «{gang:@gang}» на этой неделе не было (M12)"
prayer-needs-battle-hint:
  en: Enter the battle first.
  ru: Сначала внесите бой.
overtaken:
  en: "an entry ({verb:.verb}) lapses, as what happened before it no longer allows it"
  ru: "запись ({verb:.verb}) потеряла силу из-за того, что произошло раньше неё"
overtaken-hint:
  en: "Correct or remove it with `underhive entries`."
  ru: "Исправьте или удалите её через `underhive entries`."
over:
  en: "the campaign ended with week {week}"
  ru: "кампания завершилась на неделе {week}"
over-hint:
  en: "`underhive report` shows the final post. To play on, delete `ended` from campaign.yaml."
  ru: "Итоговый пост: `underhive report`. Чтобы продолжить игру, удалите `ended` из campaign.yaml."
is-over:
  en: "The campaign ended with week {week}. `underhive report` shows the final post."
  ru: "Кампания завершилась на неделе {week}. Итоговый пост: `underhive report`."
name-event:
  en: "week {week} has no event yet: none comes twice running, and the rules list no other"
  ru: "у недели {week} пока нет события: два раза подряд оно не повторяется, а других в правилах нет"
name-event-hint:
  en: "Name one with `underhive rule-on event NAME --reason TEXT`, or list more in rules.yaml. `underhive new DIR --pack` writes twenty to copy."
  ru: "Назовите его: `underhive rule-on event НАЗВАНИЕ --reason ПРИЧИНА` — или добавьте события в rules.yaml. Двадцать готовых можно скопировать из кампании, созданной командой `underhive new ПАПКА --pack`."
own-event:
  en: 'the rules list no event called "{text}", so it is only announced, and has no effects'
  ru: "в правилах нет события «{text}», поэтому оно только объявляется и ни на что не действует"
ask-event:
  en: "What is the event of week {week}? (Enter for none)"
  ru: "Какое событие будет на неделе {week}? (Enter — никакого)"
event-named:
  en: "Named at upkeep"
  ru: "Выбор мастера"
rolls-ahead:
  en: "the rolls for a game of a later week are made once that week is open"
  ru: "броски перед боем следующей недели делаются, когда она начнётся"
unknown-yet:
  en: "there is no territory or captive \"{text}\" so far; unless this week brings one, the entry will not count"
  ru: "территории или пленного «{text}» пока нет; если они не появятся на этой неделе, запись не подействует"
