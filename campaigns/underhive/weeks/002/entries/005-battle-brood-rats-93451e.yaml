battle: [brood, rats]
date: 2026-10-13
stake: unexplored
winner: brood
reports:
  brood: {rating: 1000, wealth: 1020, credits: 20, reputation: 4, out_of_action: 3}
  rats:
    rating: 1060
    wealth: 1100
    credits: 40
    reputation: 5
    entered: 1
    out_of_action: 3
rolls:
  explore/brood/1: workshop
