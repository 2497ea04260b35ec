name: Заря  # as in the chat
player: player-2
house: escher
joined: 1
last_fought: 4
rating: 320
wealth: 400
credits: 80
reputation: 7
entered: 3
unentered:
  - {week: 4, credits: 35}
fighters:
  - {name: Boss, role: leader, cost: 180}
  - {name: Second, role: champion, cost: 120}
