unread:
  en: "This looks like an order, but it is not one that I know."
  ru: "Похоже на приказ, но разобрать его не удалось."
unread-hint:
  en: "For something outside the rules, start the line with \"Special order:\"."
  ru: "Если такого действия нет в правилах, начните строку со слов «Особый приказ:»."
whole:
  en: "I could not read all of this. Put each order on a line of its own."
  ru: "Не удалось разобрать целиком. Напишите каждый приказ отдельной строкой."
unexplained:
  en: "What does this part mean: {words}?"
  ru: "Непонятно, к чему относится: {words}."
which:
  en: "\"{words}\" may mean several things: {names}. Which?"
  ru: "«{words}» можно понять по-разному: {names}. Что имеется в виду?"
condition:
  en: "An order cannot have a condition. Is it given or not?"
  ru: "Приказ не может зависеть от условия. Отдаёте его или нет?"
either:
  en: "This offers a choice. Which is it?"
  ru: "Здесь несколько вариантов. Какой выбираете?"
unsure:
  en: "Is this an order, or only a thought?"
  ru: "Это приказ или пока только мысль?"
negation:
  en: "There is a \"no\" in this. Does the order stand?"
  ru: "Здесь есть отрицание. Приказ в силе?"
time:
  en: "Is this an order for this turn?"
  ru: "Это приказ на текущий ход?"
no-verb:
  en: "Is this an order? I do not know some of its words."
  ru: "Это приказ? Часть слов не удалось понять."
where:
  en: "On which hex?"
  ru: "На каком гексе?"
city:
  en: "In which city?"
  ru: "В каком городе?"
other-city:
  en: "{hexes}: that is not next to the city that you name."
  ru: "{hexes}: это не рядом с названным городом."
name:
  en: "What is the city to be called? Put the name in quotes."
  ru: "Как назвать город? Напишите название в кавычках."
whom:
  en: "Which empire is meant?"
  ru: "О какой империи речь?"
price:
  en: "You write {stated}, but the price is {price}. Pay in full, or only a part?"
  ru: "Указано {stated}, а цена — {price}. Оплатить полностью или только часть?"
how-much:
  en: "How many points go into it? The whole price is {price}."
  ru: "Сколько очков вложить? Полная цена — {price}."
how-many:
  en: "How many squads, and what does each do?"
  ru: "Сколько отрядов и что делает каждый?"
design:
  en: "Of which design is the squad, or with what equipment?"
  ru: "Какого типа отряд или с каким снаряжением?"
other-design:
  en: "The design \"{name}\" has other equipment. Give the new one its own name."
  ru: "У типа «{name}» другое снаряжение. Дайте новому типу своё название."
figures:
  en: "This equipment gives Attack {attack:+} and Defence {defence:+}. Is it the right one?"
  ru: "Это снаряжение даёт Атаку {attack:+} и Защиту {defence:+}. Оно указано верно?"
mission:
  en: "What is the squad to do?"
  ru: "Что должен делать отряд?"
two-missions:
  en: "One squad cannot do all of this: {words}."
  ru: "Один отряд не может делать всё это сразу: {words}."
target:
  en: "Which hexes is the squad to go for?"
  ru: "Какие гексы — цель отряда?"
squad:
  en: "Which squad is meant?"
  ru: "О каком отряде речь?"
aim:
  en: "{item:@item} still needs: {keys}."
  ru: "Для чуда «{item:@item}» нужно указать: {keys}."
boost:
  en: "How do the {points} points of {item:@item} divide between Attack and Defence?"
  ru: "Как разделить очки чуда «{item:@item}» между Атакой и Защитой? Всего их {points}."
when:
  en: "I could not read the condition \"{words}\". Put it in quotes, and the GM will judge it."
  ru: "Не удалось разобрать условие «{words}». Возьмите его в кавычки, и его истолкует мастер."
no-event:
  en: "This turn has no event to answer."
  ru: "В этом ходу нет события, на которое нужно отвечать."
option:
  en: "Which option of the event do you choose?"
  ru: "Какой вариант события выбираете?"
twice:
  en: "The post has already chosen otherwise. Which counts?"
  ru: "Выше в сообщении выбрано другое. Что из этого в силе?"
instead:
  en: "Which earlier order does this replace?"
  ru: "Какой из прежних приказов это заменяет?"
cancel:
  en: "Which earlier order is taken back?"
  ru: "Какой из прежних приказов отменяется?"
doubtful:
  en: "This may be a quotation, or hidden on the saved page. Is it your own order?"
  ru: "Возможно, это цитата или скрытый на сохранённой странице текст. Это ваш приказ?"
other-empire:
  en: "The post is in the name of {other:@empire}, but it came for {empire:@empire}. Whose is it?"
  ru: "Сообщение написано от имени империи «{other:@empire}», а пришло за империю «{empire:@empire}». Чьи это приказы?"
long:
  en: "A special order holds at most {most} characters."
  ru: "Особый приказ слишком длинный. Предел, в знаках: {most}."
long-sentence:
  en: "This sentence has more than {most} words. Put each order on a line of its own."
  ru: "В этой фразе больше {most} слов. Напишите каждый приказ отдельной строкой."
again:
  en: "An earlier post has an order like this. Is this one more, or in its place?"
  ru: "Похожий приказ уже был. Это ещё один или замена прежнему?"
changes:
  en: "Does this change any order? If so, write the order as it should be, or cancel it."
  ru: "Это меняет какой-то приказ? Если да, напишите его заново или отмените."
other-author:
  en: "\"{name}\" may be another author, whose orders follow. If they are those of {empire:@empire}, take the name out."
  ru: "Возможно, «{name}» — другой автор, и дальше идут его приказы. Если это приказы империи «{empire:@empire}», уберите имя."
unknown:
  en: "Is this an order? These words are not known: {words}."
  ru: "Это приказ? Непонятные слова: {words}."
on-top:
  en: "An earlier order has the same subject, hex or name. Write the order as it should be in all, with no \"also\"."
  ru: "Уже есть приказ с тем же предметом, гексом или названием. Напишите, каким он должен быть в итоге, без слова «ещё»."
