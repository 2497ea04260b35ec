short:
  en: "it needs {needs}, but only {has} is left: {lacks} short"
  ru: "нужно {needs}, а осталось {has}: не хватает {lacks}"
short-hint:
  en: "Orders are paid as listed, after all miracles. A smaller `pay` starts a project. In research, P that is left over stands in for any Force."
  ru: "Приказы оплачиваются по порядку, после всех чудес. Если вложить меньше цены (`pay`), начнётся проект. В исследованиях оставшиеся P заменяют любую Силу."
wrong-forces:
  en: the order pays {pay}, but what remains of the price is {needs}
  ru: "вложено {pay}, а заплатить осталось {needs}"
wrong-forces-hint:
  en: Only P stands in for another Force, and only in research.
  ru: Заменять другие Силы может только P, и только в исследованиях.
overpaid:
  en: the order pays {surplus} more than is needed; that stays in the pool
  ru: "вложено на {surplus} больше, чем нужно; лишнее можно потратить на другое"
hangs-on-miracle:
  en: "the orders spend what {item:@item} gives, and a rival may cancel it"
  ru: "приказы тратят то, что даёт чудо «{item:@item}», а соперник может его отменить"
hangs-on-miracle-hint:
  en: "An order that then lacks points becomes a project. To drop it instead, add `if_short: skip`."
  ru: "Тогда приказ, на который не хватит очков, станет проектом, если не указано `if_short: skip`."
unspent:
  en: "{amount} will be left unspent, and lost"
  ru: "{amount} не потрачено и сгорит"
unspent-credit:
  en: "{amount} from {source:@item} will be left unused"
  ru: "пропадут бесплатные очки: {amount} ({source:@item})"
will-lapse:
  en: "the project {what:@item} gets nothing, so the {paid} in it will be lost"
  ru: "в проект «{what:@item}» ничего не вложено, поэтому прежние {paid} сгорят"
will-lapse-hint:
  en: Repeat its order with a `pay` of at least 1 point.
  ru: "Повторите этот приказ и вложите хотя бы одно очко (`pay`)."
idle-squad:
  en: the squad {squad} has nothing to do
  ru: "у отряда «{squad}» нет задачи"
idle-squad-hint:
  en: Give it expand, brighten, attack, hunt or duty. A kept squad takes `command`.
  ru: "Отправьте его в экспансию (`expand`), на тьму (`brighten`), в атаку (`attack`), на охоту (`hunt`) или на службу (`duty`). Отряду с прошлого хода приказывают через `command`."
idle-dispersion:
  en: "the Dispersion of {city:@city} works no deposit"
  ru: "Рассеяние города {city:@city} не разрабатывает ни одного месторождения"
idle-dispersion-hint:
  en: Name the hexes under `dispersion`.
  ru: Укажите гексы под ключом `dispersion`.
no-ballot:
  en: this turn has an event, and no option is chosen (`{key}`)
  ru: "в этом ходу есть событие, а вариант не выбран (`{key}`)"
no-event:
  en: this turn has no event that is answered so (`{key}`)
  ru: "в этом ходу нет события, на которое так отвечают (`{key}`)"
no-event-hint:
  en: An imperial event takes `choice`, and a global one `vote`.
  ru: Для имперского события пишут `choice`, для глобального — `vote`.
no-option:
  en: "the event has no option \"{text}\"; try: {options}"
  ru: "у события нет варианта «{text}»; можно выбрать: {options}"
other-empire:
  en: "these are the orders of {empire:@empire}, but they say \"{text}\""
  ru: "это приказы империи «{empire:@empire}», а внутри указано «{text}»"
other-turn:
  en: these orders are for turn {given}, but turn {open} is open
  ru: эти приказы написаны на ход {given}, а открыт ход {open}
not-own:
  en: "{at} is not the empire's own land"
  ru: гекс {at} не принадлежит империи
not-own-hint:
  en: A hex that is claimed this turn can be built on from the next.
  ru: На гексе, присоединённом в этом ходу, строят со следующего.
water:
  en: "{at} is water, and nothing is built on water"
  ru: гекс {at} — вода, на ней не строят
inland:
  en: "{item:@item} must stand next to water, and {at} does not"
  ru: "постройка «{item:@item}» должна стоять у воды, а рядом с {at} воды нет"
too-dark:
  en: no city can stand on {at}, at glow {glow}
  ru: "на гексе {at} нельзя поставить город: Свечение {glow}"
too-near:
  en: "{at} is at distance {distance} from {city:@city}; cities need {least}"
  ru: "от {at} до города {city:@city} всего {distance} {distance:гекс|гекса|гексов}, а нужно не меньше {least}"
occupied:
  en: something is already built on {at}
  ru: на гексе {at} уже есть постройка
no-city-beside:
  en: "{at} is not next to any of the empire's cities"
  ru: гекс {at} не прилегает ни к одному городу империи
disputed:
  en: "{at} lies next to two cities, so nobody may put an annex there"
  ru: "гекс {at} прилегает сразу к двум городам, поэтому строить пристройку там нельзя"
rival-ring:
  en: a rival's new city claimed {at} too
  ru: на гекс {at} претендует и новый город соперника
no-inner-slot:
  en: "{city:@city} has no free slot for this annex in its own hex"
  ru: "у города {city:@city} нет места для этой пристройки в собственном гексе"
other-city:
  en: "{at} belongs with {city:@city}"
  ru: "гекс {at} относится к городу {city:@city}"
no-room:
  en: "there is no room around {at} for the city's {item:@item}"
  ru: "вокруг {at} нет места для пристройки «{item:@item}»"
moves-meet:
  en: "{city:@city} was moving to the same place"
  ru: "туда же перемещался город {city:@city}"
doubtful-move:
  en: as the map is now, the city cannot move to {at}; if that holds next turn, it stays and the J is lost
  ru: "сейчас город не может переехать на {at}; если к следующему ходу это не изменится, он останется на месте, а уплаченные J пропадут"
city-exists:
  en: "the empire already has a city {city:@city}"
  ru: "у империи уже есть город {city:@city}"
city-gone:
  en: "the city {city:@city} does not stand"
  ru: "города {city:@city} нет на карте"
no-city-yet:
  en: the city {city} is not founded by the time of this order
  ru: "к этому приказу город {city} ещё не основан"
no-city-yet-hint:
  en: List its `found` order first, and pay for it in full.
  ru: "Поставьте приказ об основании (`found`) выше и оплатите его полностью."
which-city:
  en: the empire has several cities, and the order does not say which
  ru: "у империи несколько городов: укажите город"
no-cities:
  en: the empire has no city
  ru: у империи нет городов
new-city:
  en: "{city:@city} is founded this turn, so it cannot raise squads yet"
  ru: "город {city:@city} основан в этом ходу и ещё не может набирать войска"
other-site:
  en: this city is already being founded at {at}
  ru: этот город уже закладывается на гексе {at}
has-technology:
  en: "{item:@item} is already researched"
  ru: "технология «{item:@item}» уже изучена"
closed:
  en: "{item:@item} is closed to everyone: {winner:@item} won its race"
  ru: "технология «{item:@item}» закрыта для всех: принята «{winner:@item}»"
needs-all:
  en: "{item:@item} first needs {items:@item}"
  ru: "для технологии «{item:@item}» сначала нужно изучить {items:@item}"
needs-all-hint:
  en: A technology that is finished this turn counts from the next.
  ru: Технология, изученная в этом ходу, действует со следующего.
needs-any:
  en: "{item:@item} first needs one of: {items:@item}"
  ru: "для технологии «{item:@item}» сначала нужно изучить одну из этих: {items:@item}"
needs-any-hint:
  en: A technology that is finished this turn counts from the next.
  ru: Технология, изученная в этом ходу, действует со следующего.
needs-technology:
  en: "{item:@item} needs {technology:@item}"
  ru: "нет технологии «{technology:@item}», которая открывает «{item:@item}»"
locked:
  en: "{item:@item} is not open to this empire yet"
  ru: "империя ещё не открыла «{item:@item}»"
second-key:
  en: "{item:@item} excludes {rival:@item}, which these orders finish"
  ru: "«{item:@item}» исключает технологию «{rival:@item}», которую завершают эти же приказы"
has-doctrine:
  en: "{city:@city} already follows {item:@item}"
  ru: "в городе {city:@city} уже действует доктрина «{item:@item}»"
lacks-doctrine:
  en: "{city:@city} does not follow {item:@item}"
  ru: "в городе {city:@city} нет доктрины «{item:@item}»"
no-doctrine-slot:
  en: "{city:@city} has no free slot for a doctrine"
  ru: "у города {city:@city} нет места для ещё одной доктрины"
no-doctrine-slot-hint:
  en: Name the one to give up with `replace`.
  ru: "Укажите, какую доктрину заменить (`replace`)."
no-power:
  en: "{city:@city} has no doctrine in force that works as {power:@item}"
  ru: "в городе {city:@city} не действует доктрина «{power:@item}»"
too-dear:
  en: "{item:@item} is not cheaper than {mirror:@item}, so it cannot be copied"
  ru: "доктрина «{item:@item}» не дешевле доктрины «{mirror:@item}», копировать её нельзя"
no-spare:
  en: "{city:@city} has no growth to spare, as it does not pass its limit"
  ru: "город {city:@city} не достиг предела, и лишнего роста у него нет"
cannot-grow:
  en: "{city:@city} cannot grow any more this turn"
  ru: "город {city:@city} в этом ходу больше не может вырасти"
too-much-any:
  en: more "any" points are chosen than the {has} that there are
  ru: "распределено больше «любых» очков, чем есть у империи ({has})"
bad-conversion:
  en: as many points must be given as gained, {most} at most (`from`, `to`)
  ru: отдать и получить нужно поровну, не больше {most} {most:очка|очков|очков} (`from`, `to`)
not-made:
  en: "{city:@city} and its annexes make only {made}"
  ru: "город {city:@city} с пристройками производит только {made}"
no-deposit:
  en: "{at} has no deposit"
  ru: на гексе {at} нет месторождения
outside-radius:
  en: "{at} is more than {radius} hexes from the city"
  ru: "от гекса {at} до города больше {radius} {radius:гекса|гексов|гексов}"
worked:
  en: the deposit on {at} is already worked
  ru: месторождение на {at} уже разрабатывается
too-many-deposits:
  en: the city can work at most {most} different hexes
  ru: "город может разрабатывать не больше {most} {most:гекса|разных гексов|разных гексов}"
shared-deposit:
  en: "it is also claimed by {cities:@city}"
  ru: "на него {cities:претендует и город|претендуют и города|претендуют и города} {cities:@city}"
other-design:
  en: the design {id} already exists with other equipment; give the new one another name
  ru: "тип «{id}» уже есть, и снаряжение у него другое; назовите новый иначе"
too-many-designs:
  en: an empire keeps at most {most} designs
  ru: у империи может быть не больше {most} типов отрядов
same-squad:
  en: the squad {squad} already has an order
  ru: "у отряда «{squad}» уже есть приказ"
kept-squad:
  en: the squad {squad} was kept from last turn; give it orders (`command`), and leave its design and city as they are
  ru: "отряд «{squad}» остался с прошлого хода; отдайте ему приказ (`command`), не меняя тип и город"
other-squad:
  en: the squad {squad} is already being raised with another design or city
  ru: "отряд «{squad}» уже набирается, но другого типа или в другом городе"
not-kept:
  en: the squad {squad} was not kept from last turn; raise it anew (`recruit`)
  ru: "отряда «{squad}» нет среди оставшихся с прошлого хода; его нужно набрать (`recruit`)"
not-revived:
  en: the squad {squad} is dead, and no Rebirth brought it back
  ru: "отряд «{squad}» погиб, и Возрождение его не вернуло"
not-fallen:
  en: no squad called {squad} was killed last turn and lies dead
  ru: "среди погибших на прошлом ходу нет отряда «{squad}»"
no-squad:
  en: no squad called {squad} takes the field this turn
  ru: "в этом ходу нет отряда «{squad}»"
two-missions:
  en: "a squad cannot do all of these: {keys}"
  ru: "отряд не может выполнять всё это сразу: {keys}"
two-missions-hint:
  en: Only expand, brighten and attack go together.
  ru: "Сочетаются только экспансия, осветление и атака (`expand`, `brighten`, `attack`)."
no-plan:
  en: the squad {squad} finds nothing to do near {at}
  ru: "отряд «{squad}» не найдёт целей возле {at}"
no-plan-hint:
  en: It needs a `design` that gives it some Attack, and suitable hexes within its reach.
  ru: "Ему нужно снаряжение, дающее Атаку (`design`), и подходящие гексы в радиусе поддержки."
too-far:
  en: "{at} is beyond the reach of {city:@city}"
  ru: "гекс {at} вне радиуса поддержки города {city:@city}"
too-far-hint:
  en: "Dark hexes cost more to cross, and glow -4 is closed. The player's sheet gives each city's reach."
  ru: "По тёмным гексам идти дороже, а через Свечение -4 не пройти. Радиус каждого города указан в листе игрока."
trapped:
  en: a Centre of Attraction keeps the squad from {at}
  ru: Центр Притяжения не пускает отряд на {at}
no-budget:
  en: the squad's budget of {budget} does not stretch to {at}
  ru: запаса действий отряда ({budget}) не хватает на {at}
no-budget-hint:
  en: The budget comes from the equipment's Attack; see `{game} rules claims`.
  ru: Запас зависит от Атаки снаряжения; см. `{game} rules claims`.
no-neighbour:
  en: "{at} does not border the empire's land"
  ru: гекс {at} не граничит с землями империи
no-neighbour-hint:
  en: "Hexes are taken as listed. `{{toward: {at}}}` finds a path."
  ru: "Гексы берутся по порядку. Путь найдёт `{{toward: {at}}}`."
hung-on:
  en: "{at} hung on {other}, which was not taken"
  ru: путь к {at} шёл через {other}, а он не взят
already-own:
  en: "another of the empire's squads takes {at} first, or it is the empire's own already"
  ru: гекс {at} раньше возьмёт другой отряд этой же империи, либо он и так принадлежит ей
taken:
  en: "{at} belongs to {empire:@empire}"
  ru: "гекс {at} принадлежит империи «{empire:@empire}»"
neutral:
  en: "{at} is neutral, so it is claimed, not attacked (`expand`)"
  ru: "гекс {at} нейтральный: его не атакуют, а занимают (`expand`)"
contested:
  en: "{empires:@empire} claimed {at} too, so it stays neutral"
  ru: "на {at} претендует и соперник ({empires:@empire}), поэтому гекс остаётся нейтральным"
outclaimed:
  en: "{empires:@empire} had the better claim to {at}: it came too late in this squad's list"
  ru: "гекс {at} стоит в списке отряда слишком далеко, и соперник ({empires:@empire}) заявил его раньше"
no-war:
  en: "there is no war with {empire:@empire}: a war starts on the turn after it is declared"
  ru: "с империей «{empire:@empire}» нет войны: она начинается на следующий ход после объявления"
no-war-hint:
  en: "`declare-war` declares it."
  ru: "Её объявляет приказ `declare-war`."
ruined:
  en: "nothing is left of {city:@city} to attack"
  ru: "от города {city:@city} уже ничего не осталось"
already-bright:
  en: "squads cannot raise the glow of {at} any further"
  ru: "выше поднять Свечение на {at} отряды не могут"
darker-neighbour:
  en: "{at} cannot be brightened before its darker neighbour {other}"
  ru: гекс {at} нельзя осветить раньше более тёмного соседа {other}
self:
  en: an empire cannot be at war with itself
  ru: империя не может воевать сама с собой
at-war:
  en: "the empire is already at war with {empire:@empire}"
  ru: "война с империей «{empire:@empire}» уже идёт"
at-peace:
  en: "there is no war with {empire:@empire} to end"
  ru: "с империей «{empire:@empire}» нет войны"
not-picked:
  en: "{item:@item} is not a miracle of {god:@god}"
  ru: "у этого бога ({god:@god}) нет чуда «{item:@item}»"
closed-miracle:
  en: "{item:@item} is a closed miracle of {god:@god}, and this empire has no access"
  ru: "чудо «{item:@item}» (бог: {god:@god}) закрытое, и доступа к нему у империи нет"
cast-needs:
  en: "{item:@item} needs: {keys}"
  ru: "в приказе «{item:@item}» не хватает вот чего: {keys}"
cast-takes-no:
  en: "{item:@item} does not take this: {key}"
  ru: "в приказе «{item:@item}» лишнее: {key}"
own-only:
  en: "{item:@item} can be aimed only at one's own"
  ru: "целью приказа «{item:@item}» может быть только своё"
once-per-city:
  en: "{item:@item} already works in {city:@city}"
  ru: "«{item:@item}» уже действует в городе {city:@city}"
once-a-turn:
  en: "an empire may cast {item:@item} only once a turn"
  ru: "чудо «{item:@item}» империя может творить лишь раз в ход"
glow-held:
  en: "{item:@item} will leave the glow as it is on {hexes}, as neighbours may differ by no more than 1"
  ru: "чудо «{item:@item}» не изменит Свечение на {hexes}: соседние гексы не могут различаться больше чем на 1"
no-stacking:
  en: "{item:@item} is already on this target, and does not stack"
  ru: "«{item:@item}» уже действует на эту цель, и повтор ничего не добавит"
bad-gain:
  en: name exactly {points} points of F, P and T (`gain`)
  ru: "выбрать нужно ровно {points} {points:очко|очка|очков} из F, P и T (`gain`)"
bad-boost:
  en: the bonuses to Attack and Defence must add up to {points} (`attack`, `defence`)
  ru: "прибавки к Атаке и Защите должны в сумме давать {points} (`attack`, `defence`)"
bad-roll:
  en: a roll is from {least} to {most}
  ru: "на кубиках может выпасть от {least} до {most}"
which-roll:
  en: "name the roll: attack or defence, and whose it is, a squad's or an empire's (`roll`, `squad`, `empire`)"
  ru: "укажите бросок: атака это или защита, и чья — отряда или империи (`roll`, `squad`, `empire`)"
too-much-into:
  en: the order shares out more than the miracle's {points} points (`into`)
  ru: "чудо даёт только {points} {points:очко|очка|очков}, а распределено больше (`into`)"
nothing-to-fund:
  en: no order or project is called "{text}"
  ru: нет приказа или проекта «{text}»
nothing-to-fund-hint:
  en: Name a building's hex, or a new city's or squad's id.
  ru: Укажите гекс постройки либо id нового города или отряда.
no-trade:
  en: nothing lets this empire give points to another
  ru: эта империя пока не может передавать очки другим
own-gift:
  en: an empire cannot give points to itself
  ru: империя не может передать очки самой себе
too-much-given:
  en: "the empire may give at most {most} {most:point|points} a turn"
  ru: "за ход можно передать не больше {most} {most:очка|очков|очков}"
which-god:
  en: several gods offer {item:@item} ({gods:@god}); say which one you call on (`god`)
  ru: "чудо «{item:@item}» есть у нескольких богов ({gods:@god}); укажите, к какому обращаетесь (`god`)"
stormed:
  en: "{city:@city} has already lost a size to this empire this turn"
  ru: "город {city:@city} в этом ходу уже пострадал от атаки этой империи"
undefended:
  en: "no squad defends {city:@city}, and it is within reach of {empires:@empire}"
  ru: "город {city:@city} никто не защищает, а до него может дойти противник ({empires:@empire})"
undefended-hint:
  en: "A squad with `duty: garrison` meets those who attack a city."
  ru: "Нападающих на город встретит отряд с приказом `duty: garrison`."
never-founded:
  en: "the city {city} is not founded this turn, so the miracle finds no target"
  ru: "город {city} в этом ходу не основан, и чудо не находит цели"
forbidden:
  en: "an effect forbids it: {by:@item}"
  ru: "это запрещает эффект «{by:@item}»"
# Only in the journals of older turns.
unmet-unnamed:
  en: "the requirements of {item:@item} are not met"
  ru: "не выполнены требования для «{item:@item}»"
unmet:
  en: "{item:@item} is available only {unmet:@requirement}"
  ru: "не выполнено условие для «{item:@item}»: только {unmet:@requirement}"
unmet-later:
  en: "{item:@item} is available only {unmet:@requirement}, which is no longer so after this turn's earlier orders"
  ru: "после предыдущих приказов этого хода уже не выполнено условие для «{item:@item}»: только {unmet:@requirement}"
forbidden-later:
  en: "after this turn's earlier orders an effect forbids it: {by:@item}"
  ru: "после предыдущих приказов этого хода это запрещает эффект «{by:@item}»"
no-slot:
  en: "the squad has no free slot for {item:@item}"
  ru: "у отряда нет свободного места для снаряжения «{item:@item}»"
unpaid:
  en: "the squad {squad} will disband, as its upkeep of {needs} is not left"
  ru: "отряд «{squad}» будет распущен: на его содержание ({needs}) не остаётся очков"
no-miracle-slot:
  en: the god has no room for another miracle
  ru: у бога нет места для ещё одного чуда
has-miracle:
  en: "the god already has {item:@item}"
  ru: "у бога уже есть чудо «{item:@item}»"
miracle-slot:
  en: "the god has room for one more miracle, and none is chosen. Write \"New miracle:\" and its name (`new_miracle`)"
  ru: "у бога есть место для ещё одного чуда, а оно не выбрано. Напишите «Новое чудо бога:» и его название (`new_miracle`)"
used-up:
  en: "{item:@item} has no use left this turn: the limit is {times}"
  ru: "«{item:@item}» в этот ход больше применить нельзя: предел — {times}"
only-once:
  en: "{item:@item} can be ordered only once in the game"
  ru: "«{item:@item}»: это возможно лишь один раз за игру"
too-soon:
  en: "{item:@item} cannot be ordered before turn {turn}"
  ru: "«{item:@item}»: это возможно не раньше хода {turn}"
no-partner:
  en: "{empire:@empire} cannot be named here: name {among:.action}"
  ru: "империю «{empire:@empire}» здесь назвать нельзя: назовите {among:.action}"
bad-points:
  en: "name exactly {points} points to gain"
  ru: "укажите, какие очки получить: всего их должно быть {points}"
no-target:
  en: "no option that takes a target was chosen in an event"
  ru: "в событии не выбран вариант, которому нужна цель"
which-target:
  en: "this option needs a target: {target:.effect}"
  ru: "этому варианту нужна цель: {target:.effect}"
which-target-hint:
  en: "Add a line such as \"Event target: H7\", with a hex, a city or an empire."
  ru: "Добавьте строку вида «Цель события: H7» с гексом, городом или империей."
unfit-target:
  en: "{text} does not meet the conditions of this option"
  ru: "цель {text} не отвечает условиям этого варианта"
has-option:
  en: "{item:@item} is already chosen here"
  ru: "вариант «{item:@item}» здесь уже выбран"
has-pact:
  en: "{item:@item} is already in force with {empire:@empire}"
  ru: "договор «{item:@item}» с империей «{empire:@empire}» уже действует"
no-pact:
  en: "{item:@item} is not in force with {empire:@empire}"
  ru: "с империей «{empire:@empire}» нет договора «{item:@item}»"
fixed-term:
  en: "{item:@item} runs through turn {turn}, and cannot be left sooner"
  ru: "договор «{item:@item}» действует по ход {turn} включительно, и расторгнуть его раньше нельзя"
other-price:
  en: the order pays {pay}, but the price is {needs}
  ru: "указана оплата {pay}, а цена — {needs}"
