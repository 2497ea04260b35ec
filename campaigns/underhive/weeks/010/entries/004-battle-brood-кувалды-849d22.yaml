battle: [brood, кувалды]
date: 2026-12-08
stake: unexplored
winner: кувалды
reports:
  brood:
    rating: 1415
    wealth: 1440
    credits: 25
    reputation: 12
    entered: 9
    out_of_action: 3
    recovered: [Niece]
  кувалды:
    rating: 1610
    wealth: 1650
    credits: 40
    reputation: 11
    entered: 9
    out_of_action: 2
    recovered: [Лом]
rolls:
  explore/кувалды/1: collapsed-dome
