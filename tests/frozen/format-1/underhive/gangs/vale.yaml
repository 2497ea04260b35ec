name: Vale  # as in the chat
player: player-1
house: orlock
joined: 1
last_fought: 4
rating: 310
wealth: 330
credits: 20
reputation: 3
entered: 3
unentered:
  - {week: 4, credits: 80, recruits: [juve]}
fighters:
  - {name: Boss, role: leader, cost: 180}
  - {name: Second, role: champion, cost: 120}
