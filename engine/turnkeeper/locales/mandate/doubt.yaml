price:
  en: "You write {stated}, but the price is {price}. Pay in full, or only a part?"
  ru: "Указано {stated}, а цена — {price}. Оплатить полностью или только часть?"
other-design:
  en: "The design \"{name}\" has other equipment. Give the new one its own name."
  ru: "У типа «{name}» другое снаряжение. Дайте новому типу своё название."
figures:
  en: "This equipment gives Attack {attack:+} and Defence {defence:+}. Is it the right one?"
  ru: "Это снаряжение даёт Атаку {attack:+} и Защиту {defence:+}. Оно указано верно?"
twice:
  en: "The post has already chosen otherwise. Which counts?"
  ru: "Выше в сообщении выбрано другое. Что из этого в силе?"
other-empire:
  en: "The post is in the name of {other:@empire}, but it came for {empire:@empire}. Whose is it?"
  ru: "Сообщение написано от имени империи «{other:@empire}», а пришло за империю «{empire:@empire}». Чьи это приказы?"
long:
  en: "A special order holds at most {most} characters."
  ru: "Особый приказ слишком длинный. Предел, в знаках: {most}."
other-author:
  en: "\"{name}\" may be another author, whose orders follow. If they are those of {empire:@empire}, this line is only talk."
  ru: "Возможно, «{name}» — другой автор, и дальше идут его приказы. Если это приказы империи «{empire:@empire}», то эта строка — просто текст."
on-top:
  en: "An earlier order has the same subject, hex or name. Write the order as it should be in all, with no \"also\"."
  ru: "Уже есть приказ с тем же предметом, гексом или названием. Напишите, каким он должен быть в итоге, без слова «ещё»."
other-turn:
  en: "The post is for turn {given}, but turn {open} is open."
  ru: "Сообщение относится к ходу {given}, а открыт ход {open}."
other-site:
  en: "{at} is not beside that city, or has no such deposit."
  ru: "Гекс {at} не примыкает к этому городу, или на нём нет такого месторождения."
own-city:
  en: "{item:@item} would harm your own city. If that is meant, the GM can confirm it."
  ru: "Чудо «{item:@item}» навредит вашему собственному городу. Если так и задумано, мастер может это подтвердить."
nothing-left:
  en: "The orders above leave nothing that this can take."
  ru: "После приказов выше не остаётся ничего, что можно сюда вложить."
total:
  en: "You count {stated}, but these orders cost {spent}. Is each read as you meant it?"
  ru: "У вас вышло {stated}, а эти приказы стоят {spent}. Все ли они поняты верно?"
left:
  en: "You count {stated} left, but these orders leave {left}. Is each read as you meant it?"
  ru: "У вас в остатке {stated}, а после этих приказов остаётся {left}. Все ли они поняты верно?"
adds-or-replaces:
  en: "Does this post add to the earlier orders, or replace them? Put one of these on its first line."
  ru: "Это сообщение дополняет прежние приказы или заменяет их? Поставьте одно из этого первой строкой."
too-many:
  en: "A turn holds at most {most} orders. Nothing is read from this line on."
  ru: "За ход можно отдать не больше {most} приказов. С этой строки ничего не прочитано."
yaml:
  en: "This YAML cannot be checked here. Write the order in words."
  ru: "Этот YAML здесь не проверить. Напишите приказ словами."
count:
  en: "Is the number a count of squads, or only a label? Write \"x2\" for two squads, or leave it out for one."
  ru: "Это число отрядов или просто номер? Для двух отрядов напишите «x2», для одного уберите число."
shares:
  en: "How many squads are there in all? Give each its own line, with its design and task."
  ru: "Сколько всего отрядов? Напишите каждый отдельной строкой, с типом и задачей."
item-number:
  en: "Which order has that number? Name the order itself."
  ru: "Какой приказ идёт под этим номером? Назовите сам приказ."
assumed:
  en: "The line does not say outright, so it is assumed: {slots:.slot}."
  ru: "В строке прямо не сказано, и потому додумано: {slots:.slot}."
guessed:
  en: "The wording is free, so it is read by its key words. Is this what is meant?"
  ru: "Строка написана в свободной форме и прочитана по ключевым словам. Смысл верен?"
by-hand:
  en: "The orders file was edited while a line of this post was open. If the file is right, call the post talk. Tick it to have it read again."
  ru: "Файл приказов правили, пока строка этого сообщения ждала решения. Если файл верен, назовите сообщение болтовнёй. Отметьте его, чтобы прочитать заново."
older:
  en: "This post is older than orders that are in the file already. Tick it only if it should count on top of them."
  ru: "Это сообщение старше приказов, которые уже есть в файле. Отметьте его, только если оно должно действовать поверх них."
turn:
  en: "Nothing shows that this post is for the open turn. Tick it only if it is."
  ru: "Неясно, относится ли сообщение к открытому ходу. Отметьте, только если это так."
joins:
  en: "The post does not say whether it adds or replaces."
  ru: "В сообщении не сказано, дополняет оно или заменяет."
late:
  en: "It was sent or edited after the deadline, and counts unless you take its tick off."
  ru: "Отправлено или изменено после срока. Учитывается, если не снять отметку."
