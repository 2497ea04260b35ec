sound:
  en: "Verified: every change follows from the rules. Replayed: {.period} {numbers}."
  ru: "Проверено ({.period} {numbers}): все изменения следуют из правил."
nothing:
  en: "Verified: there is nothing to replay, and no unexplained change was found."
  ru: "Проверено: пересчитывать нечего, необъяснённых изменений не найдено."
disclosed:
  en: "Choices of the GM"
  ru: "Что решал ведущий"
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
  en: "If this is a correction, run `{game} redo {number}`."
  ru: "Если это исправление, запустите `{game} redo {number}`."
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
  en: "this is not the report that the journal gives"
  ru: "отчёт не совпадает с тем, что следует из журнала"
redone:
  en: "{.period} {number} had been resolved in the base revision, and has been resolved anew"
  ru: "{.period} {number} уже {.was} {.resolved} в базовой ревизии, а теперь {.resolved} заново"
undone:
  en: "{.period} {number} had been resolved in the base revision, and its record is gone"
  ru: "{.period} {number} {.was} {.resolved} в базовой ревизии, а теперь записи нет"
sound-but:
  en: "Replayed: {.period} {numbers}. All follows from the rules but what is listed above, which a person must judge."
  ru: "Сверка закончена ({.period} {numbers}). Всё следует из правил, кроме перечисленного выше: это должен оценить человек."
nothing-but:
  en: "There is nothing to replay. A person must judge what is listed above."
  ru: "Новых обсчётов нет. Перечисленное выше должен оценить человек."
report-hint:
  en: "`{game} report` shows the true one."
  ru: "Настоящий отчёт покажет `{game} report`."
no-report:
  en: "the report has been removed; `{game} report` still shows it"
  ru: "отчёт удалён; его по-прежнему показывает `{game} report`"
same-result:
  en: "{.period} {number} was resolved by Turnkeeper {theirs}; {ours} gives the same state and rolls, but cannot vouch for the words of its journal and report"
  ru: "{.period} {number}: обсчёт сделан в Turnkeeper {theirs}; версия {ours} даёт то же состояние и те же броски, но текст журнала и отчёта подтвердить не может"
older-version:
  en: "the record claims version {theirs}, but the one before it was made by {earlier}"
  ru: "в записи указана версия {theirs}, хотя предыдущая сделана уже версией {earlier}"
stand-in:
  en: "the orders recorded for {side} are not the ones that its bot gives"
  ru: "приказы, записанные за {side}, не те, что даёт бот"
other-stand-in:
  en: "the orders recorded for {side} are not the ones that this version's bot gives; check them with Turnkeeper {theirs}"
  ru: "приказы, записанные за {side}, не те, что даёт бот этой версии; проверьте их в Turnkeeper {theirs}"
base:
  en: "`{key}` was {expected} in the base revision, and is now {actual}"
  ru: "в базовой ревизии `{key}` было {expected}, а теперь {actual}"
base-attachment:
  en: "this file was in the base revision, and has been changed or removed"
  ru: "этот файл был в базовой ревизии, а теперь изменён или удалён"
ruling:
  en: "A ruling, which the report gives in full. Its reason: {reason}"
  ru: "Решение ведущего, подробности в отчёте. Причина: {reason}"
new-campaign:
  en: "The base revision has no campaign, so its first state, rules, dice and inputs are all new."
  ru: "В базовой ревизии кампании нет: исходное состояние, правила, кубики и всё поданное появились позже."
new-input:
  en: "{file} is not in the base revision, and can sway the result:"
  ru: "Файла {file} нет в базовой ревизии, а он может повлиять на результат:"
unreadable-input:
  en: "{file} is not in the base revision, and cannot be read. `{game} check` says why."
  ru: "Файла {file} нет в базовой ревизии, и прочитать его не удалось. Причину покажет `{game} check`."
new-flags:
  en: "Options or hidden technologies swayed the result. {file} has them:"
  ru: "На результат повлияли параметры запуска или скрытые технологии. Они записаны в {file}:"
new-commitment:
  en: "The hash of the dice key is not in the base revision, so the key could have been chosen later."
  ru: "Хеша ключа кубиков нет в базовой ревизии, поэтому ключ могли подобрать позже."
new-source:
  en: "The public value \"{value}\" was mixed into the dice. Its source ({source}) was not announced in the base revision, so the GM could have tried several values."
  ru: "В кубики подмешано публичное значение «{value}». Его источник ({source}) не был объявлен в базовой ревизии, поэтому ведущий мог перебрать несколько значений."
trusted:
  en: "Taken on trust"
  ru: "Принято на веру"
players-files:
  en: "Each player should compare their own with what they sent: {files}."
  ru: "Каждому игроку стоит сверить свой файл с тем, что он отправлял: {files}."
public-value:
  en: "Compare the public value \"{value}\" with its announced source: {source}."
  ru: "Сверьте публичное значение «{value}» с объявленным источником: {source}."
late:
  en: "the cause of resolving anew is an entry that came late, when the dice were known: {files}"
  ru: "причина пересчёта — запись, поступившая с опозданием, когда броски уже были известны: {files}"
