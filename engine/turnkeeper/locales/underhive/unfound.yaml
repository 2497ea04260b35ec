# "Not found", in the gender of each kind of thing.
gang:
  en: "not found"
  ru: "не найдена"
event:
  en: "not found"
  ru: "не найдено"
alias:
  en: "not found"
  ru: "не найдено"
stake:
  en: "not found"
  ru: "не найдены"
subject:
  en: "not found"
  ru: "не найдены"
