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
wealth:
  en: Wealth
  ru: Богатство
slots:
  en: Slots
  ru: Лимит
free:
  en: Free
  ru: Свободно
territory:
  en: Territory
  ru: Территория
holder:
  en: Holder
  ru: Владелец
boon:
  en: Boon
  ru: Что даёт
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
