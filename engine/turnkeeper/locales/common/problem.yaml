error:
  en: error
  ru: ошибка
warning:
  en: warning
  ru: предупреждение
did-you-mean:
  en: "Did you mean: {options}?"
  ru: "Возможно, имелось в виду: {options}?"
one-of:
  en: "Choose from: {options}."
  ru: "Допустимо: {options}."
count:
  en: "{count} {count:error|errors}."
  ru: "{count} {count:ошибка|ошибки|ошибок}."
