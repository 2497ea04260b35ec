join: rats
name: Candle Rats
name_ru: Свечные крысы
player: player-3
house: cawdor
fighters:
  - {name: Wick, role: leader, cost: 245}
  - {name: Ember, role: champion, cost: 215}
  - {name: Snuff, role: champion, cost: 205}
  - {name: Tallow, role: ganger, cost: 80}
  - {name: Soot, role: ganger, cost: 95}
  - {name: Stub, role: ganger, cost: 90}
