points:
  en: Victory points
  ru: Победные очки
income:
  en: Income
  ru: Доход
population:
  en: Population
  ru: Население
territory:
  en: Territory
  ru: Территория
technologies:
  en: Technologies
  ru: Технологии
faith:
  en: Faith
  ru: Вера
doctrines:
  en: Doctrines' price
  ru: Стоимость доктрин
deposits:
  en: Income from deposits
  ru: Силы от месторождений
glow:
  en: Glow
  ru: Свечение
fortitude:
  en: Fortitude
  ru: Мужество
prudence:
  en: Prudence
  ru: Благоразумие
temperance:
  en: Temperance
  ru: Умеренность
justice:
  en: Justice
  ru: Справедливость
