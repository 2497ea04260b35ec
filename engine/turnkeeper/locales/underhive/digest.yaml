gangs:
  en: "Standings, and what to enter"
  ru: "Положение банд и что внести"
gang:
  en: "{rank}. {gang:@gang} ({land} land):"
  ru: "{rank}. {gang:@gang} ({land} терр.):"
figures:
  en: "rating {rating}, reputation {reputation}."
  ru: "рейтинг {rating}, репутация {reputation}."
enter:
  en: "{parts} → {credits} cr, rep {reputation}."
  ru: "{parts} → {credits} кр., реп. {reputation}."
enter-more:
  en: "{parts} (and see the report) → {credits} cr, rep {reputation}."
  ru: "{parts} (и см. отчёт) → {credits} кр., реп. {reputation}."
credits:
  en: "{credits:+} cr"
  ru: "{credits:+} кр."
reputation:
  en: "{reputation:+} rep"
  ru: "{reputation:+} реп."
earlier:
  en: "{parts} for {count:week|weeks} {weeks}"
  ru: за {count:неделю|недели|недели} {weeks} ещё {parts}
all-land:
  en: "all land now: {stakes:@stake}"
  ru: "территории теперь: {stakes:@stake}"
no-land:
  en: "only the Settlement is left"
  ru: "осталось только Поселение"
add-land:
  en: "add {stake:@stake}"
  ru: "добавить «{stake:@stake}»"
remove-land:
  en: "remove {stake:@stake}"
  ru: "убрать «{stake:@stake}»"
sold:
  en: "strike off {fighter}"
  ru: "вычеркнуть: {fighter}"
recovered:
  en: "{fighter} is out of Recovery"
  ru: "{fighter} снова в строю"
sick:
  en: "{fighter} misses a battle"
  ru: "{fighter} пропускает бой"
injury:
  en: "{fighter}: {result:@injury}"
  ru: "{fighter}: {result:@injury}"
then:
  en: "Then write: \"upkeep of week {number} entered\"."
  ru: "Потом напишите: «итоги недели {number} внесены»."
battles:
  en: "Battles:"
  ru: "Бои:"
won:
  en: "{winner:@gang} beat {gangs:@gang}"
  ru: "{winner:@gang} (победа) — {gangs:@gang}"
drawn:
  en: "{gangs:@gang} drew"
  ru: "{gangs:@gang} (ничья)"
due:
  en: "Week {number}"
  ru: "Неделя {number}"
closes:
  en: "Send this week's challenges and reports by {date}."
  ru: "Вызовы и отчёты этой недели — до {date}."
play-by:
  en: "Play by {date}:"
  ru: "Сыграть до {date}:"
challenge:
  en: "{by:@gang} v {against:@gang}, for {stake:@stake}"
  ru: "{by:@gang} — {against:@gang}: {stake:@stake}"
rescue:
  en: "{by:@gang} v {against:@gang}, to rescue {stake:@stake}"
  ru: "{by:@gang} — {against:@gang}: спасение ({stake:@stake})"
more:
  en: The report has more news.
  ru: Другие новости — в отчёте.
idle:
  en: "Play by {date} or be fined for idleness:"
  ru: "Сыграйте до {date}, иначе штраф за простой:"
assumed-entered:
  en: "We assumed your figures had week {week} in; if wrong, tell the arbitrator."
  ru: "Считаем, что неделя {week} была внесена; если не так, скажите мастеру."
assumed-only:
  en: "We assumed your figures had only up to week {week} in; if wrong, tell the arbitrator."
  ru: "Считаем, что было внесено только по неделю {week}; если не так, скажите мастеру."
assumed-unentered:
  en: "We assumed your figures did not yet have week {week} in; if wrong, tell the arbitrator."
  ru: "Считаем, что неделя {week} не была внесена; если не так, скажите мастеру."
recruit:
  en: free {recruit}
  ru: бесплатный {recruit}
notes:
  en: The report has a word from the arbitrator.
  ru: В отчёте есть сообщение от мастера.
lists:
  en: What each gang must enter is in the report.
  ru: Что внести каждой банде — в отчёте.
board:
  en: The board says who plays whom, and by when.
  ru: Кто с кем играет и в какой срок — в таблице вызовов.
