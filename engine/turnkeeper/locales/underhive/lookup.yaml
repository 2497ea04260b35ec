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
