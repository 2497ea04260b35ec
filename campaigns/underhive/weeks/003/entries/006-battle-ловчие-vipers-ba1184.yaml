battle: [ловчие, vipers]
date: 2026-10-20
stake: unexplored
winner: ловчие
reports:
  ловчие: {rating: 970, wealth: 1020, credits: 50, reputation: 4, out_of_action: 4}
  vipers:
    rating: 1075
    wealth: 1100
    credits: 25
    reputation: 4
    entered: 2
    out_of_action: 1
    recovery: [Цикута]
rolls:
  explore/ловчие/1: smelting-works
