join: ловчие
name: Ловчие
player: player-7
house: venators
fighters:
  - {name: Сыч, role: leader, cost: 230}
  - {name: Капкан, role: champion, cost: 195}
  - {name: Стрелка, role: champion, cost: 205}
  - {name: Силок, role: ganger, cost: 90}
  - {name: Манок, role: ganger, cost: 95}
  - {name: Борзая, role: ganger, cost: 80}
