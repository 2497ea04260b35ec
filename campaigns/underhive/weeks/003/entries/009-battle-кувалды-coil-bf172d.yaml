battle: [кувалды, coil]
date: 2026-10-23
stake: unexplored
winner: кувалды
reports:
  кувалды:
    rating: 1130
    wealth: 1140
    credits: 10
    reputation: 5
    entered: 2
    out_of_action: 2
  coil:
    rating: 1095
    wealth: 1110
    credits: 15
    reputation: 5
    entered: 2
    out_of_action: 1
    recovery: [Farad]
rolls:
  explore/кувалды/1: sludge-sea
