help:
  en: "Write challenges and battles in your own words, in the group or to the bot. Send a roster as YakTribe's JSON file."
  ru: "Пишите о вызовах и боях своими словами, в группе или боту лично. Ростер присылайте JSON-файлом из YakTribe."
group:
  en: "The bot now reads challenges and battles here, from those who have joined by their links."
  ru: "Теперь бот читает здесь вызовы и отчёты о боях — от тех, кто подключился по своей ссылке."
reminder:
  en: "{side:@gang}: the week ends on {day:date}, at {time}, and you still owe a game or a report."
  ru: "{side:@gang}: неделя кончается {day:date} в {time}, а за вами ещё игра или отчёт."
owing:
  en: "These still owe a game or a report: {sides:@gang}."
  ru: "Ещё должны игру или отчёт: {sides:@gang}."
confirm:
  en: "{side:@gang}, is that how it went?"
  ru: "{side:@gang}, всё так и было?"
agree:
  en: "✓ That is right"
  ru: "✓ Да, всё верно"
dispute:
  en: "✗ No, to the arbitrator"
  ru: "✗ Нет, пусть решит мастер"
send-half:
  en: "Thank you. The battle counts once both sides have reported: send your rating, wealth, credits and reputation, or your roster as a file."
  ru: "Спасибо. Бой засчитается, когда отчитаются обе стороны: пришлите рейтинг, богатство, кредиты и репутацию или ростер файлом."
disputed:
  en: "{side:@gang} dispute this battle, and it is taken out until you decide:\n{text}"
  ru: "{side:@gang}: этот бой оспорен и снят до вашего решения:\n{text}"
disputed-stands:
  en: "{side:@gang} dispute this battle:\n{text}\nThe bot cannot take it out. If they are right, amend it with `underhive entries`."
  ru: "{side:@gang}: этот бой оспорен:\n{text}\nСнять его бот не может. Если возражение верно, исправьте запись командой `underhive entries`."
table-whom:
  en: "Name your opponent: /table GANG. If you have two gangs, name both sides: /table YOURS vs THEIRS."
  ru: "Назовите соперника: /table БАНДА. Если у вас две банды, назовите обе стороны: /table ВАША против ЧУЖАЯ."
about-me:
  en: "my gang"
  ru: "моя банда"
about-board:
  en: "the board of challenges"
  ru: "таблица вызовов"
about-table:
  en: "the table against a gang, with its rolls: /table GANG"
  ru: "всё для игры с бандой, с бросками: /table БАНДА"
about-why:
  en: "what happened to a gang or a territory"
  ru: "что случилось с бандой или территорией"
name-board:
  en: "board"
  ru: "доска"
name-table:
  en: "table"
  ru: "стол"
