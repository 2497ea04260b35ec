title:
  en: "Chronicle"
  ru: "Летопись"
empty:
  en: "No battle has been fought yet."
  ru: "Боёв пока не было."
battles:
  en: "Battles"
  ru: "Бои"
earlier:
  en: "Earlier"
  ru: "Раньше"
won:
  en: "{winner:@gang} beat {losers:@gang}."
  ru: "{winner:@gang} — победа над {losers:бандой|бандами|бандами} {losers:@quoted}."
drawn:
  en: "A draw: {losers:@gang}."
  ru: "Ничья: {losers:@gang}."
stake:
  en: "At stake: {stake:@stake}."
  ru: "На кону — {stake:@stake}."
quoted:
  en: "“{text}”"
  ru: "«{text}»"
kills:
  en: "{gang:@gang} killed {n}."
  ru: "На счету банды «{gang:@gang}» {n} {n:убитый|убитых|убитых}."
capture:
  en: "{name} was captured by {new:@gang}."
  ru: "{name} — в плену у банды «{new:@gang}»."
feats:
  en: "Kills and captures"
  ru: "Убитые и пленные"
column-killed:
  en: "Kills"
  ru: "Убито"
column-captured:
  en: "Taken"
  ru: "Плен"
column-out-of-action:
  en: "Put out"
  ru: "В аут"
column-battles:
  en: "Battles"
  ru: "Боёв"
column-wins:
  en: "Wins"
  ru: "Побед"
column-week:
  en: "Week"
  ru: "Неделя"
totals:
  en: "Won {wins} of {battles}. Enemies out of action: {out_of_action}; killed: {killed}; captured: {captured}."
  ru: "Побед: {wins} из {battles}. Врагов выведено из строя: {out_of_action}, убито: {killed}, взято в плен: {captured}."
records:
  en: "Head to head"
  ru: "Личные встречи"
results:
  en: "Won / drew / lost"
  ru: "Победы / ничьи / поражения"
other-pairs:
  en: "The other pairs"
  ru: "Остальные пары"
record:
  en: "So far: won {won}, drawn {drew}, lost {lost}."
  ru: "Побед: {won}, ничьих: {drew}, поражений: {lost}."
first-meeting:
  en: "This is your first meeting."
  ru: "Это ваша первая встреча."
fallen:
  en: "The fallen"
  ru: "Павшие"
holders:
  en: "Past holders"
  ru: "Прежние владельцы"
nobody:
  en: "neutral"
  ru: "ничейная"
since:
  en: "{name} (week {week})"
  ru: "{name} (неделя {week})"
kept:
  en: "Still with their finders"
  ru: "Ни разу не сменили владельца"
