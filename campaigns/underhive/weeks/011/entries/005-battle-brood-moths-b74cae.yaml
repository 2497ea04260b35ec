battle: [brood, moths]
date: 2026-12-18
stake: none
winner: brood
reports:
  brood:
    rating: 1515
    wealth: 1530
    credits: 15
    reputation: 14
    entered: 10
    out_of_action: 3
    captured: [Flit]
  moths:
    rating: 1240
    wealth: 1290
    credits: 50
    reputation: 7
    entered: 10
    out_of_action: 3
