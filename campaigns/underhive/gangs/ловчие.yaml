name: Ловчие
player: player-7
house: venators
joined: 3
last_fought: 11
rating: 1850
wealth: 1885
credits: 35
reputation: 14
entered: 10
unentered:
  - {week: 11, credits: 120}
fighters:
  - {name: Сыч, role: leader, cost: 230}
  - {name: Капкан, role: champion, cost: 195}
  - {name: Стрелка, role: champion, cost: 205}
  - {name: Силок, role: ganger, cost: 90}
  - {name: Манок, role: ganger, cost: 95}
  - {name: Борзая, role: ganger, cost: 80}
