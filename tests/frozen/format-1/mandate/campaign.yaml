format: 1
game: mandate
name: Strait
turn: 3
wars:
  - [vale, заря]
seed: strait
