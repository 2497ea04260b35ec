name: Iron Saints
name_ru: Железные святые
player: player-1
house: orlock
joined: 1
last_fought: 11
rating: 1510
wealth: 1530
credits: 20
reputation: 12
entered: 10
unentered:
  - {week: 11, credits: 40, recruits: [juve]}
fighters:
  - {name: Mother Slag, role: leader, cost: 230}
  - {name: Rivet, role: champion, cost: 185}
  - {name: Anvil, role: champion, cost: 195}
  - {name: Tack, role: ganger, cost: 80}
  - {name: Bolt, role: ganger, cost: 90}
  - {name: Clinker, role: ganger, cost: 95}
