game:
  en: "2 for their second game that day"
  ru: "2 для второй игры за день"
stake:
  en: a territory, a captive, unexplored or none
  ru: территория, пленный, unexplored или none
winner:
  en: a gang, or draw
  ru: банда или «ничья»
roster:
  en: the YakTribe JSON file's name; or give the next four figures
  ru: имя JSON-файла с YakTribe; или четыре числа ниже
rating:
  en: gang rating
  ru: рейтинг банды
wealth:
  en: wealth
  ru: богатство (wealth)
credits:
  en: credits on the roster
  ru: кредиты в ростере
reputation:
  en: without the boons of land that no upkeep has listed yet
  ru: репутация без бонусов территорий, которых ещё не было в итогах недели
entered:
  en: the last week whose upkeep is in the roster
  ru: последняя неделя, итоги которой внесены в ростер
waiting:
  en: "required: the last entered of weeks {weeks}, or 0 for none"
  ru: "обязательно: последняя внесённая из недель {weeks} или 0"
out-of-action:
  en: enemies taken out of action
  ru: сколько противников ушло out of action
killed:
  en: enemies killed outright
  ru: сколько противников убито насовсем
captured:
  en: enemies captured, as [Name, Name]
  ru: "взятые в плен противники: [Имя, Имя]"
lost:
  en: own fighters captured
  ru: свои бойцы, попавшие в плен
recovery:
  en: "without a roster: own fighters sent into Recovery"
  ru: "если нет ростера: кто ушёл в Recovery"
recovered:
  en: "without a roster: those back from Recovery"
  ru: "если нет ростера: кто вернулся из Recovery"
dead:
  en: "without a roster: own dead"
  ru: "если нет ростера: кто погиб"
territories:
  en: the gang's territories, as a check
  ru: территории банды, для сверки
date:
  en: "the day of the game"
  ru: "день игры"
