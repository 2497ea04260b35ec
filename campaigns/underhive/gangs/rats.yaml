name: Candle Rats
name_ru: Свечные крысы
player: player-3
house: cawdor
joined: 1
last_fought: 9
rating: 1375
wealth: 1390
credits: 15
reputation: 13
entered: 8
unentered:
  - {week: 9, credits: 50}
  - {week: 10, credits: 60, recruits: [juve]}
  - {week: 11, credits: 50, reputation: -1}
fighters:
  - {name: Wick, role: leader, cost: 245}
  - {name: Ember, role: champion, cost: 215}
  - {name: Snuff, role: champion, cost: 205}
  - {name: Tallow, role: ganger, cost: 80}
  - {name: Soot, role: ganger, cost: 95}
  - {name: Stub, role: ganger, cost: 90}
