unentered:
  en: upkeep to enter
  ru: невнесённые итоги
sick:
  en: missing a battle
  ru: пропускают бой
by:
  en: challenger
  ru: вызывает
played:
  en: battles played
  ru: сыгранные бои
events:
  en: events
  ru: события
idleness:
  en: idleness
  ru: простой
underdog:
  en: the underdog's bonus
  ru: помощь слабой банде
prices:
  en: prices
  ru: цены
injuries:
  en: lasting injuries
  ru: ранения
favours:
  en: House Favours
  ru: помощь дома
scenarios:
  en: scenarios
  ru: сценарии
houses:
  en: houses
  ru: дома
text:
  en: text
  ru: текст
text_ru:
  en: Russian text
  ru: русский текст
