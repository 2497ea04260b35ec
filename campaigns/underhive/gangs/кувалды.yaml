name: Кувалды
player: player-5
house: goliath
joined: 1
last_fought: 11
rating: 1750
wealth: 1785
credits: 35
reputation: 12
entered: 10
unentered:
  - {week: 11, credits: 200, mishaps: [{fighter: Домна, result: sick}]}
fighters:
  - {name: Бугор, role: leader, cost: 230}
  - {name: Домна, role: champion, cost: 185}
  - {name: Лом, role: champion, cost: 205}
  - {name: Шкворень, role: ganger, cost: 80}
  - {name: Чушка, role: ganger, cost: 90}
  - {name: Гайка, role: ganger, cost: 105}
