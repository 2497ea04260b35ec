failed:
  en: "{path} could not be written: {cause:.cause}"
  ru: "не удалось записать {path}: {cause:.cause}"
in-campaign:
  en: "{path} would lie among the files that a campaign or git reads, so nothing is written there"
  ru: "{path} оказался бы среди файлов, которые читает кампания или git, поэтому туда ничего не записано"
in-campaign-hint:
  en: "Choose another place. Inside a campaign a new folder will do, such as public or outbox."
  ru: "Выберите другое место. Внутри кампании подойдёт новая папка, например public или outbox."
folder:
  en: "{path} is a folder"
  ru: "{path} — это папка"
folder-hint:
  en: Give --out the name of a file.
  ru: Укажите в --out имя файла.
foreign:
  en: "{path} is there already, and was not written by this command"
  ru: "{path} уже существует и создан не этой командой"
foreign-hint:
  en: Give --out a folder of its own.
  ru: Укажите в --out отдельную папку.
foreign-file:
  en: "{path} is there already, and this copy of the campaign does not remember writing it"
  ru: "{path} уже существует, и эта копия кампании не помнит, чтобы его записывала"
foreign-file-hint:
  en: Give --out another name, or delete that file if you no longer need it.
  ru: Укажите в --out другое имя или удалите этот файл, если он больше не нужен.
other-command:
  en: "{path} holds what `{command}` wrote, so nothing was written"
  ru: "в {path} лежит то, что записала команда `{command}`, поэтому ничего не записано"
other-command-hint:
  en: Give --out a folder of its own.
  ru: Укажите в --out отдельную папку.
other-campaign:
  en: "{path} holds what `{command}` wrote for another campaign, so nothing was written"
  ru: "в {path} лежит то, что команда `{command}` записала для другой кампании, поэтому ничего не записано"
other-campaign-hint:
  en: Give --out a folder of its own, or empty that one if you no longer need it.
  ru: Укажите в --out отдельную папку или очистите эту, если она больше не нужна.
