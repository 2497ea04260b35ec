repeated:
  en: "\"{text}\" is given twice"
  ru: "«{text}» указано дважды"
amount:
  en: "\"{text}\" is not an amount"
  ru: "не удалось понять, сколько это Сил: «{text}»"
amount-hint:
  en: Write it as 2F 2T, naming each of F, P, T and J once.
  ru: "Пишите так: 2F 2T или 2 БЗ, 2 БТ. Каждая Сила называется один раз."
negative:
  en: the amount "{text}" cannot be negative here
  ru: количество «{text}» здесь не может быть отрицательным
name-forces:
  en: "\"any\" points cannot be used here; name the Forces"
  ru: "«любые» очки здесь не годятся; назовите Силы"
hex:
  en: "\"{text}\" is not a hex"
  ru: "«{text}» не похоже на гекс"
hex-hint:
  en: A hex is a column and a row, from A1 to {last}.
  ru: Гекс — это столбец и строка, от A1 до {last}.
off-map:
  en: "{text} is off the map, which ends at {last}"
  ru: "гекс {text} лежит за краем карты: она кончается на {last}"
