nothing:
  en: there is no resolved {.period} to take back
  ru: "отменять нечего: нет {.no-resolved-period}"
edited:
  en: this was changed after {.period} {number} was resolved, and undo would lose the change
  ru: это изменено после {.of-resolution} {.of-period} {number}, и при отмене изменение пропало бы
edited-hint:
  en: Keep a copy of the change, put the file back as it was (`git restore` can), undo, and make the change again.
  ru: Сохраните копию правки, верните файл в прежний вид (например, через `git restore`), выполните отмену и повторите правку.
edited-output:
  en: this file was edited by hand, and undo would delete it
  ru: этот файл правили вручную, а отмена удалила бы его
edited-output-hint:
  en: Move it out of the folder, and undo again.
  ru: Уберите его из папки и повторите отмену.
done:
  en: "{.Period} {number} is open again, with its {.inputs} as they were."
  ru: "{.Period} {number} снова {.open}; {.inputs} остались на месте."
revealed:
  en: Its dice key has been revealed, so `dice audit` will list any input that you now change.
  ru: Ключ кубиков уже раскрыт, поэтому `dice audit` покажет все файлы, которые вы теперь измените.
