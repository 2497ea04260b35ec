title:
  en: "{name}: turn {number}"
  ru: "{name}: ход {number}"
untitled:
  en: Turn {number}
  ru: Ход {number}
standings:
  en: Standings
  ru: Положение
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
  en: "Initiative: {order:@empire} (lots {faces})."
  ru: "Инициатива: {order:@empire} (жребий {faces})."
next:
  en: "Next: turn {number}"
  ru: "Дальше: ход {number}"
due:
  en: Orders are due from every empire.
  ru: Ждём приказы от всех империй.
war:
  en: "At war: {one:@empire} and {other:@empire}."
  ru: "Воюют: {one:@empire} и {other:@empire}."
epoch-ends:
  en: Epoch {epoch} ends with turn {last}.
  ru: Эпоха {epoch} закончится ходом {last}.
rehearsal:
  en: "{empire:@empire}, if no rival interferes and no fight is lost"
  ru: "{empire:@empire}: если никто не помешает и все бои выиграны"
contested:
  en: "{squad} failed: {rivals:@empire} claimed {at} too, so they stay neutral."
  ru: "Отряд {squad}, не выполнено: на {at} претендует также {rivals:@empire}, гексы остаются нейтральными."
epoch-items:
  en: "New: {items:@item}."
  ru: "Новое: {items:@item}."
epoch-categories:
  en: "Victory categories: {names}."
  ru: "Категории победных очков: {names}."
epoch-points:
  en: The points won so far are kept.
  ru: Набранные ПО сохраняются.
epoch-faith:
  en: Faith starts again from 0.
  ru: Вера считается заново, с нуля.
news:
  en: News
  ru: Новости
