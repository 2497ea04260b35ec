captured:
  en: "{who:@empire} took {count} {count:hex|hexes} from {victim:@empire}: {hexes}."
  ru: "{who:@empire} отнимает у империи «{victim:@empire}» {count} {count:гекс|гекса|гексов}: {hexes}."
destroyed:
  en: "{city:@city} ({who:@empire}) is destroyed."
  ru: "Город {city:@city} ({who:@empire}) уничтожен."
stormed:
  en: "{who:@empire} stormed {city:@city} ({victim:@empire}), now size {size}."
  ru: "{who:@empire} штурмует город {city:@city} ({victim:@empire}); его размер теперь {size}."
burned:
  en: "{who:@empire} burned {city:@city} down to size {size}."
  ru: "{who:@empire} сжигает город {city:@city} до размера {size}."
countered:
  en: "{by:@empire} cancelled {what:@item}, cast by {who:@empire}."
  ru: "Антитеза ({by:@empire}) отменила чудо «{what:@item}» ({who:@empire})."
passed:
  en: "{who:@empire} sent no orders, and passed."
  ru: "{who:@empire} пропускает ход: приказов нет."
stand-in:
  en: "A bot stood in for {who:@empire}."
  ru: "За империю «{who:@empire}» ходил бот."
voted:
  en: The global vote chose {name}.
  ru: "Глобальное голосование: принят вариант «{name}»."
killed:
  en: "Squads lost: {names}."
  ru: "Разбиты отряды: {names}."
founded:
  en: "New cities: {names}."
  ru: "Новые города: {names}."
learned:
  en: "Researched: {names}."
  ru: "Изучено: {names}."
skipped:
  en: "Wrong orders were dropped for: {names}."
  ru: "Отброшены ошибочные приказы: {names}."
quiet:
  en: A quiet turn.
  ru: Спокойный ход.
