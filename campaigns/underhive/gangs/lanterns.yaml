name: Last Lanterns
name_ru: Последние фонари
player: player-4
house: cawdor
joined: 7
last_fought: 10
rating: 1210
wealth: 1235
credits: 25
reputation: 8
entered: 9
unentered:
  - {week: 10, credits: 60, recruits: [juve]}
  - {week: 11, credits: 90, recruits: [ganger]}
fighters:
  - {name: Deacon Grease, role: leader, cost: 230}
  - {name: Censer, role: champion, cost: 215}
  - {name: Bell, role: champion, cost: 205}
  - {name: Crumb, role: ganger, cost: 95}
  - {name: Rag, role: ganger, cost: 90}
  - {name: Psalm, role: ganger, cost: 80}
