battle: [rats, brood]
date: 2026-11-12
stake: unexplored
winner: brood
reports:
  rats:
    rating: 1250
    wealth: 1260
    credits: 10
    reputation: 11
    entered: 5
    out_of_action: 2
  brood:
    rating: 1220
    wealth: 1230
    credits: 10
    reputation: 9
    entered: 5
    out_of_action: 3
    recovered: [Mole]
rolls:
  explore/brood/1: needle-ways
