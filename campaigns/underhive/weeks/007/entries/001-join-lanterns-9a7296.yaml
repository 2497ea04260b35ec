join: lanterns
name: Last Lanterns
name_ru: Последние фонари
player: player-4
house: cawdor
fighters:
  - {name: Deacon Grease, role: leader, cost: 230}
  - {name: Censer, role: champion, cost: 215}
  - {name: Bell, role: champion, cost: 205}
  - {name: Crumb, role: ganger, cost: 95}
  - {name: Rag, role: ganger, cost: 90}
  - {name: Psalm, role: ganger, cost: 80}
