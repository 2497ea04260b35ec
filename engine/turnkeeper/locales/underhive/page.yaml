enter:
  en: "Enter on YakTribe"
  ru: "Внести на YakTribe"
must-play:
  en: "Whom to play"
  ru: "С кем играть"
no-queue:
  en: "Nobody has challenged this gang."
  ru: "Эту банду никто не вызвал."
claim:
  en: "A claim on {stake:@stake}, number {n} in line."
  ru: "Вызов {stake:@for}: {n}-е место в очереди."
challenges:
  en: "Challenges"
  ru: "Вызовы"
slots:
  en: "Challenge slots: {free} of {slots} free."
  ru: "Лимит вызовов: свободно {free} из {slots}."
may-not:
  en: "Not now"
  ru: "Сейчас нельзя"
rescue:
  en: "the rescue of {stake:@stake}"
  ru: "спасение ({stake:@stake})"
blocked:
  en: "It may claim neutral land now, but may fight for it only once it has no incoming challenges."
  ru: "Встать в очередь за ничейной территорией можно уже сейчас, а сыграть за неё — когда не останется входящих вызовов."
battles:
  en: "This week's battles"
  ru: "Бои этой недели"
captive:
  en: "a captive"
  ru: "в плену"
sick:
  en: "misses a battle"
  ru: "пропускает бой"
maimed:
  en: "maimed, but can fight"
  ru: "с увечьем, но играет"
tab-week:
  en: "Week"
  ru: "Неделя"
tab-table:
  en: "At the table"
  ru: "За столом"
tab-report:
  en: "Report"
  ru: "Отчёт"
tab-gang:
  en: "Gang"
  ru: "Банда"
tab-chronicle:
  en: "Chronicle"
  ru: "Летопись"
to-report:
  en: "Played? Report the battle"
  ru: "Сыграли? Написать отчёт"
charts:
  en: "Week by week, in charts"
  ru: "Графики по неделям"
