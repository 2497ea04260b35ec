battle: [rats, brood]
date: 2026-11-26
stake: unexplored
winner: rats
reports:
  rats:
    rating: 1355
    wealth: 1370
    credits: 15
    reputation: 13
    entered: 7
    out_of_action: 3
    recovered: [Stub]
  brood:
    rating: 1340
    wealth: 1350
    credits: 10
    reputation: 11
    entered: 7
    out_of_action: 3
    recovery: [Digger]
rolls:
  explore/rats/1: wastes
