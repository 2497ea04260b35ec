battle: [brood, ловчие]
date: 2026-11-04
stake: unexplored
winner: ловчие
reports:
  brood:
    rating: 1165
    wealth: 1180
    credits: 15
    reputation: 7
    entered: 4
    out_of_action: 1
    recovery: [Mole]
  ловчие:
    rating: 1190
    wealth: 1250
    credits: 60
    reputation: 9
    entered: 4
    out_of_action: 4
rolls:
  explore/ловчие/1: stinger-mould-sprawl
