cannot-edit:
  en: the file's layout is too unusual to be changed safely; nothing was written
  ru: файл оформлен слишком необычно, чтобы его безопасно изменить; ничего не записано
cannot-edit-hint:
  en: "Write it as plain `key: value` lines and `- ` lists, and run the command again."
  ru: "Запишите его простыми строками `ключ: значение` и списками с `- ` и повторите команду."
not-written:
  en: "{path} could not be saved: {cause:.cause}; nothing was written"
  ru: "не удалось сохранить {path}: {cause:.cause}; ничего не записано"
interrupted:
  en: "writing stopped part-way: {cause:.cause}"
  ru: "запись прервалась: {cause:.cause}"
interrupted-hint:
  en: Nothing is lost. Free some space or close the file; the next command finishes the write.
  ru: Ничего не потеряно. Освободите место или закройте файл; следующая команда завершит запись.
finished:
  en: an earlier command was cut short while writing; its write is now finished in full
  ru: предыдущая команда прервалась во время записи; теперь запись доведена до конца
discarded:
  en: an earlier command was cut short before it changed anything; the campaign is as it was before it
  ru: предыдущая команда прервалась, ничего не изменив; кампания осталась прежней
set-aside:
  en: "{path} was edited while a write was unfinished; the edited copy is kept as {kept}"
  ru: "{path} изменили, пока запись не была завершена; изменённая копия сохранена как {kept}"
bad-manifest:
  en: the note of an unfinished write is damaged
  ru: запись о незавершённой операции повреждена
bad-manifest-hint:
  en: Restore the campaign from git, and delete the .turnkeeper/pending folder.
  ru: Восстановите кампанию из git и удалите папку .turnkeeper/pending.
changed:
  en: "{path} changed while the command ran; nothing was written"
  ru: "{path} изменился, пока работала команда; ничего не записано"
changed-hint:
  en: Run the command again.
  ru: Повторите команду.
busy:
  en: another command is writing to this campaign
  ru: в эту кампанию сейчас пишет другая команда
busy-hint:
  en: Wait for it to end, and try again.
  ru: Дождитесь её завершения и повторите.
unfit:
  en: "{path} would not open again as it was about to be written, so nothing was written"
  ru: "{path} после такой записи перестал бы открываться, поэтому ничего не записано"
altered:
  en: the campaign was changed in memory, and its files would not give this result
  ru: кампания изменена в памяти, и из её файлов такой результат не получится
altered-hint:
  en: Supply {.inputs} through the API, and make any other change in the files. Then load it again.
  ru: Передавайте {.inputs} через API, а остальное меняйте в файлах и загружайте кампанию заново.
foreign-write:
  en: "this unfinished write was not begun in this copy of the campaign, so it is not carried out"
  ru: "эта незавершённая запись начата не в этой копии кампании и выполнена не будет"
foreign-write-hint:
  en: "If it came with a pull request, someone tried to change your files. Delete the .turnkeeper/pending folder, and compare the campaign with git."
  ru: "Если она пришла с пул-реквестом, кто-то пытался подменить ваши файлы. Удалите папку .turnkeeper/pending и сверьте кампанию с git."
tracked:
  en: "git tracks {path}, but .turnkeeper is each copy's own"
  ru: "git отслеживает {path}, но папка .turnkeeper у каждой копии должна быть своя"
tracked-hint:
  en: "Run `git rm -r .turnkeeper`, and do not merge a pull request that adds it."
  ru: "Выполните `git rm -r .turnkeeper` и не принимайте пул-реквесты, которые её добавляют."
