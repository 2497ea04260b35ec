battle: [hush, ловчие]
date: 2026-11-24
stake: unexplored
winner: ловчие
reports:
  hush:
    rating: 1505
    wealth: 1560
    credits: 55
    reputation: 12
    entered: 7
    out_of_action: 3
  ловчие:
    rating: 1550
    wealth: 1615
    credits: 65
    reputation: 13
    entered: 7
    out_of_action: 2
rolls:
  explore/ловчие/1: generatorium
