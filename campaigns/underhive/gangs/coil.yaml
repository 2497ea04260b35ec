name: Ninth Coil
name_ru: Девятый виток
player: player-6
house: van-saar
joined: 1
last_fought: 11
rating: 1725
wealth: 1790
credits: 65
reputation: 14
entered: 10
unentered:
  - {week: 11, credits: 110}
fighters:
  - {name: Ohm, role: leader, cost: 245}
  - {name: Farad, role: champion, cost: 185}
  - {name: Gauss, role: champion, cost: 205}
  - {name: Diode, role: ganger, cost: 90}
  - {name: Shunt, role: ganger, cost: 105}
  - {name: Fuse, role: ganger, cost: 95}
