gang:
  en: gang
  ru: банда
stake:
  en: territory or captive
  ru: территория или пленный
captive:
  en: captive
  ru: пленный
fighter:
  en: fighter
  ru: боец
house:
  en: house
  ru: дом
territory-type:
  en: territory type
  ru: тип территории
event:
  en: event
  ru: событие
subject:
  en: gang, fighter or territory
  ru: банда, боец или территория
alias:
  en: "alias"
  ru: "прозвище"
