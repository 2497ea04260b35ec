battle: [brood, lanterns]
date: 2026-12-01
stake: ruins-1
winner: lanterns
reports:
  brood:
    rating: 1380
    wealth: 1410
    credits: 30
    reputation: 12
    entered: 8
    out_of_action: 3
    recovery: [Niece]
    recovered: [Digger]
  lanterns:
    rating: 1125
    wealth: 1160
    credits: 35
    reputation: 8
    entered: 8
    out_of_action: 4
