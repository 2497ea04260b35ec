damaged:
  en: this generated file is damaged
  ru: этот служебный файл повреждён
damaged-hint:
  en: Restore it from git.
  ru: Восстановите его из git.
none:
  en: "{.period} {number} has no record: it has not been resolved by the tool"
  ru: "у {.of-period} {number} нет записи: {.it} ещё не {.resolved} программой"
exists:
  en: "{.period} {number} already has a record, so it has been resolved"
  ru: "у {.of-period} {number} уже есть запись: {.it} уже {.resolved}"
exists-hint:
  en: Put the number back, then take the {.period} back with `{game} undo`.
  ru: Верните прежний номер, а затем отмените {.period-as-object} командой `{game} undo`.
none-yet:
  en: no {.period} has been resolved yet
  ru: "ещё не {.resolved} {.not-one} {.period}"
journal-edited:
  en: the journal is not as the tool wrote it
  ru: журнал отличается от записанного программой
journal-edited-hint:
  en: Restore it from git. `{game} verify` shows what differs.
  ru: Восстановите его из git. Различия покажет `{game} verify`.
invariant:
  en: the result breaks the rules' own checks ({breaches}), so nothing was written
  ru: результат не прошёл внутреннюю проверку ({breaches}), ничего не записано
invariant-hint:
  en: This is a fault in Turnkeeper. Please report it, with the campaign's files.
  ru: Это ошибка Turnkeeper. Пожалуйста, сообщите о ней, приложив файлы кампании.
