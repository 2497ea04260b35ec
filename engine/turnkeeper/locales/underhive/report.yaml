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
  en: "The week"
  ru: "Вызовы и другие события"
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
  ru: "Вычеркните из ростера бойца, проданного в плену: {fighter}."
is-sick:
  en: "{fighter} misses the next battle."
  ru: "{fighter} пропускает следующий бой."
add-land:
  en: "Add: {stakes:@stake}."
  ru: "Добавьте {stakes:территорию|территории|территории}: {stakes:@stake}."
remove-land:
  en: "Remove: {stakes:@stake}."
  ru: "Уберите {stakes:территорию|территории|территории}: {stakes:@stake}."
all-land:
  en: "Check the land on the roster. Besides the Settlement it must have only: {stakes:@stake}."
  ru: "Сверьте территории в ростере: Поселение, {stakes:@stake}."
no-land:
  en: "Check the land on the roster. It must have only the Settlement."
  ru: "Сверьте территории в ростере. Там должно быть только Поселение."
earlier:
  en: "If not yet entered, {count:week|weeks} {weeks} too: {parts}."
  ru: "Если ещё не внесли итоги {count:недели|недель|недель} {weeks}: {parts}."
totals:
  en: "That makes {credits} {credits:credit|credits} and reputation {reputation}, boons included. In your next report, write \"upkeep of week {number} entered\"."
  ru: "Должно получиться {credits} {credits:кредит|кредита|кредитов} и репутация {reputation} (с бонусами территорий). В следующем отчёте напишите: «итоги недели {number} внесены»."
next:
  en: Week {number} ({dates})
  ru: Неделя {number} ({dates})
dice:
  en: Every roll
  ru: Все броски
legend:
  en: M is a main rule, C a challenge rule, R a regulation. Land does not count the Settlement.
  ru: M — основное правило, C — правило системы вызовов, R — пункт регламента. Поселение в число территорий не входит.
many-joined:
  en: "New gangs have joined: {gangs:@gang}."
  ru: "В кампанию вступают банды: {gangs:@gang}."
joined:
  en: "{house:@house}, run by {player} since week {week}."
  ru: "{house:@house}, игрок {player}, в кампании с недели {week}."
heir:
  en: "The heir of {gang:@gang}."
  ru: "Наследница банды «{gang:@gang}»."
triumph:
  en: Left in triumph in week {week}.
  ru: "Ушла с триумфом на неделе {week}."
left:
  en: Disbanded in week {week}.
  ru: Распущена на неделе {week}.
empty:
  en: "this report says nothing: give a roster, a figure, the last upkeep entered or what befell a fighter"
  ru: "отчёт пуст: нужен ростер, цифры банды, неделя внесённых итогов или сведения о бойцах"
entered-early:
  en: "that week has had no upkeep yet; the last was that of week {last}"
  ru: "итогов этой недели ещё не было: последние подведены за неделю {last}"
entered:
  en: "the report of {gang:@gang} does not say whether the upkeep of {weeks:week|weeks} {weeks} is in it"
  ru: "в отчёте банды «{gang:@gang}» не сказано, внесены ли итоги {weeks:недели|недель|недель} {weeks}"
entered-hint:
  en: "Most likely `entered` is {likely}, and the gang has {balance} credits; with {other} it has {other_balance}. Ask the player for the last week entered, or 0 for none."
  ru: "Скорее всего, `entered` — {likely}, и тогда кредитов {balance}; если {other}, то {other_balance}. Спросите у игрока последнюю внесённую неделю; 0 — ничего не внесено."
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
  ru: "в отчёте банды «{gang:@gang}» названы не те территории ({listed:@territory-type}); за ней остаются прежние: {held:@territory-type}"
entered-back:
  en: "this report of {gang:@gang} has upkeep through week {week}, but an earlier one had it through week {last}"
  ru: "в этом отчёте банды «{gang:@gang}» итоги внесены по неделю {week}, а в прежнем были уже по неделю {last}"
entered-back-hint:
  en: "Ask the player. If the earlier report was wrong, correct its entry; if its week is closed, give `entered: {last}` and return the income with `rule-on adjust`."
  ru: "Уточните у игрока. Если ошибка в прежнем отчёте, исправьте его запись; если та неделя закрыта, укажите `entered: {last}` и верните доход через `rule-on adjust`."
entered-none:
  en: "this report of {gang:@gang} says that no upkeep is entered, but another has it through week {last}; if these figures lack that income, it is lost"
  ru: "в этом отчёте банды «{gang:@gang}» сказано, что итоги не внесены, а в другом они внесены по неделю {last}; если в этих цифрах нет того дохода, он пропадёт"
entered-none-hint:
  en: Ask the player for fresh figures.
  ru: Попросите у игрока свежие цифры.
from-week:
  en: From week {number}. {text}
  ru: И ещё с недели {number}. {text}
ask-entered:
  en: "Has {gang:@gang} entered the upkeep of week {week}? Most likely {likely:.word}. If yes, it has {if_yes} credits; if no, {if_no}. (yes, no, or the last week entered)"
  ru: "Банда «{gang:@gang}» внесла итоги недели {week}? Скорее всего, {likely:.word}. Если да, кредитов {if_yes}, если нет — {if_no}. (да, нет или последняя внесённая неделя)"
entered-within:
  en: "the upkeep of {gang:@gang} for weeks {first} to {last} has been added up, and is entered as one"
  ru: "итоги банды «{gang:@gang}» за недели с {first} по {last} сложены и вносятся только вместе"
entered-within-hint:
  en: "Have the player enter the rest. Or give `entered: {last}`, and add what is lacking with `rule-on adjust`."
  ru: "Попросите игрока внести остаток. Или укажите `entered: {last}` и добавьте недостающее через `rule-on adjust`."
negative:
  en: "{gang:@gang} reports less than nothing for: {keys:.key}"
  ru: "в отчёте банды «{gang:@gang}» есть числа меньше нуля: {keys:.key}"
above-wealth:
  en: "{gang:@gang} cannot have {credits} credits with a wealth of {wealth}, which includes them"
  ru: "у банды «{gang:@gang}» кредитов ({credits}) больше, чем богатства ({wealth}), хотя они в него входят"
above-wealth-hint:
  en: "The order is rating, wealth, credits, reputation. Send the right figure again, and it stands."
  ru: "Порядок такой: рейтинг, богатство, кредиты, репутация. Пришлите верное число ещё раз, и оно заменит прежнее."
short-wealth:
  en: "the wealth of {gang:@gang}, {wealth}, is less than its rating of {rating} and its {credits} credits together"
  ru: "богатство банды «{gang:@gang}» ({wealth}) меньше суммы рейтинга ({rating}) и кредитов ({credits})"
figures-owed:
  en: "the fighters of {gang:@gang} have changed and its rating has not, so new figures are owed"
  ru: "состав банды «{gang:@gang}» изменился, а рейтинг остался прежним; нужны новые числа"
figures-owed-hint:
  en: "underhive roster {gang} FILE, or underhive roster {gang} --rating N --wealth N"
  ru: "underhive roster {gang} ФАЙЛ или underhive roster {gang} --rating N --wealth N"
from-bounty:
  en: "Bounty for {fighters}: {credits}."
  ru: "Награда за убитых ({fighters}): {credits}."
from-ransom:
  en: "Ransom of {stake:@stake}: {credits:+}."
  ru: "Выкуп пленного ({stake:@stake}): {credits:+}."
from-correction:
  en: "Correction of earlier weeks: {credits:+}."
  ru: "Поправка за прошлые недели: {credits:+}."
has-recovered:
  en: "{fighter} is out of Recovery."
  ru: "{fighter} снова в строю: снимите Recovery."
includes-event:
  en: "That includes the event, {event:@event}: {parts}."
  ru: "Событие «{event:@event}» здесь уже учтено: {parts}."
includes-bounty:
  en: "Of that, {credits} is the bounty for {fighters}."
  ru: "В том числе награда за убитых ({fighters}): {credits}."
includes-correction:
  en: "That includes the correction of earlier weeks: {parts}."
  ru: "Сюда входит поправка за прошлые недели: {parts}."
from-weeks:
  en: From weeks {first}–{number}. {text}
  ru: И ещё с недель {first}–{number}. {text}
add-recruits:
  en: "Free recruits: {recruit} × {count}."
  ru: "Бесплатные новобранцы: {recruit} × {count}."
final:
  en: "The campaign is over"
  ru: "Кампания завершена"
final-first:
  en: "After {weeks} {weeks:week|weeks}, first place goes to {gangs:@gang}."
  ru: "Кампания длилась {weeks} {weeks:неделю|недели|недель}. Первое место {gangs:занимает банда|делят банды|делят банды} {gangs:@quoted}."
final-gang:
  en: "{rank}. {gang:@gang} ({player}): reputation {reputation}, rating {rating}. Holds: {stakes:@stake}."
  ru: "{rank}. {gang:@gang} ({player}): репутация {reputation}, рейтинг {rating}. Территории: {stakes:@stake}."
battles:
  en: "Battles"
  ru: "Бои"
all-entered:
  en: "No upkeep is waiting to be entered."
  ru: "Невнесённых итогов нет."
totals-now:
  en: "The roster should show {credits} {credits:credit|credits} and reputation {reputation}, boons included."
  ru: "В ростере должно быть {credits} {credits:кредит|кредита|кредитов} и репутация {reputation} (с бонусами территорий)."
assumed-wrong:
  en: "{gang:@gang} has not entered the upkeep of week {week}, though {file} assumes so, and that upkeep is no longer counted"
  ru: "банда «{gang:@gang}» не внесла итоги недели {week}, хотя в {file} предполагается обратное, и эти итоги больше не учитываются"
assumed-wrong-hint:
  en: "Correct `entered` in that entry with `underhive entries`."
  ru: "Исправьте `entered` в той записи командой `underhive entries`."
land-expired:
  en: The challenge went unanswered.
  ru: Вызов остался без ответа.
land-conceded:
  en: It was given up without a fight.
  ru: Её уступили без боя.
