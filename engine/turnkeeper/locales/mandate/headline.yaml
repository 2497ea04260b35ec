captured:
  en: "{who:@empire} took {count} {count:hex|hexes} from {victim:@empire}: {hexes}."
  ru: "Империя «{who:@empire}» захватила у империи «{victim:@empire}» {count} {count:гекс|гекса|гексов}: {hexes}."
pillaged:
  en: "{who:@empire} pillaged {count} {count:building|buildings} of {victim:@empire}: {hexes}."
  ru: "Империя «{who:@empire}» разграбила {count} {count:постройку|постройки|построек} империи «{victim:@empire}»: {hexes}."
key:
  en: "The key technology {item:@item} is adopted, and {closed:@item} {closed:is|are} closed."
  ru: "Принята ключевая технология «{item:@item}»; {closed:закрыта|закрыты|закрыты} {closed:@item}."
destroyed:
  en: "{city:@city} ({who:@empire}) is destroyed."
  ru: "Город {city:@city} ({who:@empire}) уничтожен."
stormed:
  en: "{who:@empire} stormed {city:@city} ({victim:@empire}): size {size}."
  ru: "Империя «{who:@empire}» штурмовала город {city:@city} ({victim:@empire}): размер {size}."
burned:
  en: "{who:@empire} cast {item:@item} on {city:@city}: size {size}."
  ru: "{item:@item} империи «{who:@empire}» в городе {city:@city}: размер {size}."
countered:
  en: "An Antithesis of {by:@empire} cancelled {what:@item}, cast by {who:@empire}."
  ru: "Антитеза ({by:@empire}) отменила чудо «{what:@item}» империи «{who:@empire}»."
passed:
  en: "Sent no orders, and passed: {names}."
  ru: "Не прислали приказы и пропустили ход: {names}."
stand-in:
  en: "A bot stood in for: {names}."
  ru: "Бот ходил вместо игрока: {names}."
voted:
  en: The global vote chose {name}.
  ru: "Глобальное голосование: принят вариант «{name}»."
killed:
  en: "Squads lost: {names}."
  ru: "Потери в отрядах: {names}."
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
repelled:
  en: "{victim:@empire} beat off the attack of {who:@empire}."
  ru: "Империя «{victim:@empire}» отбила нападение империи «{who:@empire}»."
offer:
  en: "{who:@empire} offered {other:@empire} peace. It is made when both offer it in one turn."
  ru: "Империя «{who:@empire}» предложила мир империи «{other:@empire}». Он наступит, если обе предложат его в один ход."
next-imperial:
  en: "In turn {turn} each empire has a choice to make: {name}."
  ru: "На ходу {turn} каждую империю ждёт выбор: «{name}»."
next-global:
  en: "Turn {turn} brings a vote: {name}."
  ru: "На ходу {turn} — общее голосование: «{name}»."
proposal:
  en: "{who:@empire} proposed {item:@item} to {other:@empire}. It is made when both propose it in one turn."
  ru: "Империя «{who:@empire}» предложила договор «{item:@item}» империи «{other:@empire}». Он будет заключён, если обе предложат его в один ход."
