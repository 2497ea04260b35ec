title:
  en: "{name}: turn {number}"
  ru: "{name}: ход {number}"
untitled:
  en: Turn {number}
  ru: Ход {number}
standings:
  en: Standings
  ru: "Положение империй"
gm:
  en: From the GM
  ru: От мастера
world:
  en: The world
  ru: В мире
battles:
  en: Battles
  ru: Сражения
income:
  en: Income
  ru: Доход
orders:
  en: Orders
  ru: Приказы
besides:
  en: Besides
  ru: Прочее
initiative:
  en: "Initiative: {order:@empire}."
  ru: "Порядок инициативы: {order:@empire}."
next:
  en: "Next: turn {number}"
  ru: "Впереди ход {number}"
due:
  en: "Orders for turn {number} are due from every empire."
  ru: "Ждём приказы на ход {number} от всех империй."
war:
  en: "At war: {one:@empire} and {other:@empire}."
  ru: "{one:@empire} и {other:@empire} воюют."
epoch-ends:
  en: Epoch {epoch} ends with turn {last}.
  ru: "Последним в Эпохе {epoch} будет ход {last}."
rehearsal:
  en: "{empire:@empire}, if no rival interferes and no fight is lost"
  ru: "{empire:@empire}: если никто не помешает и все бои выиграны"
epoch-items:
  en: "New: {items:@item}."
  ru: "Новое: {items:@item}."
epoch-categories:
  en: "Victory categories: {names}."
  ru: "Победные очки дают за: {names}."
epoch-points:
  en: The points won so far are kept.
  ru: Набранные ПО сохраняются.
epoch-faith:
  en: Faith starts again from 0.
  ru: Вера считается заново, с нуля.
news:
  en: News
  ru: Новости
drawn:
  en: "{roll}: {drawn}."
  ru: "{roll}: {drawn}."
figures:
  en: "Income and Pool are F/P/T/J. Income is what the empire makes at its cities' present sizes, and counts for points. Pool is what it has to spend in turn {number}, once they have grown."
  ru: "Доход и Силы даны как F/P/T/J. Доход — то, что империя производит при нынешних размерах городов; он идёт в зачёт ПО. Силы — то, что можно потратить на ходу {number}, когда города вырастут."
discounted:
  en: "{item:@item} is now widely held, and gets cheaper: it costs {price}."
  ru: "Технология «{item:@item}» распространилась и начинает дешеветь: теперь она стоит {price}."
opened:
  en: "Newly open"
  ru: "Что открылось"
price:
  en: "Price: {price}."
  ru: "Цена: {price}."
open-to:
  en: "Open to {empires:@empire}."
  ru: "Кому доступно: {empires:@empire}."
open-to-all:
  en: "Open to all."
  ru: "Доступно всем."
hidden:
  en: "Its effect is hidden until it is won."
  ru: "Эффект скрыт, пока её не изучат."
blank:
  en: "Its effect is yet to be announced."
  ru: "Эффект пока не объявлен."
event-to-come:
  en: "Turn {turn} has {event:.word}, which the GM announces separately."
  ru: "На ходу {turn} будет {event:.word}; мастер объявляет его отдельно."
invented:
  en: "New in the rules:"
  ru: "Новое в правилах:"
pact:
  en: "{item:@item}: {empires:@empire}."
  ru: "Договор «{item:@item}»: {empires:@empire}."
pact-until:
  en: "{item:@item}: {empires:@empire}, through turn {turn}."
  ru: "Договор «{item:@item}»: {empires:@empire}, по ход {turn} включительно."
amended:
  en: "Changed in the rules:"
  ru: "В правилах изменилось:"
