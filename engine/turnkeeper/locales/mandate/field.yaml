map:
  en: "the map"
  ru: "карта"
turn:
  en: "turn"
  ru: "ход"
wars:
  en: "wars"
  ru: "войны"
discounted_since:
  en: "discounts"
  ru: "скидки"
glow_spells:
  en: "miracles on the glow"
  ru: "чудеса Свечения"
epoch:
  en: "Epoch"
  ru: "Эпоха"
epoch_ends:
  en: "the Epoch's last turn"
  ru: "последний ход Эпохи"
scores:
  en: "past Epochs' points"
  ru: "очки прошлых Эпох"
tag:
  en: "mark on the map"
  ru: "метка на карте"
colour:
  en: "colour"
  ru: "цвет"
joined:
  en: "turn of joining"
  ru: "ход вступления"
retired:
  en: "left the game"
  ru: "вышла из игры"
god:
  en: "god"
  ru: "бог"
windfall:
  en: "one-off points"
  ru: "разовый доход"
victory_points:
  en: "victory points"
  ru: "победные очки"
any:
  en: "choice of any Force"
  ru: "выбор «любых» очков"
capital:
  en: "capital"
  ru: "столица"
cities:
  en: "cities"
  ru: "города"
structures:
  en: "structures"
  ru: "структуры"
technologies:
  en: "technologies"
  ru: "технологии"
projects:
  en: "projects"
  ru: "проекты"
paid:
  en: "paid"
  ru: "вложено"
designs:
  en: "squad designs"
  ru: "типы отрядов"
kept:
  en: "standing squads"
  ru: "нераспущенные отряды"
fallen:
  en: "fallen squads"
  ru: "погибшие отряды"
effects:
  en: "effects"
  ru: "эффекты"
domains:
  en: "domains"
  ru: "домены"
open:
  en: "open miracles"
  ru: "открытые чудеса"
closed:
  en: "closed miracles"
  ru: "закрытые чудеса"
access:
  en: "access"
  ru: "доступ"
faith:
  en: "Faith"
  ru: "Вера"
at:
  en: "hex"
  ru: "гекс"
size:
  en: "size"
  ru: "размер"
founded:
  en: "turn of founding"
  ru: "ход основания"
doctrines:
  en: "doctrines"
  ru: "доктрины"
annexes:
  en: "annexes"
  ru: "пристройки"
terrain:
  en: "terrain"
  ru: "местность"
glow:
  en: "glow"
  ru: "Свечение"
owners:
  en: "owner"
  ru: "владелец"
deposits:
  en: "deposits"
  ru: "месторождения"
miracles:
  en: "miracles"
  ru: "чудеса"
equipment:
  en: "equipment"
  ru: "снаряжение"
events:
  en: "events"
  ru: "события"
price:
  en: "price"
  ru: "цена"
numbers:
  en: "figures"
  ru: "числа"
base_income:
  en: an empire's own income
  ru: базовый доход империи
squad_price:
  en: a squad's price
  ru: цена отряда
sizes:
  en: city sizes
  ru: размеры городов
victory:
  en: victory categories
  ru: категории ПО
epochs:
  en: Epochs
  ru: Эпохи
actions:
  en: actions
  ru: действия
options:
  en: options
  ru: варианты
pacts:
  en: pacts
  ru: договоры
inner_annexes:
  en: annexes within the city
  ru: пристройки внутри города
weapon:
  en: weapon
  ru: оружие
armour:
  en: armour
  ru: броня
gear:
  en: gear
  ru: особое снаряжение
city:
  en: city
  ru: город
design:
  en: design
  ru: тип отряда
