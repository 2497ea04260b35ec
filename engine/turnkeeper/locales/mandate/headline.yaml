captured:
  en: "{who:@empire} took {count} {count:hex|hexes} from {victim:@empire}: {hexes}."
  ru: "{who:@empire} → {victim:@empire}: {count:захвачен|захвачено|захвачено} {count} {count:гекс|гекса|гексов} ({hexes})."
pillaged:
  en: "{who:@empire} pillaged {count} {count:building|buildings} of {victim:@empire}: {hexes}."
  ru: "{who:@empire} → {victim:@empire}: {count:разграблена|разграблены|разграблено} {count} {count:постройка|постройки|построек} ({hexes})."
key:
  en: "The key technology {item:@item} is adopted, and {closed:@item} {closed:is|are} closed."
  ru: "Принята ключевая технология «{item:@item}»; {closed:закрыта|закрыты|закрыты} {closed:@item}."
destroyed:
  en: "{city:@city} ({who:@empire}) has fallen."
  ru: Пал город {city:@city} ({who:@empire}).
stormed:
  en: "{who:@empire} stormed {city:@city} ({victim:@empire}): size {size}."
  ru: "{who:@empire} → {victim:@empire}: штурм города {city:@city}, его размер {size}."
burned:
  en: "{who:@empire} cast {item:@item} on {city:@city}: size {size}."
  ru: "Горит город {city:@city}, его размер {size}: {item:@item} ({who:@empire})."
countered:
  en: "An Antithesis of {by:@empire} cancelled {what:@item}, cast by {who:@empire}."
  ru: Чудо «{what:@item}» ({who:@empire}) сорвано Антитезой ({by:@empire}).
passed:
  en: "Sent no orders, and passed: {names}."
  ru: "Не прислали приказы и пропустили ход: {names}."
stand-in:
  en: "A bot stood in for: {names}."
  ru: "Бот ходил вместо игрока: {names}."
voted:
  en: The global vote chose {name}.
  ru: По итогам голосования принят вариант «{name}».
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
  en: "Some orders had mistakes, and were dropped: {names}."
  ru: "Из-за ошибок выполнены не все приказы: {names}."
quiet:
  en: A quiet turn.
  ru: Спокойный ход.
repelled:
  en: "{victim:@empire} beat off the attack of {who:@empire}."
  ru: "{who:@empire} → {victim:@empire}: нападение отбито."
offer:
  en: "{who:@empire} offered {other:@empire} peace. It is made when both offer it in one turn."
  ru: "{who:@empire} → {other:@empire}: предложен мир. Он наступит, если обе стороны предложат его в один ход."
next-imperial:
  en: "In turn {turn} each empire has a choice to make: {name}."
  ru: "На ходу {turn} каждую империю ждёт выбор: «{name}»."
next-global:
  en: "Turn {turn} brings a vote: {name}."
  ru: "На ходу {turn} — общее голосование: «{name}»."
proposal:
  en: "{who:@empire} proposed {item:@item} to {other:@empire}. It is made when both propose it in one turn."
  ru: "{who:@empire} → {other:@empire}: предложен договор «{item:@item}». Он вступит в силу, если обе стороны предложат его в один ход."
many:
  en: "{count} empires"
  ru: "{count} {count:империя|империи|империй}"
