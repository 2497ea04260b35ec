# "Not found", in the gender of each kind of thing.
schema:
  en: "not found"
  ru: "не найдена"
side:
  en: "not found"
  ru: "не найдена"
any-other:
  en: "not found"
  ru: "не найден"
