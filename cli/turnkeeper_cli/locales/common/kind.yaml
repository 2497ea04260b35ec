side:
  en: "<empire|gang>"
  ru: "<империя|банда>"
measure:
  en: measure
  ru: показатель
schema:
  en: schema
  ru: схема
