battle: [lanterns, кувалды]
date: 2026-11-17
stake: unexplored
winner: lanterns
reports:
  lanterns: {rating: 995, wealth: 1020, credits: 25, reputation: 4, out_of_action: 2}
  кувалды:
    rating: 1380
    wealth: 1435
    credits: 55
    reputation: 7
    entered: 6
    out_of_action: 1
    recovery: [Домна]
rolls:
  explore/lanterns/1: old-ruins
