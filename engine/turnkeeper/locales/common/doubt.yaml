unread:
  en: "These words are not read. Do they change anything?"
  ru: "Эти слова не прочитаны. Они что-нибудь меняют?"
unused:
  en: "Not used: {words}."
  ru: "Не учтено: {words}."
lacks:
  en: "It does not say {slot:.slot}."
  ru: "Не сказано, {slot:.slot}."
which:
  en: "It can be read in several ways."
  ru: "Это можно понять по-разному."
guessed:
  en: "This reading is a guess."
  ru: "Это прочтение — догадка."
quotation:
  en: "This may be a quotation. Are these the sender's own words?"
  ru: "Возможно, это цитата. Это слова самого автора?"
