ambiguous-date:
  en: the date {text} can be read in two ways
  ru: дату {text} можно прочесть двояко
bad-date:
  en: "\"{text}\" is not a date"
  ru: "«{text}» — не дата"
bad-date-hint:
  en: Write it as 2026-12-22 or 22.12.2026.
  ru: Запишите её как 2026-12-22 или 22.12.2026.
encoding:
  en: the file is damaged, or is not UTF-8, UTF-16 or Windows-1251 text
  ru: файл повреждён либо это не текст в UTF-8, UTF-16 или Windows-1251
encoding-hint:
  en: Save it again as UTF-8.
  ru: Сохраните его заново в UTF-8.
narrow-encoding:
  en: 'the file is in Windows-1251, so "{character}" cannot be written to it'
  ru: "файл сохранён в Windows-1251, поэтому в него нельзя записать «{character}»"
narrow-encoding-hint:
  en: Save it as UTF-8, and run the command again.
  ru: Сохраните его в UTF-8 и повторите команду.
control:
  en: an invisible control character stands here
  ru: здесь стоит невидимый управляющий символ
control-hint:
  en: Retype the line, or save the file as plain text.
  ru: Наберите строку заново или сохраните файл как обычный текст.
alias:
  en: a value that starts with &, * or ! is a YAML anchor, alias or tag, and these are not allowed
  ru: значение, начинающееся с &, * или !, — это якорь, ссылка или тег YAML, а они запрещены
alias-hint:
  en: Put the text in quotes, or write the value out in full. A list item starts with `- `.
  ru: Возьмите текст в кавычки или выпишите значение полностью. Пункт списка начинается с `- `.
too-many-values:
  en: the file holds more than {most} values
  ru: в файле больше {most} значений
too-many-errors:
  en: the check stopped after {most} errors, so none of this file is used
  ru: проверка остановлена после {most} ошибок, поэтому файл не используется целиком
too-deep:
  en: the nesting is deeper than {most} levels
  ru: вложенность глубже {most} уровней
too-big:
  en: the file is larger than {most} MiB
  ru: файл больше {most} МиБ
too-many-files:
  en: the folder holds more than {most} files
  ru: в папке больше {most} файлов
hash:
  en: "`#` starts a comment, so the rest of this value would be lost"
  ru: "`#` начинает комментарий, и остаток значения пропал бы"
hash-hint:
  en: "Put the value in quotes, as in \"Squad #1\". For a real comment, leave a space after `#`."
  ru: "Возьмите значение в кавычки: \"Отряд #1\". Если это комментарий, поставьте пробел после `#`."
odd-key:
  en: a list or a mapping stands where a key belongs
  ru: на месте ключа стоит список или словарь
duplicate-key:
  en: the key `{key}` is given twice; the first is on line {first}
  ru: ключ `{key}` указан дважды; первый — в строке {first}
duplicate-key-hint:
  en: Keep one. If a new list item starts here, put `- ` before it.
  ru: Оставьте один. Если здесь начинается новый пункт списка, поставьте перед ним `- `.
same-key:
  en: "`{key}` repeats the key `{other}`"
  ru: "`{key}` повторяет ключ `{other}`"
two-documents:
  en: a second YAML document starts here
  ru: здесь начинается второй документ YAML
two-documents-hint:
  en: Remove the `---` line, or split the file in two.
  ru: Уберите строку `---` или разделите файл на два.
html:
  en: this is a web page, not data
  ru: это веб-страница, а не данные
html-hint:
  en: The site probably showed its login page. Log in and download the file again.
  ru: Вероятно, сайт показал страницу входа. Войдите и скачайте файл заново.
conflict:
  en: an unfinished git merge left its markers here
  ru: здесь остались метки незавершённого слияния git
conflict-hint:
  en: Keep the right lines, and delete those that start with <<<<<<<, ======= and >>>>>>>.
  ru: Оставьте нужные строки и удалите те, что начинаются с <<<<<<<, ======= и >>>>>>>.
tab:
  en: the line is indented with a tab
  ru: отступ в строке сделан табуляцией
tab-hint:
  en: YAML is indented with spaces, two for each level.
  ru: В YAML отступы делаются пробелами, по два на уровень.
brackets:
  en: inside {{ }} or [ ], a square bracket starts a list
  ru: внутри {{ }} или [ ] квадратная скобка начинает список
brackets-hint:
  en: "Write 2F, or put the amount in quotes: \"2[F]\"."
  ru: "Напишите 2F или возьмите сумму в кавычки: \"2[F]\"."
colon:
  en: a second colon on this line would start another key
  ru: второе двоеточие в строке начинает ещё один ключ
colon-hint:
  en: Put the text in quotes, or give each key its own line.
  ru: Возьмите текст в кавычки или пишите каждый ключ с новой строки.
no-space:
  en: a key's colon needs a space after it
  ru: после двоеточия у ключа нужен пробел
unclosed:
  en: a bracket or a quote opened here is not closed, or a comma is missing
  ru: открытая здесь скобка или кавычка не закрыта либо пропущена запятая
syntax:
  en: this line does not fit the ones above it
  ru: эта строка не согласуется с предыдущими
syntax-hint:
  en: "Keys of one item start in the same column, each as `key: value`; a list item starts with `- `."
  ru: "Ключи одного пункта начинаются с одной позиции, каждый в виде `ключ: значение`; пункт списка начинается с `- `."
bad-json:
  en: the file is not valid JSON from here on
  ru: с этого места файл не является правильным JSON
bad-json-hint:
  en: It may be cut short. Download or copy it again.
  ru: Возможно, он обрезан. Скачайте или скопируйте его заново.
empty:
  en: the file is empty
  ru: файл пуст
empty-hint:
  en: Fill it in or delete it.
  ru: Заполните или удалите его.
unknown-key:
  en: the key `{key}` is not known here
  ru: ключ `{key}` здесь неизвестен
missing-key:
  en: "{keys:this key is|these keys are} missing: {keys}"
  ru: "не хватает: {keys}"
no-verb:
  en: this item does not say what it is ("{text}")
  ru: непонятно, что это за пункт («{text}»)
wrong-type:
  en: "`{key}` must be {expected:.type}, not \"{text}\""
  ru: "в `{key}` ожидается {expected:.type}, а не «{text}»"
bad-choice:
  en: "`{key}` cannot be \"{text}\""
  ru: "`{key}` не может быть «{text}»"
bad-value:
  en: "\"{text}\" does not have the form that `{key}` needs"
  ru: "«{text}» записано не так, как требует `{key}`"
too-small:
  en: "`{key}` must be at least {limit}"
  ru: "`{key}` должно быть не меньше {limit}"
too-large:
  en: "`{key}` must be at most {limit}"
  ru: "`{key}` должно быть не больше {limit}"
too-few:
  en: "`{key}` needs at least {limit} {limit:item|items}"
  ru: "в `{key}` должно быть не меньше {limit} {limit:пункта|пунктов|пунктов}"
too-many:
  en: "`{key}` may hold at most {limit} {limit:item|items}"
  ru: "в `{key}` может быть не больше {limit} {limit:пункта|пунктов|пунктов}"
too-short:
  en: "`{key}` needs at least {limit} {limit:character|characters}"
  ru: "в `{key}` должно быть не меньше {limit} {limit:знака|знаков|знаков}"
too-long:
  en: "`{key}` may hold at most {limit} {limit:character|characters}"
  ru: "в `{key}` может быть не больше {limit} {limit:знака|знаков|знаков}"
repeated-item:
  en: "`{key}` lists the same thing twice"
  ru: в `{key}` одно и то же указано дважды
missing:
  en: the file is missing
  ru: файла нет
no-campaign:
  en: there is no campaign here
  ru: здесь нет кампании
no-campaign-hint:
  en: Check the path, or start one with `{game} new DIR`.
  ru: "Проверьте путь или создайте кампанию: `{game} new ПАПКА`."
newer-format:
  en: this is in format {found}, and this version of Turnkeeper reads formats up to {known}
  ru: здесь формат {found}, а эта версия Turnkeeper читает форматы до {known}
newer-format-hint:
  en: Install the version that the campaign's GM uses, or a later one. Do not change the number by hand.
  ru: Установите версию, которой пользуется ведущий, или более новую. Не меняйте номер вручную.
other-game:
  en: this campaign belongs to the `{game}` command
  ru: эта кампания ведётся командой `{game}`
twins:
  en: this file and {other} have the same name but for letter case or ending
  ru: имя этого файла отличается от {other} только регистром или расширением
twins-hint:
  en: Keep one of them.
  ru: Оставьте один из них.
stray:
  en: this is not a .yaml file, so it would not be read
  ru: это не файл .yaml, и он не был бы прочитан
stray-hint:
  en: Rename it or move it out of the folder. Windows may hide an added .txt.
  ru: Переименуйте его или уберите из папки. Windows может скрывать добавленное .txt.
misplaced:
  en: nothing reads a file or folder of this name here
  ru: файл или папка с таким именем здесь не читается
unreadable:
  en: "the file cannot be read: {cause}"
  ru: "файл не удаётся прочитать: {cause}"
not-a-file:
  en: a file is expected here
  ru: здесь ожидается файл
outside:
  en: the path "{path}" leads outside the campaign, or cannot be used on every system
  ru: путь «{path}» ведёт за пределы кампании или годится не для всех систем
link:
  en: symbolic links are not followed
  ru: символические ссылки не читаются
link-hint:
  en: Replace it with a copy of the file.
  ru: Замените её копией файла.
secret:
  en: the secret file has a problem here ({cause}); its text is not quoted
  ru: в секретном файле здесь ошибка ({cause}); его текст не цитируется
windows-name:
  en: "Windows cannot store a file called \"{path}\""
  ru: "Windows не сможет сохранить файл «{path}»"
windows-name-hint:
  en: "Rename it with letters, digits and dashes, and not as a device such as con or nul."
  ru: "Переименуйте его: только буквы, цифры и дефисы, и не имя устройства вроде con или nul."
phone:
  en: "{path} keeps what looks like a phone number: {number}"
  ru: "в {path} хранится что-то похожее на номер телефона: {number}"
phone-hint:
  en: "Reports, posts and the site leave it out. But whoever can read the campaign's files will see it, there and in each {.period}'s record, so replace it before you commit."
  ru: "В отчёты, посты и на сайт он не попадёт. Но его увидит каждый, кому доступны файлы кампании, и здесь, и в записи {.of-period}, поэтому замените его до коммита."
comma:
  en: "inside {{ }} a comma starts a new key, so `{key}` is read as a key with no value"
  ru: "внутри {{ }} запятая начинает новый ключ, поэтому `{key}` прочитано как ключ без значения"
comma-hint:
  en: "Put a text that has commas in quotes, and a list in [ ]."
  ru: "Текст с запятыми возьмите в кавычки, а список — в [ ]."
