empire-add:
  en: "{subject:@empire} joined the game"
  ru: "В игру вступает империя «{subject:@empire}»"
empire-retire:
  en: "{subject:@empire} left the game"
  ru: "Империя «{subject:@empire}» выходит из игры"
empire-retire-free-land:
  en: "{subject:@empire} left the game, and its land is neutral"
  ru: "Империя «{subject:@empire}» выходит из игры, её земли становятся ничейными"
map-generate:
  en: "A new map was made"
  ru: "Создана новая карта"
map-import:
  en: "The map was taken from a file"
  ru: "Карта взята из файла"
empire-hand-over:
  en: "{subject:@empire} has a new player"
  ru: "У империи «{subject:@empire}» новый игрок"
