sound:
  en: "Verified: every change follows from the rules. Replayed: {.period} {numbers}."
  ru: "Проверено: все изменения следуют из правил. Пересчитано: {.period} {numbers}."
nothing:
  en: "Verified: there is nothing to replay, and no unexplained change was found."
  ru: "Проверено: пересчитывать нечего, необъяснённых изменений не найдено."
disclosed:
  en: Set-up commands and disclosed edits
  ru: Команды подготовки и объявленные правки
edit:
  en: "`{key}` should be {expected}, but is {actual}"
  ru: "`{key}`: ожидалось {expected}, а указано {actual}"
edit-hint:
  en: No rule, ruling or set-up command explains it. If the edit is meant, use --allow-edits; the next report will list it.
  ru: Это не объясняется ни правилами, ни решениями ведущего, ни командами подготовки. Если правка намеренная, добавьте --allow-edits; она попадёт в следующий отчёт.
input:
  en: "`{key}` was {expected} when the {.period} was resolved, but is now {actual}"
  ru: "`{key}`: при {.at-resolution} {.of-period} было {expected}, а теперь {actual}"
input-hint:
  en: To correct {.an-input}, run `{game} undo`, edit, and resolve again.
  ru: Чтобы исправить {.an-input}, выполните `{game} undo`, внесите правку и повторите обсчёт.
attachment:
  en: "{path} is not what the {.period} was resolved with"
  ru: "{path} не совпадает с тем, что было при {.at-resolution} {.of-period}"
journal:
  en: the replay gives `{key}` as {expected}, but the journal says {actual}
  ru: при пересчёте `{key}` равно {expected}, а в журнале {actual}
result:
  en: the replay gives `{key}` in {file} as {expected}, but the record says {actual}
  ru: при пересчёте `{key}` в {file} равно {expected}, а в записи {actual}
no-replay:
  en: "{.period} {number} cannot be resolved from its own record ({causes})"
  ru: "{.period-as-object} {number} не удаётся пересчитать по {.its} записи ({causes})"
other-version:
  en: "{.period} {number} was resolved by Turnkeeper {theirs}, and this version, {ours}, replays it differently"
  ru: "{.period} {number} {.resolved} в Turnkeeper {theirs}, а эта версия, {ours}, даёт другой результат"
other-version-hint:
  en: "That is no sign of cheating: a rule may have been corrected since. Verify with version {theirs}."
  ru: "Это не признак обмана: с тех пор правило могли исправить. Проверьте версией {theirs}."
report:
  en: the report is not as the tool wrote it; `{game} report` shows the original
  ru: отчёт отличается от записанного программой; исходный покажет `{game} report`
redone:
  en: "{.period} {number} had been resolved in the base revision, and has been resolved anew"
  ru: "{.period} {number} уже {.was} {.resolved} в базовой ревизии, а теперь {.resolved} заново"
undone:
  en: "{.period} {number} had been resolved in the base revision, and its record is gone"
  ru: "{.period} {number} {.was} {.resolved} в базовой ревизии, а теперь записи нет"
