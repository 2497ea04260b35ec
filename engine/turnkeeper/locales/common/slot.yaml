any-other:
  en: "all that is needed"
  ru: "всё, что нужно"
cancel:
  en: "what is taken back"
  ru: "что отменяется"
