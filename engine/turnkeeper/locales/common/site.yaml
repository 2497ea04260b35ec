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
  en: "{.Sides}"
  ru: "{.Sides}"
reports:
  en: Reports
  ru: Отчёты
report:
  en: "{.Period} {number}"
  ru: "{.Period} {number}"
search:
  en: Search
  ru: Поиск
