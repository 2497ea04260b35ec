name:
  en: "Dawn"
  ru: "Рассвет"
answer:
  en: "The envoys come back with furs"
  ru: "Послы вернулись с мехами"
news:
  en: "The river froze early"
  ru: "Река рано замёрзла"
give:
  en: "Tribute"
  ru: "Дань"
event:
  en: "A Comet"
  ru: "Комета"
new-event:
  en: "The Flood"
  ru: "Паводок"
first-option:
  en: "Dam it = -2T"
  ru: "Строить плотину = -2T"
second-option:
  en: "Flee = growth -1 for 1"
  ru: "Бежать = рост -1 на 1 ход"
