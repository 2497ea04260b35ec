join: кувалды
name: Кувалды
player: player-5
house: goliath
fighters:
  - {name: Бугор, role: leader, cost: 230}
  - {name: Домна, role: champion, cost: 185}
  - {name: Лом, role: champion, cost: 205}
  - {name: Шкворень, role: ganger, cost: 80}
  - {name: Чушка, role: ganger, cost: 90}
  - {name: Гайка, role: ganger, cost: 105}
