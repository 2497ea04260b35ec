each:
  en: "for {each} {things}"
  ru: "за {each} {things}"
every:
  en: "for every {n} {things}"
  ru: "за каждые {n} {things}"
most:
  en: "{n} {n:time|times} at most"
  ru: "не больше {n} {n:раза|раз|раз}"
at-least:
  en: "if there {n:is|are} at least {n} {things}"
  ru: "если есть хотя бы {n} {things}"
at-most:
  en: "if the number of {things} is at most {n}"
  ru: "если {things} не больше {n}"
none:
  en: "if there are no {things}"
  ru: "если нет {things}"
from-turn:
  en: "from turn {n}"
  ru: "с хода {n}"
name:
  en: "{name}"
  ru: "«{name}»"
named:
  en: "{names} {noun}"
  ru: "{noun} {names}"
with:
  en: "{noun} with {names}"
  ru: "{noun} (из тех, где есть {names})"
carrying:
  en: "{noun} with {names}"
  ru: "{noun} со снаряжением {names}"
of-same:
  en: of the same kind
  ru: того же вида
of-annex:
  en: among annexes
  ru: из пристроек
of-structure:
  en: among structures
  ru: из структур
different:
  en: "(each kind once)"
  ru: "(без повторов)"
whose-own:
  en: on the empire's land
  ru: на своей территории
whose-neutral:
  en: on neutral land
  ru: на нейтральной территории
whose-foreign:
  en: of other empires
  ru: у других империй
whose-enemy:
  en: of enemies
  ru: у противников
whose-anyone:
  en: in the world
  ru: в мире
at-war:
  en: at war with the holder
  ru: в состоянии войны
at-peace:
  en: at peace with the holder
  ru: в состоянии мира
in-city:
  en: in the city
  ru: в этом городе
within:
  en: "within {n}"
  ru: "в радиусе {n}"
here:
  en: "on that hex"
  ru: "на этом гексе"
hexes:
  en: "{n:hex|hexes}"
  ru: "{n:гекс|гекса|гексов}"
one-hexes:
  en: hex
  ru: гекс
each-hexes:
  en: each
  ru: каждый
cities:
  en: "{n:city|cities}"
  ru: "{n:город|города|городов}"
one-cities:
  en: city
  ru: город
each-cities:
  en: each
  ru: каждый
population:
  en: "{n:point of city size|points of city size}"
  ru: "{n:единица населения|единицы населения|единиц населения}"
one-population:
  en: point of city size
  ru: единицу населения
each-population:
  en: each
  ru: каждую
buildings:
  en: "{n:building|buildings}"
  ru: "{n:постройка|постройки|построек}"
one-buildings:
  en: building
  ru: постройку
each-buildings:
  en: each
  ru: каждую
deposits:
  en: "{n:deposit|deposits}"
  ru: "{n:месторождение|месторождения|месторождений}"
one-deposits:
  en: deposit
  ru: месторождение
each-deposits:
  en: each
  ru: каждое
doctrines:
  en: "{n:doctrine|doctrines}"
  ru: "{n:доктрина|доктрины|доктрин}"
one-doctrines:
  en: doctrine
  ru: доктрину
each-doctrines:
  en: each
  ru: каждую
technologies:
  en: "{n:technology|technologies}"
  ru: "{n:технология|технологии|технологий}"
one-technologies:
  en: technology
  ru: технологию
each-technologies:
  en: each
  ru: каждую
empires:
  en: "{n:other empire|other empires}"
  ru: "{n:другая империя|другие империи|других империй}"
one-empires:
  en: other empire
  ru: другую империю
each-empires:
  en: each
  ru: каждую
neighbours:
  en: "{n:bordering empire|bordering empires}"
  ru: "{n:сосед|соседа|соседей}"
one-neighbours:
  en: bordering empire
  ru: соседа
each-neighbours:
  en: each
  ru: каждого
squads:
  en: "{n:squad|squads}"
  ru: "{n:отряд|отряда|отрядов}"
one-squads:
  en: squad
  ru: отряд
each-squads:
  en: each
  ru: каждый
fallen:
  en: "{n:newly fallen squad|newly fallen squads}"
  ru: "{n:недавно погибший отряд|недавно погибших отряда|недавно погибших отрядов}"
one-fallen:
  en: newly fallen squad
  ru: недавно погибший отряд
each-fallen:
  en: each
  ru: каждый
wins:
  en: "{n:win|wins}"
  ru: "{n:победа|победы|побед}"
one-wins:
  en: win
  ru: победу
each-wins:
  en: each
  ru: каждую
faith:
  en: "{n:point of Faith|points of Faith}"
  ru: "{n:очко Веры|очка Веры|очков Веры}"
one-faith:
  en: point of Faith
  ru: очко Веры
each-faith:
  en: each
  ru: каждое
turns:
  en: "{n:turn of the game|turns of the game}"
  ru: "{n:ход игры|хода игры|ходов игры}"
one-turns:
  en: turn of the game
  ru: ход игры
each-turns:
  en: each
  ru: каждый
size:
  en: "from size {x}"
  ru: "размером от {x}"
options:
  en: "{n:option|options}"
  ru: "{n:вариант|варианта|вариантов}"
each-options:
  en: "each"
  ru: "каждый"
one-options:
  en: "option"
  ru: "вариант"
pacts:
  en: "{n:pact|pacts}"
  ru: "{n:договор|договора|договоров}"
each-pacts:
  en: "each"
  ru: "каждый"
one-pacts:
  en: "pact"
  ru: "договор"
none-chosen:
  en: if {names} is not chosen yet
  ru: "если ещё не выбрано: {names}"
turns-kept:
  en: "{n:turn of the squad's service|turns of the squad's service}"
  ru: "{n:ход службы отряда|хода службы отряда|ходов службы отряда}"
each-turns-kept:
  en: each
  ru: каждый
one-turns-kept:
  en: turn that the squad has been kept
  ru: прошедший ход службы отряда
worked:
  en: "(worked by the empire)"
  ru: "(из тех, что империя разрабатывает)"
unworked:
  en: "(not worked by the empire)"
  ru: "(из тех, что империя не разрабатывает)"
fewer:
  en: "if there are fewer {things} than one {each}"
  ru: "если {things} меньше предела: 1 {each}"
glow-range:
  en: "at glow from {least} to {most}"
  ru: "при Свечении от {least} до {most}"
