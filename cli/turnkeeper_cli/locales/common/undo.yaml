nothing:
  en: there is no resolved <turn|week> to take back
  ru: "отменять нечего: нет <ни одного обсчитанного хода|ни одной закрытой недели>"
edited:
  en: this was changed after <turn|week> {number} was resolved, and undo would lose the change
  ru: это изменено после <обсчёта хода|закрытия недели> {number}, и при отмене изменение пропало бы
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
  en: "<Turn|Week> {number} is open again, with its <orders|entries> as they were."
  ru: "<Ход|Неделя> {number} снова <открыт|открыта>; <приказы|записи> остались на месте."
revealed:
  en: Its dice key has been revealed, so `dice audit` will list any input that you now change.
  ru: Ключ кубиков уже раскрыт, поэтому `dice audit` покажет все файлы, которые вы теперь измените.
