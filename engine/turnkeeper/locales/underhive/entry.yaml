challenge:
  en: "Challenge by {subject:@gang} for {stake:@stake}"
  ru: "Вызов {stake:@for} от банды «{subject:@gang}»"
withdraw:
  en: "Withdrawal by {subject:@gang} for {stake:@stake}"
  ru: "Банда «{subject:@gang}» отзывает вызов {stake:@for}"
concede:
  en: "Concession by {subject:@gang} of {stake:@stake}"
  ru: "Банда «{subject:@gang}» уступает без боя, ставка — {stake:@stake}"
battle:
  en: "Battle: {subject:@gang}"
  ru: "Бой: {subject:@gang}"
report:
  en: "Report of {subject:@gang}"
  ru: "Отчёт банды «{subject:@gang}»"
join:
  en: "A gang joins: {subject:@gang}"
  ru: "Вступает банда «{subject:@gang}»"
retire:
  en: "Triumph: {subject:@gang}"
  ru: "Триумф банды «{subject:@gang}»"
disband:
  en: "Disbanding: {subject:@gang}"
  ru: "Роспуск банды «{subject:@gang}»"
captive:
  en: "Captive: {subject:@stake}"
  ru: "Пленный: {subject:@stake}"
choose:
  en: "Standing choice for {subject:@stake}"
  ru: "Выбор владельца: {subject:@stake}"
prayer:
  en: "Prayer: {subject:@gang}"
  ru: "Молитва банды «{subject:@gang}»"
prebattle:
  en: "Rolls before a battle: {subject:@gang}"
  ru: "Броски перед боем: {subject:@gang}"
ruling:
  en: "Ruling: {subject}"
  ru: "Решение мастера: {subject}"
of-gang:
  en: "{gang:@gang} — {rest}"
  ru: "{gang:@gang} — {rest}"
pair:
  en: "{key:.key}: {value}"
  ru: "{key:.key}: {value}"
roster:
  en: "Roster of {name}: rating {rating}, wealth {wealth}, credits {credits}, reputation {reputation}, {count} {count:fighter|fighters} ({digest})"
  ru: "Ростер банды «{name}»: рейтинг {rating}, богатство {wealth}, кредиты {credits}, репутация {reputation}, {count} {count:боец|бойца|бойцов} ({digest})"
on-extend:
  en: "extend a challenge"
  ru: "продлить вызов"
on-cancel:
  en: "cancel a challenge"
  ru: "отменить вызов"
on-waive:
  en: "waive idleness"
  ru: "не засчитывать простой"
on-pause:
  en: "a holiday"
  ru: "каникулы"
on-move:
  en: "move a stake"
  ru: "сменить владельца"
on-adjust:
  en: "adjust the upkeep"
  ru: "поправить итоги"
on-roll:
  en: "set a roll"
  ru: "задать бросок"
on-event:
  en: "set the event"
  ru: "задать событие"
to-work:
  en: "put to work"
  ru: "на работы"
to-sell:
  en: "sell"
  ru: "продать"
to-free:
  en: "release"
  ru: "отпустить"
alias:
  en: "Aliases of {subject:@gang}"
  ru: "Прозвища банды «{subject:@gang}»"
on-strike:
  en: "drop a waiting battle"
  ru: "вычеркнуть незасчитанный бой"
on-revive:
  en: "take back a death"
  ru: "отменить гибель бойца"
on-end:
  en: "end the campaign"
  ru: "завершить кампанию"
on-note:
  en: "a word to the players"
  ru: "сообщение игрокам"
on-told:
  en: "what the gang was told before this week was redone"
  ru: "что было объявлено банде до пересчёта этой недели"
to-ransom:
  en: "ransom"
  ru: "выкуп"
told-reason:
  en: "Week {week} was resolved again"
  ru: "Неделя {week} пересчитана"
title:
  en: "Entries of week {week}"
  ru: "Записи недели {week}"
none:
  en: "Week {week} has no entries."
  ru: "На неделе {week} записей нет."
how:
  en: "To correct one: underhive entries N --set KEY=VALUE. To remove it: underhive entries N --remove"
  ru: "Исправить: underhive entries НОМЕР --set КЛЮЧ=ЗНАЧЕНИЕ. Удалить: underhive entries НОМЕР --remove"
amended:
  en: "It now reads:"
  ru: "Теперь запись такая:"
removed:
  en: "Removed:"
  ru: "Удалено:"
brought:
  en: "Brought into week {week}:"
  ru: "Перенесено на неделю {week}:"
redo:
  en: "Week {week} is closed, so this counts only after: underhive redo {week}"
  ru: "Неделя {week} закрыта, поэтому её нужно пересчитать: underhive redo {week}"
unknown:
  en: "there is no entry {text}"
  ru: "записи {text} нет"
unknown-hint:
  en: "`underhive entries` lists them."
  ru: "Список записей: `underhive entries`."
unreadable:
  en: "entry {number} cannot be read, and so cannot be corrected"
  ru: "запись {number} не удаётся прочитать, поэтому исправить её нельзя"
unreadable-hint:
  en: "Remove it, and enter it again."
  ru: "Удалите её и внесите заново."
no-such-key:
  en: "there is no `{key}` to remove; the keys here are: {keys}"
  ru: "ключа `{key}` здесь нет; есть такие: {keys}"
unchanged:
  en: "that is what would be wrong after this change, so nothing was changed"
  ru: "эти ошибки появились бы после исправления, поэтому ничего не изменено"
unchanged-hint:
  en: "If another entry rests on this one, correct or remove that one first."
  ru: "Если от этой записи зависит другая, сначала исправьте или удалите ту."
not-late:
  en: "{text} is not an entry file of a closed week"
  ru: "{text} — не файл записи закрытой недели"
not-late-hint:
  en: "Give its path as `underhive check` prints it."
  ru: "Укажите путь так, как его печатает `underhive check`."
counted:
  en: "this file was there when week {week} closed, and has counted"
  ru: "этот файл уже был учтён при закрытии недели {week}"
counted-hint:
  en: "If it has been corrected since: underhive redo {week}"
  ru: "Если его с тех пор исправили: underhive redo {week}"
