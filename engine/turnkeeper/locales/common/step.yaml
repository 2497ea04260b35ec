dice-seal:
  en: "The dice were sealed"
  ru: "Кубики запечатаны"
dice-seal-lost:
  en: "The dice were sealed anew, with another secret"
  ru: "Кубики запечатаны заново, с другим секретом"
