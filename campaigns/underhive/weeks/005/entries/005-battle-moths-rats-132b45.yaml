battle: [moths, rats]
date: 2026-11-03
stake: none
winner: draw
reports:
  moths:
    rating: 980
    wealth: 1000
    credits: 20
    reputation: 2
    out_of_action: 1
    recovery: [Silk]
  rats:
    rating: 1235
    wealth: 1250
    credits: 15
    reputation: 11
    entered: 4
    out_of_action: 3
