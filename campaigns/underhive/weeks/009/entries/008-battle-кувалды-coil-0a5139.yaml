battle: [кувалды, coil]
date: 2026-12-05
stake: unexplored
winner: coil
reports:
  кувалды:
    rating: 1530
    wealth: 1555
    credits: 25
    reputation: 9
    entered: 8
    out_of_action: 2
    recovery: [Лом]
  coil:
    rating: 1490
    wealth: 1525
    credits: 35
    reputation: 13
    entered: 8
    out_of_action: 3
rolls:
  explore/coil/1: tech-bazaar
