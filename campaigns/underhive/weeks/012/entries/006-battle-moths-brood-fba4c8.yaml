battle: [moths, brood]
date: 2026-12-23
stake: unexplored
winner: moths
reports:
  moths:
    rating: 1280
    wealth: 1310
    credits: 30
    reputation: 9
    entered: 11
    out_of_action: 3
  brood:
    rating: 1550
    wealth: 1560
    credits: 10
    reputation: 14
    entered: 11
    out_of_action: 3
rolls:
  explore/moths/1: fighting-pit
