written:
  en: "Wrote {count} {count:file|files}. Open {path}."
  ru: "Записано файлов: {count}. Откройте {path}."
home:
  en: "Home"
  ru: "Главная"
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
  en: "Search the rules"
  ru: "Поиск по правилам"
none:
  en: "Nothing was found. Try fewer words."
  ru: "Ничего не нашлось. Попробуйте меньше слов."
news:
  en: "News: {.period} {number}"
  ru: "Новости: {.period} {number}"
due:
  en: "What is due"
  ru: "Что нужно сделать"
whole-report:
  en: "The whole report →"
  ru: "Полный отчёт →"
guide:
  en: "How to play"
  ru: "Как играть"
charts:
  en: "Trends, up to the end of {.period} {number}"
  ru: "Графики: по итогам {.of-period} {number}"
