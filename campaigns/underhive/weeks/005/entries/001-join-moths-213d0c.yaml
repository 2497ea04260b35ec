join: moths
name: Rust Moths
name_ru: Ржавая моль
player: player-2
house: escher
fighters:
  - {name: Velvet, role: leader, cost: 260}
  - {name: Hawk, role: champion, cost: 215}
  - {name: Dusk, role: champion, cost: 195}
  - {name: Flit, role: ganger, cost: 80}
  - {name: Silk, role: ganger, cost: 105}
  - {name: Ash, role: ganger, cost: 95}
