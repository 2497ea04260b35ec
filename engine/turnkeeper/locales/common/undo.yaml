nothing:
  en: there is no resolved {.period} to take back
  ru: "отменять нечего: нет {.no-resolved-period}"
edited:
  en: this was changed after {.period} {number} was resolved, and undo would lose the change
  ru: это изменено после {.of-resolution} {.of-period} {number}, и при отмене изменение пропало бы
edited-hint:
  en: "To correct {.an-input}, edit the file and run `{game} redo {number}`, which keeps this change. Or run `{game} undo --force`, which sets a copy of it aside."
  ru: "Чтобы исправить ошибку, поправьте её файл и запустите `{game} redo {number}`: эта правка сохранится. Либо запустите `{game} undo --force`: копия файла с правкой будет отложена."
edited-output:
  en: "this file was edited by hand, and would be lost"
  ru: "этот файл правили вручную, и правка пропадёт"
edited-output-hint:
  en: "Move it out of the folder, and run the command again."
  ru: "Уберите его из папки и повторите команду."
done:
  en: "{.Period} {number} is open again, with its {.inputs} as they were."
  ru: "{.Period} {number} снова {.open}; {.inputs} остались на месте."
revealed:
  en: Its dice key has been revealed, so `dice audit` will list any input that you now change.
  ru: Ключ кубиков уже раскрыт, поэтому `dice audit` покажет все файлы, которые вы теперь измените.
kept:
  en: "{path} had been edited; that version is kept as {kept}"
  ru: "{path} правили вручную; эта версия сохранена как {kept}"
no-secret:
  en: "what this {.period} revealed has left rules.yaml, and there is no secret.yaml to reveal it again; the rules as they were are kept as {kept}"
  ru: "раскрытые правила убраны из rules.yaml, а secret.yaml, из которого их можно раскрыть снова, здесь нет; прежний файл сохранён как {kept}"
