income:
  en: Income {value}
  ru: Доход {value}
grant:
  en: "{value}, once"
  ru: Единовременно {value}
price:
  en: Price {value}
  ru: Цена {value}
credit:
  en: Free points, up to {value}
  ru: Бесплатные очки, до {value}
growth:
  en: "City growth {value:+}"
  ru: "Рост города {value:+}"
size-limit:
  en: "Size limit {value:+}"
  ru: "Предел размера {value:+}"
annex-slots:
  en: "Annex slots in the city's own hex {value:+}"
  ru: "Места для пристроек в гексе города {value:+}"
doctrine-slots:
  en: "Doctrine slots {value:+}"
  ru: "Места для доктрин {value:+}"
unlock:
  en: Unlocks
  ru: Открывает
reach:
  en: "Squads' reach {value:+}"
  ru: "Радиус поддержки отрядов {value:+}"
movement:
  en: Squads go {value} times as far
  ru: "Дальность отрядов больше в {value} {value:раз|раза|раз}"
sure-footed:
  en: Only miracles slow squads down
  ru: Отряды замедляются только чудесами
attack:
  en: "Attack {value:+}"
  ru: "Атака {value:+}"
defence:
  en: "Defence {value:+}"
  ru: "Защита {value:+}"
dark-strength:
  en: "The dark's Attack and Defence {value:+}"
  ru: "Атака и Защита тьмы {value:+}"
claim-budget:
  en: "Squads' budget {value:+}"
  ru: "Запас действий отрядов {value:+}"
extra-deposit:
  en: "Each hex taken brings {value} neighbouring {value:deposit|deposits} with it"
  ru: "Каждый взятый гекс даром присоединяет соседние месторождения: до {value}"
lasting-squads:
  en: "{value} {value:squad stays|squads stay} in the field for next turn"
  ru: "На следующий ход сохраняется {value} {value:отряд|отряда|отрядов}"
founding-claim:
  en: A new city claims the neutral hexes within {value}
  ru: Новый город присоединяет нейтральные гексы в радиусе {value}
glow:
  en: "Glow {value:+} within {radius}"
  ru: "Свечение {value:+} в радиусе {radius}"
growth-transfer:
  en: At the size limit, {value} growth may go to a city in reach
  ru: На пределе размера можно передать рост ({value}) городу в радиусе поддержки
purify:
  en: The city's income, deposits aside, may be turned into J
  ru: Доход города, кроме месторождений, можно обратить в J
convert:
  en: Up to {value} points of the city's income may change their Force
  ru: Доход города можно обратить в другие Силы, до {value} за ход
remote-deposits:
  en: "The city works {value} more {value:deposit|deposits} within {radius}"
  ru: "Город разрабатывает ещё {value} {value:месторождение|месторождения|месторождений} в радиусе {radius}"
copy-doctrine:
  en: Each turn it may count as a cheaper doctrine instead
  ru: Каждый ход может вместо своего эффекта считаться более дешёвой доктриной
extract:
  en: Works the deposit on its hex
  ru: Разрабатывает месторождение на своём гексе
victory-points:
  en: "Victory points {value:+}"
  ru: "Победные очки {value:+}"
manual:
  en: "Applied by the GM: {text}"
  ru: "Применяет мастер: {text}"
of-technology:
  en: technologies
  ru: технологии
of-annex:
  en: annexes
  ru: пристройки
of-structure:
  en: structures
  ru: структуры
of-doctrine:
  en: doctrines
  ru: доктрины
of-city:
  en: cities
  ru: города
of-squad:
  en: squads
  ru: отряды
of-equipment:
  en: equipment
  ru: снаряжение
of-miracle:
  en: miracles
  ru: чудеса
of-deposit:
  en: deposits
  ru: месторождения
per-empire:
  en: for the whole empire
  ru: на всю империю
per-city:
  en: in each city
  ru: в каждом городе
per-capital:
  en: in the capital
  ru: в столице
per-building:
  en: on each building
  ru: с каждой постройки
per-deposit:
  en: on each worked deposit
  ru: с каждого разрабатываемого месторождения
if-technology:
  en: "with {x:@item}"
  ru: "при технологии «{x:@item}»"
if-doctrine:
  en: "in a city with {x:@item}"
  ru: "в городе с доктриной «{x:@item}»"
if-annex:
  en: "in a city with {x:@item}"
  ru: "в городе с пристройкой «{x:@item}»"
if-size:
  en: from size {x}
  ru: с размера {x}
if-at_war-true:
  en: at war
  ru: во время войны
if-at_war-false:
  en: at peace
  ru: в мирное время
if-land-own:
  en: on own land
  ru: на своей территории
if-land-neutral:
  en: on neutral land
  ru: на нейтральной территории
if-land-foreign:
  en: on foreign land
  ru: на чужой территории
if-terrain-land:
  en: on dry land
  ru: на суше
if-terrain-water:
  en: on water
  ru: по воде
if-role-attacker:
  en: when attacking
  ru: в нападении
if-role-defender:
  en: when defending
  ru: в обороне
if-role-city-defender:
  en: for the city's defenders
  ru: защитникам города
if-against-squad:
  en: against squads
  ru: против отрядов
if-against-dark:
  en: against the dark
  ru: против тьмы
if-target-own:
  en: when cast on one's own empire
  ru: если направлены на свою империю
if-here-true:
  en: not for another city
  ru: не для других городов
everyone:
  en: for everyone
  ru: для всех
permanent:
  en: for good
  ru: навсегда
turns:
  en: "for {x} {x:turn|turns}"
  ru: "на {x} {x:ход|хода|ходов}"
coastal:
  en: It must stand next to water
  ru: Строится у воды
needs:
  en: "It needs {item:@item}"
  ru: "Нужна технология «{item:@item}»"
locked:
  en: It must be unlocked first
  ru: Сначала нужно открыть
epoch:
  en: From Epoch {epoch}
  ru: С Эпохи {epoch}
target:
  en: Cast on {target}
  ru: "Цель: {target}"
target-self:
  en: one's own empire
  ru: своя империя
target-own-city:
  en: an own city
  ru: свой город
target-city:
  en: a city
  ru: город
target-own-squad:
  en: an own squad
  ru: свой отряд
target-own-army:
  en: an own squad or army
  ru: свой отряд или армия
target-squad:
  en: a squad
  ru: отряд
target-hex:
  en: a hex
  ru: гекс
target-empire:
  en: an empire
  ru: империя
target-empires:
  en: one or two empires
  ru: одна или две империи
target-fallen-squad:
  en: an own squad killed last turn
  ru: свой отряд, погибший в прошлом ходу
target-roll:
  en: a roll
  ru: бросок
trade:
  en: "Up to {value} {value:point|points} a turn may be given to other empires"
  ru: "Можно передавать очки другим империям: до {value} за ход"
