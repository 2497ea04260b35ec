choice:
  en: "The choice in the event"
  ru: "Выбор в событии"
vote:
  en: "The vote"
  ru: "Голос"
any:
  en: "The choice of \"any\" points"
  ru: "Выбор «любых» очков"
access:
  en: "Access to the closed miracle"
  ru: "Доступ к закрытому чуду"
new_miracle:
  en: "The choice of a new miracle"
  ru: "Выбор нового чуда"
designs:
  en: "A squad design"
  ru: "Новый тип отряда"
armies:
  en: "An army's list"
  ru: "Состав армии"
equilibrium:
  en: "The choice for Equilibrium"
  ru: "Выбор для Равновесия"
will:
  en: "The choice for Will"
  ru: "Выбор для Воли"
purity:
  en: "The choice for Purity"
  ru: "Выбор для Чистоты"
dispersion:
  en: "The choice for Dispersion"
  ru: "Выбор для Рассеяния"
integration:
  en: "The choice for Integration"
  ru: "Выбор для Интеграции"
any-other:
  en: "Part of the orders"
  ru: "Один из пунктов приказов"
