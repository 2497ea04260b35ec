also:
  en: "Adds to the earlier orders"
  ru: "Дополняет прежние приказы"
anew:
  en: "Replaces the earlier orders"
  ru: "Заменяет прежние приказы"
this-turn:
  en: "For this turn"
  ru: "На этот ход"
earlier-turn:
  en: "For an earlier turn"
  ru: "На прошлый ход"
next-turn:
  en: "For the next turn"
  ru: "На следующий ход"
