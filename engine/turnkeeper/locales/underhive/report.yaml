title:
  en: "{name}: week {number} ({dates})"
  ru: "{name}: неделя {number} ({dates})"
quiet:
  en: "A quiet week: no territory or captive changed hands."
  ru: "Спокойная неделя: территории и пленные остались у прежних хозяев."
standings:
  en: Standings
  ru: Положение банд
territories:
  en: Territories
  ru: Территории
captives:
  en: Captives
  ru: Пленные
fighters:
  en: Fighters
  ru: Бойцы
former:
  en: Gangs that have left
  ru: Покинули кампанию
next-steps:
  en: Next
  ru: Что дальше
week:
  en: The week
  ru: Как прошла неделя
upkeep:
  en: Deadlines and idleness
  ru: Сроки и простой
gangs:
  en: Gangs
  ru: Банды
gang:
  en: "{gang:@gang} ({house:@house}, {player})"
  ru: "{gang:@gang} ({house:@house}, {player})"
income:
  en: "Income and recruits:"
  ru: "Доход и пополнение:"
from-sale:
  en: "Sale of {stake:@stake}: {credits}."
  ru: "Продажа пленного ({stake:@stake}): {credits}."
from-joker:
  en: "From the Joker of {gang:@gang}: {credits}."
  ru: "Джокер банды «{gang:@gang}»: {credits}."
from-ruling:
  en: "By a ruling: {credits:+}."
  ru: "По решению мастера: {credits:+}."
enter:
  en: "Enter this on YakTribe:"
  ru: "Внесите на YakTribe:"
add-credits:
  en: "Credits {credits:+}."
  ru: "Кредиты {credits:+}."
add-reputation:
  en: "Reputation {reputation:+}."
  ru: "Репутация {reputation:+}."
add-recruit:
  en: "A free recruit: {recruit}."
  ru: "Бесплатный новобранец: {recruit}."
add-injury:
  en: "{fighter}: {result:@injury} ({result:@injury-text})."
  ru: "{fighter}: {result:@injury} ({result:@injury-text})."
was-sold:
  en: "{fighter} was sold: strike the fighter off."
  ru: "{fighter}: пленного продали, вычеркните его из ростера."
is-sick:
  en: "{fighter} misses the next battle."
  ru: "{fighter} пропускает следующий бой."
add-land:
  en: "Add: {stakes:@stake}."
  ru: "Добавьте территории: {stakes:@stake}."
remove-land:
  en: "Remove: {stakes:@stake}."
  ru: "Уберите территории: {stakes:@stake}."
earlier:
  en: "If not yet entered, {weeks:week|weeks} {weeks} too: credits {credits:+}, reputation {reputation:+}."
  ru: "Если ещё не внесены прошлые недели ({weeks}): кредиты {credits:+}, репутация {reputation:+}."
totals:
  en: "That makes {credits} {credits:credit|credits} and reputation {reputation}, boons included. In your next report, write \"entered: {number}\"."
  ru: "Должно получиться: кредиты {credits}, репутация {reputation} с бонусами территорий. В следующем отчёте укажите «entered: {number}»."
next:
  en: Week {number} ({dates})
  ru: Неделя {number} ({dates})
dice:
  en: Every roll
  ru: Все броски
legend:
  en: M is a main rule, C a challenge rule, R a regulation. Land does not count the Settlement.
  ru: M — основное правило, C — правило системы вызовов, R — пункт регламента. Поселение в число территорий не входит.
joined:
  en: "{house:@house}, run by {player} since week {week}."
  ru: "{house:@house}, игрок {player}, в кампании с недели {week}."
heir:
  en: "The heir of {gang:@gang}."
  ru: "Наследник банды «{gang:@gang}»."
triumph:
  en: Left in triumph in week {week}.
  ru: Триумф на неделе {week}.
left:
  en: Disbanded in week {week}.
  ru: Распущена на неделе {week}.
empty:
  en: "this report says nothing: give a roster, figures or what befell a fighter"
  ru: "отчёт пуст: нужен ростер, числа или сведения о бойцах"
partial:
  en: "without a roster, a report needs all four figures, and lacks: {keys}"
  ru: "без ростера нужны все четыре числа, не хватает: {keys}"
entered-early:
  en: "`entered` is later than the last upkeep, which was that of week {last}"
  ru: "`entered` позже последних итогов: они подведены за неделю {last}"
entered:
  en: "the report of {gang:@gang} does not say whether the upkeep of {weeks:week|weeks} {weeks} is in it: the gang has {stated} credits if it is, and {more} if not"
  ru: "в отчёте банды «{gang:@gang}» не сказано, внесены ли итоги недель ({weeks}): если да, кредитов {stated}, если нет — {more}"
entered-hint:
  en: "Ask the player, then give `entered`: {last} if all is in, 0 if none, or the last week entered."
  ru: "Спросите игрока и укажите `entered`: {last}, если внесено всё, 0, если ничего, или последнюю внесённую неделю."
dead-twice:
  en: "{fighter} is dead already"
  ru: "{fighter} уже числится среди погибших"
stale:
  en: "this report of {gang:@gang} is older than the figures in hand, which stay"
  ru: "этот отчёт банды «{gang:@gang}» старше уже известных данных, они не меняются"
stale-hint:
  en: If it is the newer after all, load it with `underhive roster`.
  ru: Если он всё же новее, загрузите его через `underhive roster`.
other-land:
  en: "the report of {gang:@gang} lists {listed:@territory-type}, but the gang holds {held:@territory-type}; no land moves"
  ru: "в отчёте банды «{gang:@gang}» указано: {listed:@territory-type}, а на деле у неё: {held:@territory-type}; территории не меняются"
entered-back:
  en: "this report of {gang:@gang} has upkeep through week {week}, but an earlier one had it through week {last}"
  ru: "в этом отчёте банды «{gang:@gang}» итоги внесены по неделю {week}, а в прежнем были уже по неделю {last}"
entered-back-hint:
  en: "Ask the player. If the earlier report was wrong, correct its entry; if its week is closed, give `entered: {last}` and return the income with `rule-on adjust`."
  ru: "Уточните у игрока. Если ошибка в прежнем отчёте, исправьте его запись; если та неделя закрыта, укажите `entered: {last}` и верните доход через `rule-on adjust`."
from-week:
  en: "From week {number}. {text}"
  ru: "С недели {number}. {text}"
figures:
  en: "Rating {rating}, wealth {wealth}, credits {credits}, reputation {reputation}."
  ru: "Рейтинг {rating}, богатство {wealth}, кредиты {credits}, репутация {reputation}."
line:
  en: "Week {week}: credits {credits:+}, reputation {reputation:+}."
  ru: "Неделя {week}: кредиты {credits:+}, репутация {reputation:+}."
