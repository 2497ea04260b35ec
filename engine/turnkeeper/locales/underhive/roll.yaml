event:
  en: "Next week's event"
  ru: "Событие следующей недели"
idle:
  en: "{gang:@gang}, idleness"
  ru: "{gang:@gang}, простой"
idle-land:
  en: "{gang:@gang}, the land lost to idleness"
  ru: "{gang:@gang}, потеря территории за простой"
joker:
  en: "{gang:@gang}, who gets the Joker's income"
  ru: "{gang:@gang}, кому джокер отдаёт доход"
explore:
  en: "{gang:@gang}, the type of the explored territory"
  ru: "{gang:@gang}, тип разведанной территории"
prayer:
  en: "{gang:@gang}, a prayer"
  ru: "{gang:@gang}, молитва"
income:
  en: "{gang:@gang}, income ({stake:@stake})"
  ru: "{gang:@gang}, доход ({stake:@stake})"
recruit:
  en: "{gang:@gang}, recruits ({stake:@stake})"
  ru: "{gang:@gang}, пополнение ({stake:@stake})"
profile:
  en: "{gang:@gang}, Hunters' profiles ({stake:@stake})"
  ru: "{gang:@gang}, профили Hunters ({stake:@stake})"
victims:
  en: "{gang:@gang}, who is hurt ({stake:@stake})"
  ru: "{gang:@gang}, пострадавшие ({stake:@stake})"
injury:
  en: "{gang:@gang}, an injury ({stake:@stake})"
  ru: "{gang:@gang}, ранение ({stake:@stake})"
crossing:
  en: "Which crossing challenge is played ({gangs:@gang})"
  ru: "Чей из встречных вызовов играют ({gangs:@gang})"
underdog:
  en: "The underdog's XP ({gangs:@gang})"
  ru: "Опыт слабой банде ({gangs:@gang})"
attacker:
  en: "The attacker ({gangs:@gang})"
  ru: "Кто атакует ({gangs:@gang})"
field:
  en: "The field ({gangs:@gang})"
  ru: "Поле боя ({gangs:@gang})"
scenario:
  en: "The scenario ({gangs:@gang})"
  ru: "Сценарий ({gangs:@gang})"
chooser:
  en: "Who picks the scenario ({gangs:@gang})"
  ru: "Кто выбирает сценарий ({gangs:@gang})"
favour:
  en: "{gang:@gang}, House Favours"
  ru: "{gang:@gang}, помощь дома"
favour-bonus:
  en: "{gang:@gang}, the bonus to House Favours"
  ru: "{gang:@gang}, бонус к помощи дома"
favour-size:
  en: "{gang:@gang}, the favour's own dice"
  ru: "{gang:@gang}, размер помощи дома"
favour-profile:
  en: "{gang:@gang}, the new Hunter's profile"
  ru: "{gang:@gang}, профиль нового Hunter"
card:
  en: "the {rank:.word} of {suit:.word}"
  ru: "{rank:.word} ({suit:.word})"
a-joker:
  en: "a Joker"
  ru: "джокер"
slopper:
  en: "{gang:@gang}, the Slopper"
  ru: "{gang:@gang}, Slopper"
recovery:
  en: "{gang:@gang}, leaving Recovery"
  ru: "{gang:@gang}, выход из Recovery"
hunter:
  en: "{gang:@gang}, the profile of the event's Hunter"
  ru: "{gang:@gang}, профиль Hunter от события"
