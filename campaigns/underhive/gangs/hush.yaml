name: The Hush
name_ru: Тишина
player: player-4
house: delaque
joined: 1
last_fought: 11
rating: 1780
wealth: 1795
credits: 15
reputation: 14
entered: 10
unentered:
  - {week: 11, credits: 60}
fighters:
  - {name: Nobody, role: leader, cost: 245}
  - {name: Murmur, role: champion, cost: 195}
  - {name: Lull, role: champion, cost: 205}
  - {name: Sigh, role: ganger, cost: 80}
  - {name: Echo, role: ganger, cost: 90}
  - {name: Pale, role: ganger, cost: 105}
