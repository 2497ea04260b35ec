battle: [brood, кувалды]
date: 2026-10-27
stake: unexplored
winner: кувалды
reports:
  brood:
    rating: 1115
    wealth: 1150
    credits: 35
    reputation: 6
    entered: 3
    out_of_action: 1
  кувалды:
    rating: 1175
    wealth: 1190
    credits: 15
    reputation: 7
    entered: 3
    out_of_action: 2
rolls:
  explore/кувалды/1: refuse-drift
