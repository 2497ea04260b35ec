retired:
  en: "{empire:@empire} has retired"
  ru: "империя «{empire:@empire}» выбыла из игры"
miracles:
  en: a god has {open} open and {closed} closed miracles, all different
  ru: "у бога должно быть {open} {open:открытое чудо|открытых чуда|открытых чудес} и {closed} {closed:закрытое|закрытых|закрытых}, все разные"
miracles-hint:
  en: "`{game} rules miracles` lists them."
  ru: Их список покажет `{game} rules чудеса`.
domain:
  en: "{item:@item} belongs to {domain:@domain}, which is not among the god's domains"
  ru: "чудо «{item:@item}» относится к домену «{domain:@domain}», которого у бога нет"
tag:
  en: a tag is one to three letters or digits, not "{tag}"
  ru: метка — это от одной до трёх букв или цифр, а не «{tag}»
no-start:
  en: the map has no free land for a city
  ru: на карте нет свободной земли для города
orders-left:
  en: a retired empire gives no orders; delete this file before the turn is resolved
  ru: выбывшая империя не отдаёт приказов; удалите этот файл до обсчёта хода
left:
  en: "{empire:@empire} has retired. Its cities and land stay on the map."
  ru: "Империя «{empire:@empire}» выбыла. Её города и земли остаются на карте."
freed:
  en: "{empire:@empire} has retired. Its cities are gone, and its land is neutral."
  ru: "Империя «{empire:@empire}» выбыла. Её города исчезли, земли стали нейтральными."
sites:
  en: "the map has no free start site; the best places left are {hexes}"
  ru: "свободной стартовой точки на карте нет; лучшие из оставшихся мест: {hexes}"
sites-hint:
  en: Name one with --at. For a late joiner, see --head-start too.
  ru: Укажите одно из них через --at. Опоздавшему игроку может помочь --head-start.
same-player:
  en: "{player} already plays {empire:@empire}"
  ru: "{player} уже играет за империю «{empire:@empire}»"
same-player-hint:
  en: "Each post must then name its empire on the first line. If it is a slip, correct `player` in the empire's file."
  ru: "Тогда в первой строке каждого сообщения нужно называть империю. Если это ошибка, исправьте `player` в файле империи."
handed:
  en: "{empire:@empire} is now played by {player}. Orders that are already filed stay."
  ru: "За империю «{empire:@empire}» теперь играет {player}. Уже поданные приказы остаются в силе."
