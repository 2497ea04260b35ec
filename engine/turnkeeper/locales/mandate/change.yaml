campaign:
  en: Campaign
  ru: Кампания
map:
  en: Map
  ru: Карта
joined:
  en: Joined the game.
  ru: "Империя вступила в игру."
removed:
  en: Removed from the campaign.
  ru: Империя удалена из кампании.
retired:
  en: Retired from the game.
  ru: Империя выбыла из игры.
returned:
  en: Back in the game.
  ru: Империя вернулась в игру.
turn:
  en: Open turn
  ru: Открытый ход
epoch:
  en: Epoch
  ru: Эпоха
epoch_ends:
  en: The Epoch's last turn
  ru: Последний ход Эпохи
discounted:
  en: "{item:@item} gets cheaper from turn {turn}."
  ru: "Технология «{item:@item}» дешевеет с хода {turn}."
spell:
  en: "{item:@item} lies on {hexes}."
  ru: "Чудо «{item:@item}» действует на {hexes}."
spell-ended:
  en: "{item:@item} ended on {hexes}."
  ru: "Чудо «{item:@item}» больше не действует на {hexes}."
new-map:
  en: "The map is new: {width} x {height} hexes."
  ru: "Новая карта: {width} x {height}."
claimed:
  en: "{now:@empire} gained {count} {count:hex|hexes}: {hexes}."
  ru: "{now:@empire}: +{count} {count:гекс|гекса|гексов} ({hexes})."
passed:
  en: "{hexes} passed from {was:@empire} to {now:@empire}."
  ru: "{hexes}: владелец теперь {now:@empire}, а не {was:@empire}."
freed:
  en: "{was:@empire} gave up {count} {count:hex|hexes}: {hexes}."
  ru: "{was:@empire}: −{count} {count:гекс|гекса|гексов} ({hexes})."
glow:
  en: Glow went from {was} to {now} on {hexes}.
  ru: "Свечение изменилось с {was} на {now}: {hexes}."
terrain:
  en: The terrain has changed on {hexes}.
  ru: "Изменился ландшафт: {hexes}."
founded:
  en: "{city:@city} was founded on {at}."
  ru: "Основан город {city:@city} на {at}."
destroyed:
  en: "{city:@city} is gone."
  ru: "Города {city:@city} больше нет."
grew:
  en: "{city:@city} grew from {was} to {now}."
  ru: "Город {city:@city} вырос: размер {was} → {now}."
shrank:
  en: "{city:@city} shrank from {was} to {now}."
  ru: "Город {city:@city} уменьшился: размер {was} → {now}."
attacked:
  en: "{city:@city} was attacked, and will grow less."
  ru: "Город {city:@city} атакован и будет расти медленнее."
exhausted:
  en: "{city:@city} will miss its next income."
  ru: "На следующий ход город {city:@city} не даст дохода."
moving:
  en: "{city:@city} will move to {at}."
  ru: "Город {city:@city} переместится на {at}."
built:
  en: "New on {at}: {item:@item}."
  ru: "На {at} появилось: {item:@item}."
gone:
  en: "Gone from {at}: {item:@item}."
  ru: "На {at} больше нет: {item:@item}."
more:
  en: "{title}, added: {names}."
  ru: "{title}, добавлено: {names}."
less:
  en: "{title}, gone: {names}."
  ru: "{title}, убрано: {names}."
doctrines:
  en: "Doctrines of {city:@city}"
  ru: "Доктрины города {city:@city}"
dispersion:
  en: "Dispersion of {city:@city}"
  ru: "Рассеяние города {city:@city}"
technologies:
  en: Technologies
  ru: Технологии
projects:
  en: Projects
  ru: Проекты
designs:
  en: Squad designs
  ru: Типы отрядов
kept:
  en: Kept squads
  ru: Нераспущенные отряды
fallen:
  en: Fallen squads
  ru: Погибшие отряды
effects:
  en: Effects
  ru: Эффекты
open:
  en: Open miracles
  ru: Открытые чудеса
closed:
  en: Closed miracles
  ru: Закрытые чудеса
access:
  en: Access to closed miracles
  ru: Доступ к закрытым чудесам
name:
  en: Name
  ru: Название
player:
  en: Player
  ru: Игрок
capital:
  en: Capital
  ru: Столица
faith:
  en: Faith
  ru: Вера
windfall:
  en: Windfall
  ru: "Разовый доход"
victory_points:
  en: Extra victory points
  ru: Дополнительные ПО
any:
  en: "\"Any\" points"
  ru: "«Любые» очки"
aliases:
  en: Aliases
  ru: Псевдонимы
options:
  en: "Options"
  ru: "Выбранные варианты"
