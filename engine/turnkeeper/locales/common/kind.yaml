side:
  en: "{.side}"
  ru: "{.side}"
measure:
  en: measure
  ru: показатель
schema:
  en: schema
  ru: схема
format:
  en: format
  ru: формат
language:
  en: language
  ru: язык
