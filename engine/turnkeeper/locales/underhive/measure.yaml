territories:
  en: Territories
  ru: Территории
reputation:
  en: Reputation
  ru: Репутация
rating:
  en: Rating
  ru: Рейтинг
credits:
  en: Credits
  ru: Кредиты
wealth:
  en: Wealth
  ru: Богатство
income:
  en: Income
  ru: Доход
