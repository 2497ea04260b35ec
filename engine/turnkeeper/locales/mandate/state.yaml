slot:
  en: "{item:@item} cannot serve as `{slot}`"
  ru: "«{item:@item}» не подходит для `{slot}`"
shared-hex:
  en: two things are built on {at}
  ru: на гексе {at} стоят две постройки
foreign-site:
  en: "{at} is not this empire's land"
  ru: гекс {at} не принадлежит этой империи
foreign-site-hint:
  en: In map.yaml, under `owners`, it should have the tag `{tag}`.
  ru: В map.yaml, в слое `owners`, на нём должна стоять метка `{tag}`.
far-annex:
  en: "{at} is not next to this annex's city"
  ru: гекс {at} не прилегает к городу этой пристройки
far-annex-hint:
  en: Annexes in the city's own hex go under `inner_annexes`.
  ru: Пристройки в гексе самого города пишутся в `inner_annexes`.
rival-keys:
  en: the key technologies {keys} exclude each other, but both are held
  ru: ключевые технологии {keys} исключают друг друга, но изучены одновременно
layer-shape:
  en: the grid `{key}` is {has}, but the terrain is {needs}
  ru: слой `{key}` имеет размер {has}, а ландшафт — {needs}
glow:
  en: "\"{text}\" is not a level of glow, from -4 to 1"
  ru: "«{text}» — не уровень Свечения (от -4 до 1)"
tag:
  en: no empire has the tag "{text}"
  ru: ни у одной империи нет метки «{text}»
tag-hint:
  en: Neutral land is a dot.
  ru: Нейтральная земля обозначается точкой.
same-tag:
  en: "the tag \"{tag}\" already belongs to {other:@empire}"
  ru: "метка «{tag}» уже занята империей «{other:@empire}»"
steep-glow:
  en: the glow of the neighbours {at} and {other} differs by more than 1
  ru: Свечение соседних гексов {at} и {other} различается больше чем на 1
