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
skipped:
  en: "the number is {number}, but the last record is of {.period} {last}, so it should be {next}"
  ru: "здесь стоит {number}, но последняя запись — {.period} {last}, так что должно быть {next}"
skipped-hint:
  en: "Put the number back. If files came back from git out of step, restore the whole campaign from one commit."
  ru: "Верните прежний номер. Если файлы восстановлены из git вразнобой, восстановите всю кампанию из одного коммита."
late:
  en: "this came after {.period} {number} was resolved, and has not counted"
  ru: "файл появился уже после обсчёта ({.period} {number}) и не учтён"
late-hint:
  en: "To count it now, move it to {goal}. To count it then, run `{game} redo {number}`."
  ru: "Чтобы учесть его сейчас, перенесите его в {goal}. Чтобы учесть задним числом, запустите `{game} redo {number}`."
altered:
  en: "this was changed or removed after {.period} {number} was resolved, and the change has not counted"
  ru: "файл изменён или удалён уже после обсчёта ({.period} {number}), и это не учтено"
altered-hint:
  en: "If it is a correction, run `{game} redo {number}`. If it is meant for now, copy it to {goal} and restore this one from git."
  ru: "Если это исправление, запустите `{game} redo {number}`. Если это новые данные, скопируйте их в {goal}, а этот файл восстановите из git."
