name: Rust Moths
name_ru: Ржавая моль
player: player-2
house: escher
joined: 5
last_fought: 11
rating: 1240
wealth: 1290
credits: 50
reputation: 6
entered: 10
unentered:
  - {week: 11, credits: 10}
fighters:
  - {name: Velvet, role: leader, cost: 260}
  - {name: Hawk, role: champion, cost: 215}
  - {name: Dusk, role: champion, cost: 195}
  - {name: Flit, role: ganger, cost: 80}
  - {name: Silk, role: ganger, cost: 105}
  - {name: Ash, role: ganger, cost: 95}
