challenge:
  en: "Challenge by {subject:@gang} for {stake:@stake}"
  ru: "Вызов банды «{subject:@gang}», ставка — {stake:@stake}"
withdraw:
  en: "Withdrawal by {subject:@gang} for {stake:@stake}"
  ru: "Банда «{subject:@gang}» отзывает вызов, ставка — {stake:@stake}"
concede:
  en: "Concession by {subject:@gang} of {stake:@stake}"
  ru: "Банда «{subject:@gang}» уступает без боя, ставка — {stake:@stake}"
battle:
  en: "Battle: {subject:@gang}"
  ru: "Бой: {subject:@gang}"
report:
  en: "Report of {subject:@gang}"
  ru: "Отчёт банды «{subject:@gang}»"
join:
  en: "A gang joins: {subject:@gang}"
  ru: "Вступает банда «{subject:@gang}»"
retire:
  en: "Triumph: {subject:@gang}"
  ru: "Триумф банды «{subject:@gang}»"
disband:
  en: "Disbanding: {subject:@gang}"
  ru: "Роспуск банды «{subject:@gang}»"
captive:
  en: "Captive: {subject:@stake}"
  ru: "Пленный: {subject:@stake}"
choose:
  en: "Standing choice for {subject:@stake}"
  ru: "Выбор владельца: {subject:@stake}"
prayer:
  en: "Prayer: {subject:@gang}"
  ru: "Молитва банды «{subject:@gang}»"
prebattle:
  en: "Rolls before a battle: {subject:@gang}"
  ru: "Броски перед боем: {subject:@gang}"
ruling:
  en: "Ruling: {subject}"
  ru: "Решение мастера: {subject}"
of-gang:
  en: "{gang:@gang} — {rest}"
  ru: "{gang:@gang} — {rest}"
pair:
  en: "{key:.key}: {value}"
  ru: "{key:.key}: {value}"
roster:
  en: "Roster of {name}: rating {rating}, wealth {wealth}, credits {credits}, reputation {reputation}, {count} {count:fighter|fighters} ({digest})"
  ru: "Ростер банды «{name}»: рейтинг {rating}, богатство {wealth}, кредиты {credits}, репутация {reputation}, {count} {count:боец|бойца|бойцов} ({digest})"
on-extend:
  en: "extend a challenge"
  ru: "продлить вызов"
on-cancel:
  en: "cancel a challenge"
  ru: "отменить вызов"
on-waive:
  en: "waive idleness"
  ru: "не засчитывать простой"
on-pause:
  en: "a holiday"
  ru: "каникулы"
on-move:
  en: "move a stake"
  ru: "сменить владельца"
on-adjust:
  en: "adjust the upkeep"
  ru: "поправить итоги"
on-roll:
  en: "set a roll"
  ru: "задать бросок"
on-event:
  en: "set the event"
  ru: "задать событие"
to-work:
  en: "put to work"
  ru: "на работы"
to-sell:
  en: "sell"
  ru: "продать"
to-free:
  en: "release"
  ru: "отпустить"
alias:
  en: "Aliases of {subject:@gang}"
  ru: "Прозвища банды «{subject:@gang}»"
on-strike:
  en: "drop a waiting battle"
  ru: "вычеркнуть незасчитанный бой"
on-revive:
  en: "take back a death"
  ru: "отменить гибель бойца"
on-end:
  en: "end the campaign"
  ru: "завершить кампанию"
on-told:
  en: "what the gang was told before last week was redone"
  ru: "что было объявлено банде до пересчёта прошлой недели"
to-ransom:
  en: "ransom"
  ru: "выкуп"
told-reason:
  en: "Week {week} was resolved again"
  ru: "Неделя {week} пересчитана"
