picture-ending:
  en: the name must end with .png or .svg
  ru: имя должно кончаться на .png или .svg
empty-text:
  en: "the text is empty"
  ru: "текст пуст"
new-event:
  en: "--text, --default and --kind are for a new event, which needs --option"
  ru: "--text, --default и --kind относятся к новому событию, а ему нужен --option"
setting:
  en: "give one of: {options}"
  ru: "возможные значения: {options}"
each-turn:
  en: "Each turn"
  ru: "Каждый ход"
weighing:
  en: "Trying things out"
  ru: "Шансы и пробные партии"
