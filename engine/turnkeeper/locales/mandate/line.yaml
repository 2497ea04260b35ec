build:
  en: "Build {what:@item} at {at}"
  ru: "Построить: {what:@item} на {at}"
found:
  en: "Found the city \"{name}\""
  ru: "Основать город «{name}»"
new-city:
  en: "Newtown"
  ru: "Новгород"
at:
  en: " at {at}"
  ru: " на {at}"
adopt:
  en: "Adopt the doctrine \"{what:@item}\""
  ru: "Принять доктрину «{what:@item}»"
replace:
  en: " instead of \"{what:@item}\""
  ru: " вместо доктрины «{what:@item}»"
city:
  en: ", city {city:@city}"
  ru: ", город {city:@city}"
pay:
  en: ", pay {pay}"
  ru: ", вложить {pay}"
research:
  en: "Research {what:@item}"
  ru: "Изучить: {what:@item}"
recruit:
  en: "Recruit the squad \"{what}\": {design}"
  ru: "Набрать отряд «{what}»: {design}"
unarmed:
  en: "unarmed"
  ru: "без снаряжения"
command:
  en: "Order the squad \"{what}\""
  ru: "Приказ отряду «{what}»"
expand:
  en: "expand to {hexes}"
  ru: "экспансия на {hexes}"
expand-goal:
  en: "expand toward {at}"
  ru: "экспансия к {at}"
brighten:
  en: "brighten {hexes}"
  ru: "осветить {hexes}"
brighten-goal:
  en: "brighten around {at}"
  ru: "осветить вокруг {at}"
attack:
  en: "attack {hexes}"
  ru: "атака на {hexes}"
attack-goal:
  en: "attack toward {at}"
  ru: "атака в сторону {at}"
hunt:
  en: "hunt the squads of {empire:@empire}"
  ru: "охота на войска империи «{empire:@empire}»"
patrol:
  en: "patrol"
  ru: "патруль"
fortify:
  en: "fortify"
  ru: "фортификация"
garrison:
  en: "garrison"
  ru: "гарнизон"
design:
  en: "Squad design \"{name}\": {items:@item}"
  ru: "Тип отряда «{name}»: {items:@item}"
cast:
  en: "Cast {what:@item}"
  ru: "Чудо «{what:@item}»"
god:
  en: " (god: {god:@god})"
  ru: " (бог: {god:@god})"
aim-squad:
  en: " on the squad \"{value}\""
  ru: " на отряд «{value}»"
aim-at:
  en: ", hex {value}"
  ru: ", гекс {value}"
aim-empire:
  en: " against {value:@empire}"
  ru: " против империи {value:@empire}"
aim-gain:
  en: ", gain {value}"
  ru: ", получить {value}"
aim-into:
  en: " into {value:@item}"
  ru: ", очки в {value:@item}"
aim-attack:
  en: ", Attack +{value}"
  ru: ", Атака +{value}"
aim-defence:
  en: ", Defence +{value}"
  ru: ", Защита +{value}"
aim-roll:
  en: ", {value} roll"
  ru: ", бросок {value}"
aim-amount:
  en: ", result {value}"
  ru: ", результат {value}"
aim-stake:
  en: ", X = {value}"
  ru: ", X = {value}"
when:
  en: ", condition: fight"
  ru: ", условие: бой"
when-text:
  en: ", condition: \"{text}\""
  ru: ", условие: «{text}»"
when-fight:
  en: " #{fight}"
  ru: " №{fight}"
when-hex:
  en: " at {hex}"
  ru: " на {hex}"
when-city:
  en: " for the city {city:@city}"
  ru: " за город {city:@city}"
when-enemy:
  en: " against {enemy:@empire}"
  ru: " против империи «{enemy:@empire}»"
declare-war:
  en: "Declare war on {what:@empire}"
  ru: "Объявить войну империи «{what:@empire}»"
offer-peace:
  en: "Offer peace to {what:@empire}"
  ru: "Предложить мир империи «{what:@empire}»"
rename:
  en: "Rename the city {city:@city} to \"{name}\""
  ru: "Переименовать город {city:@city} в «{name}»"
give:
  en: "Give {amount} to {what:@empire}"
  ru: "Передать {amount} империи «{what:@empire}»"
custom:
  en: "Special order: {text}"
  ru: "Особый приказ: {text}"
choice:
  en: "Event: {name}"
  ru: "Событие: {name}"
vote:
  en: "Vote: {name}"
  ru: "Голосование: {name}"
any:
  en: "Any points: {amount}"
  ru: "Любые очки: {amount}"
access:
  en: "Access to the closed miracle only for: {empires:@empire}"
  ru: "Доступ к закрытому чуду только для: {empires:@empire}"
integration:
  en: "{what:@item} ({city:@city}): {from} → {to}"
  ru: "{what:@item} ({city:@city}): {from} → {to}"
equilibrium:
  en: "{what:@item} ({city:@city}): copy \"{value:@item}\""
  ru: "{what:@item} ({city:@city}): скопировать «{value:@item}»"
will:
  en: "\"{what:@item}\" ({city:@city}): growth to the city {value:@city}"
  ru: "{what:@item} ({city:@city}): передать рост в город {value:@city}"
purity:
  en: "{what:@item} ({city:@city}): activate"
  ru: "{what:@item} ({city:@city}): включить"
dispersion:
  en: "{what:@item} ({city:@city}): {value}"
  ru: "{what:@item} ({city:@city}): {value}"
roll-attack:
  en: "attack"
  ru: "атаки"
roll-defence:
  en: "defence"
  ru: "защиты"
squad:
  en: squad
  ru: отряд
new-miracle:
  en: "New miracle: {what:@item}"
  ru: "Новое чудо бога: {what:@item}"
owner:
  en: " ({empire:@empire})"
  ru: " (империя {empire:@empire})"
also:
  en: "Also: {line}"
  ru: "Дополнительно: {line}"
rather:
  en: "Correction: {line}"
  ru: "Поправка: {line}"
