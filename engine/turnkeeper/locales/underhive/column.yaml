gang:
  en: Gang
  ru: Банда
player:
  en: Player
  ru: Игрок
territories:
  en: Land
  ru: Терр.
reputation:
  en: Rep
  ru: Реп.
rating:
  en: Rating
  ru: Рейтинг
credits:
  en: Credits
  ru: Кредиты
fighter:
  en: Fighter
  ru: Боец
cost:
  en: Cost
  ru: Цена
status:
  en: Status
  ru: Состояние
