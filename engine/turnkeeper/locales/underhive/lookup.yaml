title:
  en: Rules
  ru: Правила
group-m:
  en: Main rules
  ru: Основные правила
group-c:
  en: Challenges
  ru: Система вызовов
group-r:
  en: Regulations
  ru: Регламент
group-s:
  en: The campaign's spirit
  ru: Дух кампании
group-territories:
  en: Territories
  ru: Территории
group-events:
  en: Weekly events
  ru: События недели
group-tables:
  en: Tables
  ru: Таблицы
nothing:
  en: no rule matches "{text}"
  ru: по запросу «{text}» правил не найдено
nothing-hint:
  en: "`underhive rules` lists them all."
  ru: "Полный список: `underhive rules`."
injuries:
  en: Lasting injuries. Roll D66.
  ru: Последствия ранений. Бросок D66.
favours:
  en: House Favours. Roll 2D6, +1 for each gang with a higher rating, at most +{favour_bonus}.
  ru: Помощь дома (House Favours). Бросок 2D6, +1 за каждую банду с большим рейтингом, но не больше +{favour_bonus}.
scenarios:
  en: Scenarios. Roll 2D6.
  ru: Сценарии. Бросок 2D6.
rung:
  en: "Idle weeks {weeks}: reputation -{reputation}, territories lost: {territories}."
  ru: "Неделя простоя {weeks}: -{reputation} репутации и минус {territories} {territories:территория|территории|территорий}."
rung-roll:
  en: "Idle weeks {weeks}: reputation -{reputation}, territories lost: {territories} on {roll}+."
  ru: "Неделя простоя {weeks}: -{reputation} репутации, а на {roll}+ ещё и минус {territories} {territories:территория|территории|территорий}."
enhanced:
  en: "For {houses:@house}, in place of the boon of the same kind: {boon}"
  ru: "Для {houses:дома|домов|домов} {houses:@house} вместо базового бонуса того же вида: {boon}"
reputation:
  en: "Reputation {reputation:+}."
  ru: "Репутация {reputation:+}."
recruits:
  en: "A weekly recruit roll: one 6 brings a Juve, two a Ganger."
  ru: "Еженедельный бросок на пополнение: одна шестёрка даёт джува, две — гангера."
income:
  en: Income {amount}.
  ru: Доход {amount}.
chosen-dice:
  en: "Income: the holder chooses from 1 to {most_dice} D{sides}, and gets the sum ×{times}."
  ru: "Доход: владелец бросает на выбор от 1 до {most_dice} D{sides} и получает сумму ×{times}."
cards:
  en: "Income: name a suit and draw from 54 cards. That suit pays the value ×{times}, its colour ×{colour_times}. A Joker sends the week's whole income to a random rival."
  ru: "Доход: назовите масть и тяните одну из 54 карт. Эта масть даёт номинал ×{times}, тот же цвет — ×{colour_times}. Джокер отдаёт весь недельный доход случайному сопернику."
per-worker:
  en: Each captive at work adds {amount}, cannot be sold, and goes with the territory.
  ru: Каждый пленный на работах добавляет {amount}; продать его нельзя, и он переходит вместе с территорией.
per-corpse:
  en: Income {amount} for each fighter killed in the holder's battles that week, and each maimed one that it dismissed.
  ru: "Доход {amount} за каждого, кто погиб в боях владельца за неделю, и за каждого уволенного им калеку."
helper:
  en: Each {helper} adds {helper_credits}.
  ru: Каждый {helper} добавляет {helper_credits}.
needs:
  en: "This needs {needs:@territory-type} as well."
  ru: "Для этого нужна ещё территория «{needs:@territory-type}»."
collapse:
  en: Any double pays nothing, and as many fighters as dice roll for lasting injuries.
  ru: При любом дубле дохода нет, а бойцы по числу кубов бросают на последствия ранений.
sickness:
  en: On a double a random fighter misses the next battle.
  ru: При дубле случайный боец пропускает следующий бой.
group-topics:
  en: "Common questions"
  ru: "Частые вопросы"
captives:
  en: "Captives. The holder may sell a captive, put one to work in a Mine, release one, or take a ransom that both players agree on. The captive's gang may challenge for a rescue (C5), and gets its fighter back if the holder does not play in time (C6)."
  ru: "Пленные. Пленного можно продать, отправить работать в шахту, отпустить или вернуть за выкуп, о котором договорятся оба игрока. Его банда может бросить вызов на спасение (C5) и получит бойца назад, если соперник не сыграет в срок (C6)."
selling:
  en: "Selling a captive. The holder gets {sale_percent}% of the fighter's cost, and Venators {captive_bounty_percent}%, rounded up to {round_up_to}. The money comes when the week ends. A sale ends any challenge for a rescue (C5), so it then needs the arbitrator's word. A captive who has worked in a Mine cannot be sold."
  ru: "Продажа пленного. Банда получает {sale_percent}% стоимости бойца, венаторы — {captive_bounty_percent}%, с округлением вверх до {round_up_to}. Деньги приходят в конце недели. Продажа снимает вызов на спасение (C5), поэтому при таком вызове её подтверждает мастер. Того, кто работал в шахте, продать нельзя."
conceding:
  en: "Conceding. The defender may give up a stake without a game: the land passes to the challenger, or the captive goes home. It is no battle, so it saves neither gang from idleness (M13)."
  ru: "Уступка без боя. Защитник может отдать ставку, не играя: территория переходит к вызвавшему, а пленный возвращается домой. Боем это не считается и ни одну из банд от простоя не спасает (M13)."
draws:
  en: "A draw. The stake stays where it was, and the challenge that was played ends. It is a battle for both gangs, so neither is idle (M13)."
  ru: "Ничья. Ставка не меняет хозяина, а сыгранный вызов снимается. Бой засчитывается обеим бандам, так что простоя нет (M13)."
recovery:
  en: "Recovery. A fighter in Recovery misses the gang's next battle, and is back after it. A leader or champion in Recovery gives no challenge slot (C4)."
  ru: "Recovery. Боец в Recovery пропускает следующий бой своей банды и после него возвращается в строй. Лидер или чемпион в Recovery не даёт права на вызов (C4)."
holidays:
  en: "Holidays and absence. The arbitrator may excuse a gang's week, or call a holiday for the whole club. Such a week does not count as idle (M13), and each week of a holiday adds a week to every deadline."
  ru: "Каникулы и отсутствие. Мастер может простить банде неделю или объявить каникулы всему клубу. Такая неделя не идёт в простой (M13), а каждая неделя каникул продлевает все сроки на неделю."
late:
  en: "Late and wrong reports. A battle waits for its missing report, even past upkeep, and its challenge does not expire meanwhile (R1). A game from one of the last four closed weeks counts in its own week, so give the day on which it was played. To correct a report, send it again or tell the arbitrator."
  ru: "Поздний отчёт и ошибка в отчёте. Бой ждёт недостающего отчёта даже после итогов недели, и вызов тем временем не истекает (R1). Игра одной из четырёх последних закрытых недель идёт в зачёт своей недели, поэтому указывайте день боя. Чтобы исправить отчёт, пришлите его заново или скажите мастеру."
c4-excess:
  en: "In this campaign a casualty costs a challenge only if the gang then holds more of them than it has slots."
  ru: "В этой кампании вызов из-за потери отзывают, только если вызовов стало больше, чем позволяет лимит."
c6-this-week:
  en: "In this campaign the week of the challenge is the first of those weeks, whatever its day."
  ru: "В этой кампании срок считают с недели вызова, в какой бы день его ни бросили."
c6-next-week:
  en: "In this campaign the week of the challenge is the first of those weeks only if it comes in that week's first three days. A later one counts from the next week."
  ru: "В этой кампании срок считают с недели вызова, только если его бросили в первые три её дня. Для более позднего отсчёт идёт со следующей недели."
