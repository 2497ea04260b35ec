foreign:
  en: "{path} is there already, and was not written by this command"
  ru: "{path} уже существует и создан не этой командой"
foreign-hint:
  en: Give --out a folder of its own.
  ru: Укажите в --out отдельную папку.
written:
  en: "Wrote {count} {count:file|files}. Open {path}."
  ru: "Записано файлов: {count}. Откройте {path}."
home:
  en: Standings
  ru: Положение
sides:
  en: "<Empires|Gangs>"
  ru: "<Империи|Банды>"
reports:
  en: Reports
  ru: Отчёты
report:
  en: "<Turn|Week> {number}"
  ru: "<Ход|Неделя> {number}"
search:
  en: Search
  ru: Поиск
