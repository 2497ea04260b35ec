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
slots:
  en: Slots
  ru: Лимит
free:
  en: Free
  ru: Свободно
fighter:
  en: Fighter
  ru: Боец
role:
  en: Role
  ru: Роль
cost:
  en: Cost
  ru: Стоимость
status:
  en: Status
  ru: Состояние
resting:
  en: In Recovery
  ru: В Recovery
