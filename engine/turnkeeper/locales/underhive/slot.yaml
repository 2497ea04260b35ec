gang:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
opponent:
  en: "which gang was the opponent"
  ru: "какая банда была противником"
stake:
  en: "what is at stake"
  ru: "какая ставка"
winner:
  en: "who won"
  ru: "кто победил"
day:
  en: "on which day the game was"
  ru: "в какой день был бой"
captive:
  en: "which captive is meant"
  ru: "о каком пленном речь"
credits:
  en: "the price"
  ru: "какова цена"
dice:
  en: "how many dice"
  ru: "сколько кубов"
suit:
  en: "which suit"
  ru: "какая масть"
retire:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
disband:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
prayer:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
date:
  en: "the day"
  ru: "в какой день был бой"
challenge:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
withdraw:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
concede:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
report:
  en: "which of the player's gangs it is"
  ru: "о какой из банд игрока речь"
