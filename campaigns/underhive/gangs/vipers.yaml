name: Гадюки
player: player-2
house: escher
joined: 1
last_fought: 11
rating: 1530
wealth: 1540
credits: 10
reputation: 9
entered: 10
unentered:
  - {week: 11, credits: 60, recruits: [juve]}
fighters:
  - {name: Искра, role: leader, cost: 245}
  - {name: Игла, role: champion, cost: 215}
  - {name: Цикута, role: champion, cost: 185}
  - {name: Rusk, role: ganger, cost: 80}
  - {name: Оса, role: ganger, cost: 90}
  - {name: Мята, role: ganger, cost: 105}
