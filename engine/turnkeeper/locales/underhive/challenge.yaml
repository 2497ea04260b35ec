other-holder:
  en: "that gang does not hold {stake:@stake}"
  ru: "у ставки «{stake:@stake}» другой владелец"
second-claim:
  en: "{gang:@gang} has claimed unexplored land once already this week; this claim takes another slot"
  ru: "банда «{gang:@gang}» на этой неделе уже бросала вызов за неразведанную территорию; этот займёт ещё одно место в лимите"
not-its-fighter:
  en: "only {owner:@gang} can challenge to rescue {stake:@stake} (C5)"
  ru: "вызов на спасение ({stake:@stake}) может бросить только банда «{owner:@gang}» (C5)"
own-land:
  en: "{stake:@stake} already belongs to {gang:@gang} (C5)"
  ru: "территория «{stake:@stake}» уже принадлежит банде «{gang:@gang}» (C5)"
twice:
  en: "{gang:@gang} already has a live challenge for {stake:@stake} (C4)"
  ru: "банда «{gang:@gang}» уже бросила вызов {stake:@for} (C4)"
twice-hint:
  en: It can be issued again in the week after it ends.
  ru: Повторить его можно на следующей неделе после того, как он завершится.
ended-this-week:
  en: "the challenge of {gang:@gang} for {stake:@stake} ended this week (C4)"
  ru: "вызов {stake:@for} от банды «{gang:@gang}» завершился на этой неделе (C4)"
ended-this-week-hint:
  en: It can be issued again in week {week}, from {date:date}.
  ru: Бросить его снова можно на неделе {week}, с {date:date}.
protected:
  en: "the queue of {holder:@gang} was cleared this week, so it takes no new challenges (C8)"
  ru: "очередь банды «{holder:@gang}» очищена на этой неделе, новые вызовы ей бросать нельзя (C8)"
protected-hint:
  en: It can be challenged again in week {week}, from {date:date}.
  ru: "Вызывать её снова можно на неделе {week}, с {date:date}."
no-slot:
  en: "{gang:@gang} has no free challenge slot: {used} used, of {slots} (C4)"
  ru: "у банды «{gang:@gang}» исчерпан лимит вызовов: занято {used} из {slots} (C4)"
no-slot-hint:
  en: The leader and each champion out of Recovery give one. Slots freed now return in week {week}, from {date:date}.
  ru: Лидер и каждый чемпион не в Recovery дают по одному вызову. Освободившиеся места вернутся на неделе {week}, с {date:date}.
slots-cut:
  en: "{gang:@gang} has no free challenge slot: {used} used, of the {slots} that {event:@event} leaves it (C4, M12)"
  ru: "у банды «{gang:@gang}» исчерпан лимит вызовов: занято {used} из {slots}, его урезало событие «{event:@event}» (C4, M12)"
slots-cut-hint:
  en: Slots are counted anew in week {week}, from {date:date}.
  ru: Лимит будет пересчитан на неделе {week}, с {date:date}.
no-fighters:
  en: "{gang:@gang} has no free challenge slot: with no fighters listed it has {slots} (C4)"
  ru: "у банды «{gang:@gang}» исчерпан лимит вызовов: пока бойцы не указаны, он равен {slots} (C4)"
no-fighters-hint:
  en: "Load its roster, so that its champions count: underhive roster {gang} FILE"
  ru: "Загрузите ростер, чтобы учесть чемпионов: underhive roster {gang} ФАЙЛ"
none:
  en: "{gang:@gang} has no live challenge for {stake:@stake}"
  ru: "у банды «{gang:@gang}» нет действующего вызова {stake:@for}"
none-hint:
  en: If it had one, `underhive why {gang} {stake}` says how it ended.
  ru: Если вызов был, `underhive why {gang} {stake}` покажет, чем он кончился.
unchallenged:
  en: "nobody has challenged for {stake:@stake}, so there is nothing to concede"
  ru: "уступать нечего: вызов {stake:@for} никто не бросал"
claim-conceded:
  en: "nobody holds {stake:@stake}, so nobody can concede it (C7)"
  ru: "ставка «{stake:@stake}» никому не принадлежит, и уступить её некому (C7)"
claim-conceded-hint:
  en: Neutral land is won only in a battle.
  ru: Ничейную территорию можно получить только в бою.
claim-extended:
  en: a claim on neutral land has no deadline to extend (C6)
  ru: у вызова за ничейную территорию нет срока, продлевать нечего (C6)
out-of-order:
  en: "{gang:@gang} is overloaded and should first settle {first:@stake}; this stands, but does not help to clear the queue"
  ru: "очередь банды «{gang:@gang}» переполнена, и сначала ей нужно отыграть {first:вызов|вызовы|вызовы} {first:@for}; результат в силе, но очистить очередь он не помогает"
rescue-first:
  en: "{gang:@gang} should first have played the rescue of {first:@stake}; this stands"
  ru: "банде «{gang:@gang}» сначала следовало отыграть спасение ({first:@stake}); результат в силе"
conceded-to:
  en: "{gang:@gang} is the challenger, so it is {holder:@gang} that gives up {stake:@stake}"
  ru: "вызов {stake:@for} бросала банда «{gang:@gang}», поэтому уступает банда «{holder:@gang}»"
conceded-to-hint:
  en: "If the challenger is backing out, delete this entry and use: underhive withdraw {gang} {stake}"
  ru: "Если же отказывается бросивший вызов, удалите эту запись и введите: underhive withdraw {gang} {stake}"
owed:
  en: "{gang:@gang} had to withdraw its challenge for {stake:@stake} for a fallen leader or champion; the result stands until the arbitrator rules (C4)"
  ru: "банда «{gang:@gang}» должна была отозвать вызов {stake:@for} из-за потери лидера или чемпиона; до решения мастера результат в силе (C4)"
owed-hint:
  en: "To give a stake back: underhive rule-on move STAKE GANG --reason TEXT"
  ru: "Вернуть ставку: underhive rule-on move СТАВКА БАНДА --reason ПРИЧИНА"
