title:
  en: "{one:@gang} against {other:@gang}"
  ru: "{one:@gang} — {other:@gang}"
stakes:
  en: "What may be at stake"
  ru: "За что можно сыграть"
challenge:
  en: "Challenge {stakes:@for}."
  ru: "Вызов {stakes:@for}."
crossing:
  en: "Crossing challenges: {stakes:@stake}."
  ru: "Встречные вызовы: {stakes:@stake}."
neutral:
  en: "Claimed: {stakes:@stake}."
  ru: "По заявке: {stakes:@stake}."
captive:
  en: "A rescue, by agreement:"
  ru: "Спасение, по уговору:"
land:
  en: "Land, by agreement:"
  ru: "Территория, по уговору:"
friendly:
  en: "Nothing."
  ru: "Без ставки."
among:
  en: "{stakes:@stake}."
  ru: "{stakes:@stake}."
attacks:
  en: "Attacker: {gang:@gang}."
  ru: "Атакует банда «{gang:@gang}»."
lot:
  en: "A lot picks the attacker."
  ru: "Атакующий — по жребию."
lot-land:
  en: "A lot picks the attacker, who names one of the other side's."
  ru: "Атакующий — по жребию; он выбирает одну из чужих."
lot-crossing:
  en: "The arbitrator's lot picks one, and its challenger attacks."
  ru: "Какой играть, решает жребий мастера; атакует автор вызова."
due:
  en: "Play by {date}."
  ru: "Сыграть до {date}."
rolled:
  en: "The arbitrator's rolls"
  ru: "Броски мастера"
underdog:
  en: "Underdog by {gap}:"
  ru: "Андердог, слабее на {gap}:"
absent:
  en: "Cannot take the field:"
  ru: "Не выйдут на поле:"
absent-recovery:
  en: "in Recovery"
  ru: "в Recovery"
absent-captive:
  en: "a captive"
  ru: "в плену"
absent-sick:
  en: "sick"
  ru: "болеет"
plain:
  en: "Nobody is missing, and no boon acts at the table."
  ru: "Все в строю, бонусов на этот бой нет."
calm:
  en: "There is no event this week."
  ru: "События на этой неделе нет."
