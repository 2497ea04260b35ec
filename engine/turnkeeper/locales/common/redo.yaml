title:
  en: "A correction to {.period} {number}"
  ru: "Исправление: {.period} {number}"
same-dice:
  en: "Resolved again with the same dice: {.period} {numbers}."
  ru: "Пересчитано с теми же бросками: {.period} {numbers}."
corrected:
  en: "Corrected: {files}."
  ru: "Исправлено: {files}."
no-difference:
  en: Nobody's position has changed.
  ru: Положение у всех прежнее.
left-out:
  en: No longer possible, and so dropped
  ru: Стало невозможным и не засчитано
nothing:
  en: "Nothing has been corrected in the folder of {.period} {number} or a later one, so nothing was written. An edit of the state or the rules counts from the open {.period}; to make it count earlier, go back with `{game} undo --force`."
  ru: "В папках закрытых обсчётов ({.period} {number} и позже) исправлений нет, ничего не записано. Правка состояния или правил действует только вперёд; чтобы применить её к прошлому, вернитесь назад через `{game} undo --force`."
done:
  en: "Run `{game} check`: what was sent for the open {.period} may be affected too. Then run `{game} post` again, so that the players hear of the correction."
  ru: "Запустите `{game} check`: исправление могло затронуть и то, что прислали позже. Затем снова выполните `{game} post`, чтобы игроки узнали об исправлении."
illegal:
  en: "{.period} {number} cannot be resolved again as it stands, so nothing was written"
  ru: "пересчёт остановлен ({.period} {number}), ничего не записано"
illegal-hint:
  en: Correct what is named here, or add --skip-invalid to leave out what has become illegal.
  ru: Исправьте названные ошибки или добавьте --skip-invalid, чтобы пропустить то, что стало недопустимым.
stopped:
  en: "{.period} {number} cannot be resolved again as it stands, so nothing was written"
  ru: "пересчёт остановлен ({.period} {number}), ничего не записано"
other-dice:
  en: 'the public value was "{value}", and another would give other dice'
  ru: "публичным значением было «{value}», а с другим броски изменятся"
other-dice-hint:
  en: Put it back as it was.
  ru: Верните прежнее значение.
clash:
  en: "`{key}` was set to {kept} by hand or by a set-up command, and stays so; the new result alone would give {dropped}"
  ru: "значение `{key}` задано вручную или командой подготовки и остаётся равным {kept}; без этого получилось бы {dropped}"
lost:
  en: "`{key}` no longer exists, so the change that was made to it by hand is dropped"
  ru: "`{key}` больше не существует, поэтому его ручная правка не перенесена"
version:
  en: "The tool's version is a cause: Turnkeeper {theirs} resolved {.period} {numbers}, and {ours} gives another result even with nothing corrected."
  ru: "Сказалась смена версии программы: прежний результат ({.period} {numbers}) получен в Turnkeeper {theirs}, а {ours} даёт другой даже без исправлений."
late:
  en: "The cause is an entry that came late: {files}."
  ru: "Причина — запись, поступившая с опозданием: {files}."
now:
  en: What really happened
  ru: Как было на самом деле
void:
  en: No longer true
  ru: Уже не в силе
dated:
  en: "{.Period} {number}. {text}"
  ru: "{.Period} {number}. {text}"
