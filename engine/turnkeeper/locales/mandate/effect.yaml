income:
  en: Income {value}
  ru: Доход {value}
grant:
  en: "{value} next turn"
  ru: "{value} на следующий ход"
price:
  en: Price {value}
  ru: Цена {value}
credit:
  en: "Up to {value} free"
  ru: "{value} бесплатно"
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
  ru: "Отряды ходят в {value} {value:раз|раза|раз} дальше"
sure-footed:
  en: Only miracles slow squads down
  ru: "Замедлить отряды может только чудо"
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
  ru: "Вместе с каждым взятым гексом даром {value:достаётся|достаются|достаются} {value} {value:соседнее месторождение|соседних месторождения|соседних месторождений}"
lasting-squads:
  en: "{value} {value:squad stays|squads stay} in the field for next turn"
  ru: "{value} {value:отряд остаётся|отряда остаются|отрядов остаются} на следующий ход"
founding-claim:
  en: A new city claims the neutral hexes within {value}
  ru: Новый город присоединяет нейтральные гексы в радиусе {value}
glow:
  en: "Glow {value:+} within {radius}"
  ru: "Свечение {value:+} в радиусе {radius}"
growth-transfer:
  en: At the size limit, {value} growth may go to a city in reach
  ru: "Достигнув предела, город может передать {value} {value:очко|очка|очков} роста другому городу в радиусе поддержки"
purify:
  en: The city's income, deposits aside, may be turned into J
  ru: Доход города, кроме месторождений, можно обратить в J
convert:
  en: Up to {value} points of the city's income may change their Force
  ru: "До {value} {value:очка|очков|очков} дохода города за ход можно обратить в другие Силы"
remote-deposits:
  en: "The city works {value} more {value:deposit|deposits} within {radius}"
  ru: "Город разрабатывает ещё {value} {value:месторождение|месторождения|месторождений} в радиусе {radius}"
copy-doctrine:
  en: Each turn it may count as a cheaper doctrine instead
  ru: "Каждый ход может действовать как любая более дешёвая доктрина"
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
  ru: для каждой постройки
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
  ru: "при размере города от {x}"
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
  ru: на воде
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
  en: "only for this city"
  ru: "только для этого города"
everyone:
  en: for everyone
  ru: "всем империям"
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
  en: Something later in the game will unlock it
  ru: Откроется по ходу игры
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
  ru: "Другим империям можно передавать до {value} {value:очка|очков|очков} за ход"
savings:
  en: "Up to {value} unspent {value:point is|points are} kept for next turn, with no order needed"
  ru: "До {value} {value:непотраченного очка|непотраченных очков|непотраченных очков} переходит на следующий ход без приказа"
upkeep:
  en: "A kept squad costs {value} a turn"
  ru: "Содержание нераспущенного отряда — {value} за ход"
hindrance:
  en: "A hex costs squads {value} more to cross"
  ru: "Каждый гекс обходится отрядам на {value} дороже"
outpost:
  en: "Squads may also act within a reach of {value} from it"
  ru: "Отряды могут действовать и в радиусе поддержки {value} от этого места"
on-water:
  en: May be built on water
  ru: Можно строить на воде
forbid:
  en: Forbidden
  ru: Под запретом
of-war:
  en: declaring war
  ru: объявление войны
of-land:
  en: land
  ru: земля
number:
  en: A figure of the rules changes
  ru: "Меняется одно из чисел в правилах"
score:
  en: "Worth {value} victory {value:point|points} while it is held"
  ru: "Даёт {value} ПО, пока действует"
faith:
  en: "Faith {value:+}"
  ru: "Вера {value:+}"
size:
  en: "City size {value:+}"
  ru: "Размер города {value:+}"
shift-glow:
  en: "Glow {value:+} for good"
  ru: "Свечение {value:+} навсегда"
add:
  en: The empire gains {things}
  ru: "Империя получает: {things}"
remove:
  en: The empire loses {things}
  ru: "Империя теряет: {things}"
one-technology:
  en: the cheapest technology within reach
  ru: самую дешёвую из доступных технологий
one-squad:
  en: a squad
  ru: отряд
one-land:
  en: a hex
  ru: гекс
one-annex:
  en: an annex
  ru: пристройку
one-structure:
  en: a structure
  ru: структуру
one-deposit:
  en: a deposit
  ru: месторождение
one-doctrine:
  en: a doctrine
  ru: доктрину
war:
  en: War begins
  ru: Начинается война
peace:
  en: Peace is made
  ru: Заключается мир
all-wars-end:
  en: Wars end
  ru: Войны прекращаются
roll:
  en: "Roll {dice}"
  ru: "Бросок {dice}"
nothing:
  en: nothing
  ru: ничего
all-squads-last:
  en: Squads do not disband
  ru: Отряды не распускаются
same:
  en: "{value} of each Force that it already yields"
  ru: "{value} к каждой уже приносимой Силе"
per-hex:
  en: on every hex
  ru: на каждом гексе
per-largest-city:
  en: in the largest city
  ru: в самом большом городе
per-smallest-city:
  en: in the smallest city
  ru: в самом маленьком городе
per-newest-city:
  en: in the newest city
  ru: в самом молодом городе
among-city:
  en: among the cities
  ru: среди городов
among-building:
  en: among the buildings
  ru: среди построек
among-deposit:
  en: among the deposits
  ru: среди месторождений
among-hex:
  en: among the hexes
  ru: среди гексов
at:
  en: "at {hexes}"
  ru: "на {hexes}"
within:
  en: "within {n} of {centre}"
  ru: "в радиусе {n} от {centre}"
from-it:
  en: it
  ru: этого места
from-cities:
  en: the holder's cities
  ru: городов владельца
its-squads:
  en: for its city's squads
  ru: "для отрядов этого города"
adds-up:
  en: several add up
  ru: несколько таких складываются
single:
  en: several count as one
  ru: несколько таких не складываются
repeats:
  en: Repeated casts add up
  ru: Повторные чудеса складываются
gear:
  en: It takes a slot for special gear
  ru: Занимает место для особого снаряжения
only:
  en: "Available only {conditions}"
  ru: "Доступно только {conditions}"
first-squads:
  en: "only for the first {n} squads in the orders"
  ru: "только {n} {n:первому отряду|первым отрядам|первым отрядам} в списке приказов"
first-squads-one:
  en: only for the first squad in the orders
  ru: только первому отряду в списке приказов
first-places:
  en: "in the first {n} places that fit"
  ru: "в {n} {n:первом подходящем месте|первых подходящих местах|первых подходящих местах}"
first-places-one:
  en: in the first place that fits
  ru: в первом подходящем месте
random:
  en: "{n} drawn by lot"
  ru: "{n} по жребию"
times:
  en: up to {n} times a turn
  ru: до {n} {n:раза|раз|раз} за ход
times-one:
  en: once a turn
  ru: раз за ход
for-every-empire:
  en: It works for every empire
  ru: Действует для всех империй
the-squad-lasts:
  en: The squad does not disband
  ru: Отряд не распускается
all-have-it:
  en: every empire has this
  ru: есть у всех империй
for-enemies:
  en: for enemies
  ru: для противников
for-others:
  en: for all other empires
  ru: для всех остальных империй
for-neighbours:
  en: for bordering empires
  ru: для соседних империй
for-at-peace:
  en: for empires at peace with the holder
  ru: для империй, не воюющих с владельцем
for-caster:
  en: for whoever ordered it
  ru: "тому, кто отдал приказ"
for-foe:
  en: for the other side
  ru: для другой стороны
for-leader:
  en: "for the leader in {by:.measure}"
  ru: лидеру в зачёте «{by:.measure}»
for-last:
  en: "for the last in {by:.measure}"
  ru: последнему в зачёте «{by:.measure}»
for-empire:
  en: "for {x:@empire}"
  ru: "для империи «{x:@empire}»"
with-enemies:
  en: with enemies
  ru: с противниками
with-others:
  en: with all other empires
  ru: со всеми остальными империями
with-neighbours:
  en: with bordering empires
  ru: с соседними империями
with-at-peace:
  en: with empires at peace
  ru: с невоюющими империями
with-caster:
  en: with whoever ordered it
  ru: "с тем, кто отдал приказ"
with-foe:
  en: with the other side
  ru: с другой стороной
with-leader:
  en: "with the leader in {by:.measure}"
  ru: с лидером в зачёте «{by:.measure}»
with-last:
  en: "with the last in {by:.measure}"
  ru: с последним в зачёте «{by:.measure}»
with-empire:
  en: "with {x:@empire}"
  ru: "с империей «{x:@empire}»"
against-leader:
  en: "against the leader in {by:.measure}"
  ru: против лидера в зачёте «{by:.measure}»
against-last:
  en: "against the last in {by:.measure}"
  ru: против последнего в зачёте «{by:.measure}»
against-empire:
  en: "against {x:@empire}"
  ru: "против империи «{x:@empire}»"
when-turn:
  en: each turn
  ru: каждый ход
when-found:
  en: on founding a city
  ru: при основании города
when-build:
  en: on finishing a building
  ru: при завершении постройки
when-adopt:
  en: on adopting a doctrine
  ru: при принятии доктрины
when-research:
  en: on finishing a technology
  ru: при изучении технологии
when-recruit:
  en: on raising a squad
  ru: при наборе отряда
when-cast:
  en: on casting a miracle
  ru: при сотворении чуда
when-worship:
  en: when another empire casts its god's miracle
  ru: "когда другая империя обращается к богу владельца"
when-claim:
  en: on claiming a neutral hex
  ru: при присоединении нейтрального гекса
when-brighten:
  en: on brightening a hex
  ru: при повышении Свечения
when-capture:
  en: on capturing or pillaging a hex
  ru: при захвате или разграблении гекса
when-storm:
  en: on storming a city
  ru: при штурме чужого города
when-attacked:
  en: when one of its cities is attacked
  ru: при нападении на свой город
when-win:
  en: on beating a squad
  ru: при победе над отрядом
when-loss:
  en: on losing a squad
  ru: при гибели отряда
if-glow:
  en: "at glow {x}"
  ru: "при Свечении {x}"
if-equipment:
  en: "for squads with {x}"
  ru: "отрядам со снаряжением: {x}"
if-foe_equipment:
  en: "against squads with {x}"
  ru: "против отрядов со снаряжением: {x}"
if-item:
  en: "if it is {x}"
  ru: "если это {x}"
if-every-doctrine:
  en: "if every city follows {x:@item}"
  ru: "если во всех городах принята доктрина «{x:@item}»"
if-every-doctrine-same:
  en: if all cities follow the same doctrine
  ru: если во всех городах одна и та же доктрина
if-every-annex:
  en: "if every city has {x:@item}"
  ru: "если в каждом городе есть пристройка «{x:@item}»"
if-every-annex-same:
  en: if all cities have an annex of one kind
  ru: если во всех городах есть одинаковая пристройка
if-every-size:
  en: "if no city is smaller than {x}"
  ru: "если размер каждого города не меньше {x}"
if-holders-land-own:
  en: on the holder's land
  ru: на территории владельца
if-holders-land-foreign:
  en: on land of empires other than the holder
  ru: на территории любой империи, кроме владельца
if-terrain-plains:
  en: on plains
  ru: на равнине
if-terrain-forest:
  en: in forest
  ru: в лесу
if-terrain-hills:
  en: in hills
  ru: в холмах
if-terrain-mountains:
  en: in mountains
  ru: в горах
if-terrain-jungle:
  en: in jungle
  ru: в джунглях
if-terrain-swamp:
  en: in swamp
  ru: на болоте
if-terrain-desert:
  en: in desert
  ru: в пустыне
if-terrain-tundra:
  en: in tundra
  ru: в тундре
if-terrain-volcano:
  en: on a volcano
  ru: на вулкане
grant-again:
  en: "{value} with the next income"
  ru: "{value} к следующему доходу"
least:
  en: "to no less than {n}"
  ru: "но не ниже {n}"
if-god-own:
  en: of one's own god
  ru: своего бога
if-god-foreign:
  en: of other gods
  ru: чужих богов
no-growth:
  en: Cities do not grow
  ru: Города не растут
per-building-named:
  en: "from each {names}"
  ru: "от каждой постройки {names}"
per-deposit-named:
  en: "from each worked deposit of {names}"
  ru: "с каждого месторождения {names}"
per-each-annex:
  en: from each annex
  ru: от каждой пристройки
per-each-structure:
  en: from each structure
  ru: от каждой структуры
per-each-deposit:
  en: from each worked deposit
  ru: с каждого разрабатываемого месторождения
reroll:
  en: "{value} failed {value:roll|rolls} a turn may be repeated"
  ru: "За ход можно перебросить {value} {value:неудачный бросок|неудачных броска|неудачных бросков}"
absorb:
  en: "A squad survives {value} {value:hit|hits} a turn"
  ru: "Отряд выдерживает {value} {value:попадание|попадания|попаданий} за ход"
of-attack:
  en: attack
  ru: атака
of-defence:
  en: defence
  ru: защита
if-duty-patrol:
  en: on patrol
  ru: в патруле
if-duty-fortify:
  en: when fortifying
  ru: "на укреплениях"
if-duty-garrison:
  en: in garrison
  ru: в гарнизоне
cheaper:
  en: "{things} cheaper by {value}"
  ru: "{things} дешевле на {value}"
dearer:
  en: "{things} dearer by {value}"
  ru: "{things} дороже на {value}"
credit-for:
  en: "Up to {value} free for {things}"
  ru: "{value} бесплатно на {things}"
income-building:
  en: "Each {things} yields {value}"
  ru: "Каждая постройка {things} даёт {value}"
income-deposit:
  en: "Each worked deposit of {things} yields {value}"
  ru: "Каждое разрабатываемое месторождение {things} даёт {value}"
for-partner:
  en: "for the other empire"
  ru: "для второй империи"
with-partner:
  en: "with the other empire"
  ru: "со второй империей"
one-chosen:
  en: "the thing chosen"
  ru: "выбранное игроком"
of-chosen:
  en: "the thing chosen"
  ru: "выбранное игроком"
when-use:
  en: "on using an action"
  ru: "при применении действия"
if-border-true:
  en: "on the empire's border"
  ru: "на границе империи"
if-border-false:
  en: "away from the empire's border"
  ru: "не на границе империи"
if-empty-true:
  en: "where nothing is built"
  ru: "там, где ничего не построено"
if-empty-false:
  en: "where something is built"
  ru: "там, где что-то построено"
gear-slots:
  en: "Slots in each squad {value:+}, for"
  ru: "Места в каждом отряде {value:+}, только для снаряжения"
if-option:
  en: "if {x} is chosen"
  ru: "если выбрано: {x}"
if-foe_option:
  en: "if the foe has chosen {x}"
  ru: "если противник выбрал: {x}"
guard:
  en: "Squads on duty defend an ally too"
  ru: "Отряды на службе защищают и союзника"
for-allies:
  en: "for empires that have a pact with the holder"
  ru: "для империй, у которых есть договор с владельцем"
with-allies:
  en: "with empires that have a pact with the holder"
  ru: "с империями, у которых есть договор с владельцем"
glow-here:
  en: Glow {value:+} on this hex
  ru: Свечение этого гекса {value:+}
free:
  en: "{things} for free"
  ru: "{things} бесплатно"
add-land:
  en: The empire gains a hex
  ru: Империя получает гекс
opened-by:
  en: Unlocked by {item:@opener}
  ru: Открывается технологией «{item:@opener}»
shift-glow-awhile:
  en: Glow {value:+}
  ru: Свечение {value:+}
if:
  en: if
  ru: если
only-if:
  en: Available only {conditions}
  ru: Доступно, только {conditions}
grant-once:
  en: "{value}, once"
  ru: Разово {value}
add-chosen:
  en: The player gets the thing picked
  ru: Игрок получает то, что выберет
attack-in-fights:
  en: "Attack {value:+} in fights only"
  ru: "Атака {value:+} только в бою"
for-named:
  en: "for the named empire"
  ru: "для названной империи"
