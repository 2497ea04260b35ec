too-small:
  en: "the map has room for {room} {room:start|starts}, not {players}"
  ru: "на карте помещается стартов: {room}, а нужно {players}"
too-small-hint:
  en: Give a larger --width and --height, or leave them out.
  ru: Увеличьте --width и --height или не указывайте их.
bad-line:
  en: this line starts with a digit, but is neither a hex nor a path
  ru: строка начинается с цифры, но это не гекс и не путь
bad-line-hint:
  en: "A hex is four digits, column then row, and its terrain: 0102 forest."
  ru: "Гекс записывается четырьмя цифрами (столбец, ряд) и местностью: 0102 forest."
unknown-format:
  en: this is neither a CSV grid nor a map from Text Mapper, Worldographer or Tiled
  ru: это не таблица CSV и не карта Text Mapper, Worldographer или Tiled
unknown-format-hint:
  en: Text Mapper has lines such as `0102 forest`. A grid has cells between commas, semicolons or tabs.
  ru: В Text Mapper строки выглядят как `0102 forest`. В таблице клетки разделены запятой, точкой с запятой или табуляцией.
ragged:
  en: "row {row} has {has} {has:cell|cells}, but the other rows have {needs}"
  ru: "в ряду {row} — {has} {has:клетка|клетки|клеток}, а в остальных рядах — {needs}"
too-many-kinds:
  en: the map has more than {most} kinds of terrain
  ru: на карте больше {most} видов местности
gaps:
  en: "{count} {count:hex is|hexes are} blank or not listed, and so became water"
  ru: "пустых или не указанных гексов: {count}; они стали водой"
bad-glow:
  en: "\"{text}\" at {hex} is not a glow level from -4 to 1"
  ru: "«{text}» в {hex} — не уровень Свечения от -4 до 1"
glow-step:
  en: the glow of the neighbours {hexes} differs by more than 1
  ru: Свечение соседних гексов {hexes} различается больше чем на 1
other-shape:
  en: the file's grid is {has}, but the map is {needs}
  ru: размер таблицы — {has}, а карты — {needs}
settled:
  en: "this would replace the ground under {count} {count:empire|empires}"
  ru: это заменило бы землю под уже созданными империями ({count})
settled-hint:
  en: Once empires have joined, only a map of the same size and layout can be imported.
  ru: Когда империи уже созданы, можно лишь импортировать карту того же размера и с тем же расположением гексов.
misfit:
  en: the new map does not fit what stands on it
  ru: новая карта не согласуется с тем, что на ней стоит
made:
  en: "The map is {width} x {height}: {land} of land, {water} of water, {deposits} {deposits:deposit|deposits}."
  ru: "Карта {width} x {height}: гексов суши — {land}, воды — {water}, месторождений — {deposits}."
starts:
  en: "Start sites: {hexes}. Look with `mandate map render --out map.png`, then add each player with `mandate empire add`."
  ru: "Стартовые точки: {hexes}. Посмотрите карту (`mandate map render --out map.png`) и добавьте игроков командой `mandate empire add`."
no-starts:
  en: It has no start sites, so give `mandate empire add` one with --at.
  ru: Стартовых точек на ней нет, поэтому указывайте место в `mandate empire add` через --at.
kept:
  en: The former map is kept as {path}.
  ru: Прежняя карта сохранена как {path}.
rules-header:
  en: "This campaign's own rules go here: technologies, prices, events. `mandate rules` shows them all."
  ru: "Здесь пишутся правила этой кампании: технологии, цены, события. Все правила покажет `mandate rules`."
title-open:
  en: "{name}: before turn {turn}"
  ru: "{name}: перед ходом {turn}"
title-after:
  en: "{name}: after turn {turn}"
  ru: "{name}: после хода {turn}"
neutral:
  en: neutral
  ru: ничья земля
glow:
  en: "glow {level:+}"
  ru: "Свечение {level:+}"
city:
  en: city {name}, size {size}
  ru: город {name}, размер {size}
capital:
  en: capital and its size
  ru: столица и её размер
any-city:
  en: city
  ru: город
deposit:
  en: deposit and its yield
  ru: месторождение и его доход
start:
  en: free start site
  ru: свободный старт
claimed:
  en: claimed this turn
  ru: занято в этот ход
captured:
  en: "captured from an enemy"
  ru: "захвачено у противника"
captured-from:
  en: "captured from {empire} this turn"
  ru: "захвачено в этот ход у империи «{empire}»"
battle:
  en: battle
  ru: сражение
reach:
  en: reach of {city}
  ru: "дальность действия: {city}"
key:
  en: "A cell is an empire's tag, . for neutral land or ~ for water. Then @3 is a city of size 3, @ a free start, $ a deposit, and a letter a building ({buildings}). A last digit is darkness: 2 is glow -2."
  ru: "В клетке — метка империи, . (ничья суша) или ~ (вода). Далее @3 — город размера 3, @ — свободный старт, $ — месторождение, буква — постройка ({buildings}). Цифра в конце — тьма: 2 означает Свечение -2."
page:
  en: Map
  ru: Карта
slider:
  en: Turn
  ru: Ход
smaller:
  en: Zoom out
  ru: Уменьшить
larger:
  en: Zoom in
  ru: Увеличить
report:
  en: Report
  ru: Отчёт
tap:
  en: Tap a hex to see what is there.
  ru: Коснитесь гекса, чтобы узнать, что на нём.
find:
  en: Hex or city
  ru: Гекс или город
go:
  en: Go
  ru: Найти
unknown:
  en: This map has no such hex or city.
  ru: На этой карте нет такого гекса или города.
unloaded:
  en: The map did not load. Check the connection and try again.
  ru: Карта не загрузилась. Проверьте связь и попробуйте ещё раз.
legend:
  en: Key
  ru: Обозначения
no-renderer:
  en: "the PNG renderer does not load on this system: {reason}"
  ru: "модуль, который рисует PNG, не загружается в этой системе: {reason}"
no-renderer-hint:
  en: Use `mandate map render --out map.svg`, which any browser opens, or reinstall the package resvg-py.
  ru: Сохраните карту командой `mandate map render --out map.svg` (такой файл откроет любой браузер) или переустановите пакет resvg-py.
waters:
  en: an empire's water
  ru: воды империи
columns:
  en: the columns are not lettered A, B, C in order
  ru: столбцы не обозначены буквами A, B, C по порядку
as-land:
  en: "these words are not known, and were taken for land: {words}"
  ru: "эти слова неизвестны и приняты за сушу: {words}"
as-land-hint:
  en: If one means water, import again with --water WORD.
  ru: Если какое-то из них означает воду, повторите импорт с --water СЛОВО.
damaged:
  en: this map file is cut short or damaged
  ru: файл карты обрезан или повреждён
damaged-hint:
  en: Save it again in its editor.
  ru: Сохраните его в редакторе заново.
not-hexes:
  en: this map is not made of hexes
  ru: эта карта не из гексов
packing:
  en: "layers packed with {name} cannot be read"
  ru: "слои, сжатые методом {name}, прочитать нельзя"
packing-hint:
  en: In Tiled's map properties, set the tile layer format to CSV.
  ru: В свойствах карты в Tiled выберите формат слоя CSV.
tiled-json:
  en: this is a map in Tiled's JSON format, which cannot be read
  ru: это карта Tiled в формате JSON, прочитать её нельзя
tiled-json-hint:
  en: In Tiled, choose Save As, and save it as .tmx.
  ru: В Tiled выберите «Сохранить как» и сохраните её в формате .tmx.
no-tileset:
  en: "the tileset {name} is not beside the map, so its tiles go by number"
  ru: "набора тайлов {name} рядом с картой нет, поэтому тайлы названы по номерам"
rows:
  en: "this map's hexes lie in rows; compare `{game} map render` with the original"
  ru: "гексы этой карты лежат рядами; сверьте `{game} map render` с оригиналом"
retired:
  en: "{name} (retired)"
  ru: "{name} (вне игры)"
order-claim:
  en: "to be claimed"
  ru: "занять"
order-raid:
  en: "to be attacked"
  ru: "атаковать"
order-brighten:
  en: "to be brightened"
  ru: "осветить"
order-build:
  en: "new: {name}"
  ru: "стройка: {name}"
order-found:
  en: "a new city"
  ru: "новый город"
order-cast:
  en: "a miracle or an action"
  ru: "чудо или действие"
