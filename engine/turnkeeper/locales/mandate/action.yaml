target:
  en: "Target: {target:.effect}"
  ru: "Цель: {target:.effect}"
partner:
  en: "The player names {among:.action}"
  ru: "Игрок называет {among:.action}"
others:
  en: "another empire"
  ru: "другую империю"
neighbours:
  en: "a bordering empire"
  ru: "соседнюю империю"
enemies:
  en: "an enemy (a war starts the turn after it is declared)"
  ru: "противника (война начинается со следующего хода после объявления)"
at-peace:
  en: "an empire that is not an enemy"
  ru: "империю, с которой нет войны"
choices:
  en: "The player picks one of: {items:@item}"
  ru: "На выбор: {items:@item}"
once:
  en: "Only once in the game"
  ru: "Один раз за игру"
times:
  en: Up to {n} times a turn
  ru: До {n} {n:раза|раз|раз} за ход
cooldown:
  en: Once in {n} turns
  ru: Раз в {n} {n:ход|хода|ходов}
rivals:
  en: "Excludes: {items:@item}"
  ru: "Исключает: {items:@item}"
switch:
  en: "In place of another it costs {price}"
  ru: "Цена при смене выбора: {price}"
held-for:
  en: "Cannot be changed for {n} {n:turn|turns}"
  ru: "Сменить выбор нельзя {n} {n:ход|хода|ходов}"
allies:
  en: "an empire that has a pact with it"
  ru: "империю, с которой есть договор"
party:
  en: "The player names an empire that has {among:@item} with it"
  ru: "Игрок называет империю, с которой заключён договор «{among:@item}»"
truce:
  en: "Neither side may declare war on the other"
  ru: "Стороны не могут объявить друг другу войну"
term:
  en: "It serves both sides for {n} {n:turn|turns}, and cannot be left sooner"
  ru: "Действует для обеих сторон {n} {n:ход|хода|ходов}, расторгнуть его раньше нельзя"
no-term:
  en: "It serves both sides until one leaves it, or they go to war"
  ru: "Действует для обеих сторон, пока одна его не расторгнет или между ними не начнётся война"
once-a-turn:
  en: Once a turn
  ru: Раз за ход
