side:
  en: "{.side}"
  ru: "{.side}"
measure:
  en: measure
  ru: показатель
schema:
  en: schema
  ru: схема
