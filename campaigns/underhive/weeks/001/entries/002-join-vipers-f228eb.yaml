join: vipers
name: Гадюки
player: player-2
house: escher
fighters:
  - {name: Искра, role: leader, cost: 245}
  - {name: Игла, role: champion, cost: 215}
  - {name: Цикута, role: champion, cost: 185}
  - {name: Rusk, role: ganger, cost: 80}
  - {name: Оса, role: ganger, cost: 90}
  - {name: Мята, role: ganger, cost: 105}
