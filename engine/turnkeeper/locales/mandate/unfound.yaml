# "Not found", in the gender of each kind of thing.
empire:
  en: "not found"
  ru: "не найдена"
technology:
  en: "not found"
  ru: "не найдена"
annex:
  en: "not found"
  ru: "не найдена"
structure:
  en: "not found"
  ru: "не найдена"
building:
  en: "not found"
  ru: "не найдена"
doctrine:
  en: "not found"
  ru: "не найдена"
equipment:
  en: "not found"
  ru: "не найдено"
miracle:
  en: "not found"
  ru: "не найдено"
deposit:
  en: "not found"
  ru: "не найдено"
event:
  en: "not found"
  ru: "не найдено"
