too-many:
  en: "the roll {label} is too large: the limit is {dice} dice of {sides} sides"
  ru: "бросок {label} слишком велик: предел — {dice} кубиков по {sides} граней"
bad-lot:
  en: "the lot {label} cannot give this result; it is drawn from: {options}"
  ru: "жребий {label} не может дать такой результат; в нём участвуют: {options}"
bad-faces:
  en: the roll {label} cannot give this result; it is {count}d{sides}
  ru: бросок {label} не может дать такой результат; это {count}d{sides}
bad-faces-hint:
  en: Give each face, such as [3, 5], or their total.
  ru: Укажите каждую грань, например [3, 5], или их сумму.
announced-differs:
  en: the recorded roll {label} is not what the dice give; the recorded one stands
  ru: записанный бросок {label} не совпадает с тем, что дают кубики; в силе остаётся записанный
seed-or-sealed:
  en: the campaign needs exactly one of `seed` and `sealed`
  ru: в кампании должен быть ровно один из ключей `seed` и `sealed`
seed-or-sealed-hint:
  en: "For open dice, write `seed:` and any text."
  ru: "Для открытых кубиков напишите `seed:` и любой текст."
no-secret:
  en: the dice are sealed, and the secret is not here
  ru: кубики запечатаны, а секрета здесь нет
no-secret-hint:
  en: "Put secret.yaml in the campaign's folder, or set {variable}. If it is lost: {game} dice seal --lost REASON"
  ru: "Положите secret.yaml в папку кампании или задайте {variable}. Если он утерян: {game} dice seal --lost ПРИЧИНА"
wrong-secret:
  en: the secret does not match this commitment
  ru: секрет не соответствует этому хешу
wrong-secret-hint:
  en: "Check secret.yaml and {variable}, and that the {.period} was not changed by hand. If the secret is lost: {game} dice seal --lost REASON"
  ru: "Проверьте secret.yaml и {variable}, а также не менялся ли номер {.of-period} вручную. Если секрет утерян: {game} dice seal --lost ПРИЧИНА"
left-open:
  en: The dice are open.
  ru: Кубики открыты.
open:
  en: "The dice are open: anyone who reads the seed can foresee the rolls. `{game} dice seal` hides them."
  ru: "Кубики открыты: любой, кто видит seed, может узнать броски заранее. Команда `{game} dice seal` скроет их."
sealed:
  en: The dice are sealed. The key's commitment is {commitment}.
  ru: "Кубики запечатаны. Хеш ключа: {commitment}."
already-sealed:
  en: the dice are sealed already
  ru: кубики уже запечатаны
already-sealed-hint:
  en: To replace a lost or leaked secret, add --lost REASON. The report will say so.
  ru: Чтобы заменить утерянный или раскрытый секрет, добавьте --lost ПРИЧИНА. Это попадёт в отчёт.
secret-tracked:
  en: git tracks {path}, so everyone who reads the repository knows the secret
  ru: "{path} добавлен в git, и секрет известен всем, кто читает репозиторий"
secret-tracked-hint:
  en: Run `git rm --cached {path}`, then `{game} dice seal --lost REASON`.
  ru: Выполните `git rm --cached {path}`, затем `{game} dice seal --lost ПРИЧИНА`.
publish:
  en: Keep a copy of secret.yaml somewhere safe; git ignores it. Commit and push the rest before {.inputs} are due.
  ru: "Сохраните копию secret.yaml в надёжном месте: в git он не попадает. Остальное закоммитьте и отправьте до срока сдачи {.of-inputs-due}."
publish-kept:
  en: The secret that you already had is used. Commit and push before {.inputs} are due.
  ru: Использован уже имевшийся секрет. Закоммитьте и отправьте изменения до срока сдачи {.of-inputs-due}.
already-mixed:
  en: the value "{value}" is mixed in already; trying another would be choosing the dice
  ru: значение «{value}» уже подмешано; перебирать другие — значит выбирать броски
bad-dice:
  en: "\"{text}\" is not a set of dice"
  ru: "«{text}» — не обозначение кубиков"
bad-dice-hint:
  en: Write it as 2d6 or d20, then the label.
  ru: Напишите, например, 2d6 или d20, а затем метку.
empty:
  en: the text is empty
  ru: текст пуст
label-used:
  en: the label "{label}" was used with other dice this {.period}
  ru: метка «{label}» {.in-this-period} уже использована с другими кубиками
rolled:
  en: "{label}, {count}d{sides}: {faces} (total {total})"
  ru: "{label}, {count}d{sides}: {faces} (сумма {total})"
announced:
  en: "The public value will be: {source}. Commit and push this before the deadline."
  ru: "Источник публичного значения: {source}. Сделайте коммит и отправьте его до срока."
already-announced:
  en: "the source \"{source}\" is announced already"
  ru: "источник уже объявлен: «{source}»"
source-late:
  en: "the value is mixed in already, so it is too late to announce its source"
  ru: "значение уже подмешано, объявлять его источник поздно"
not-mixed:
  en: "a public value was announced (\"{source}\"), but has not been mixed in"
  ru: "публичное значение было объявлено («{source}»), но не подмешано"
not-mixed-hint:
  en: "Run `{game} dice mix VALUE` first."
  ru: "Сначала запустите `{game} dice mix ЗНАЧЕНИЕ`."
secret-loose:
  en: "git does not ignore {path}, so the next `git add` would publish it"
  ru: "git не игнорирует {path}: ближайший `git add` его опубликует"
secret-loose-hint:
  en: "Add its name to .gitignore."
  ru: "Добавьте имя файла в .gitignore."
unannounced:
  en: "no source was announced before this value; the report, the audit and `verify` will say so"
  ru: "источник этого значения не был объявлен заранее; об этом скажут отчёт, проверка кубиков и `verify`"
unannounced-hint:
  en: "Next time, run `{game} dice mix --source TEXT` with no value, and push that before the deadline."
  ru: "В следующий раз выполните `{game} dice mix --source ТЕКСТ` без значения и отправьте коммит до срока."
nothing-to-mix:
  en: "give the public value, or announce where it will come from with --source"
  ru: "укажите публичное значение или объявите его источник через --source"
