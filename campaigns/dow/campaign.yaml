format: 1
game: mandate
name: Dawn of Worlds
name_ru: Заря миров
language: en
turn: 5
wars:
  - [borea, cinder]
discounted_since:
  T1: 2
  T2: 3
  T3: 4
  J1: 3
  J2: 4
  J4: 5
  F2: 3
  F3: 5
  P1: 3
  P2: 5
  F1: 4
seed: dow-3
settings:
  tech_discount: growing
  glow_smoothing: block
  glow_miracles_reach_income: true
  city_damage: each-squad
