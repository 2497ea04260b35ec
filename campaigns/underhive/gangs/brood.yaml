name: Deep Brood
name_ru: Глубинный выводок
player: player-1
house: genestealer-cult
joined: 2
last_fought: 11
rating: 1515
wealth: 1530
credits: 15
reputation: 13
entered: 10
unentered:
  - {week: 11, credits: 10, recruits: [juve]}
fighters:
  - {name: Father Vein, role: leader, cost: 230}
  - {name: Third Hand, role: champion, cost: 215}
  - {name: Niece, role: champion, cost: 185}
  - {name: Digger, role: ganger, cost: 95}
  - {name: Mole, role: ganger, cost: 105}
  - {name: Lamp, role: ganger, cost: 90}
