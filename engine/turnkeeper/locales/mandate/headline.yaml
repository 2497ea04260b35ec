captured:
  en: "{who:@empire} took {count} {count:hex|hexes} from {victim:@empire}: {hexes}."
  ru: "{who:@empire} отнимает у империи «{victim:@empire}» {count} {count:гекс|гекса|гексов}: {hexes}."
pillaged:
  en: "{who:@empire} pillaged {count} {count:building|buildings} of {victim:@empire}: {hexes}."
  ru: "{who:@empire} разоряет {count} {count:постройку|постройки|построек} империи «{victim:@empire}»: {hexes}."
key:
  en: "The key technology {item:@item} is adopted, and {closed:@item} {closed:is|are} closed."
  ru: "Принята ключевая технология «{item:@item}»; закрыто: {closed:@item}."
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
  en: "An Antithesis of {by:@empire} cancelled {what:@item}, cast by {who:@empire}."
  ru: "Антитеза ({by:@empire}) отменила чудо «{what:@item}» ({who:@empire})."
passed:
  en: "Sent no orders, and passed: {names}."
  ru: "Приказов нет, ход пропущен: {names}."
stand-in:
  en: "A bot stood in for: {names}."
  ru: "Бот ходил вместо игрока: {names}."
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
