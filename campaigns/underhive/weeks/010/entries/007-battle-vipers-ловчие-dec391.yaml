battle: [vipers, ловчие]
date: 2026-12-11
stake: unexplored
winner: ловчие
reports:
  vipers:
    rating: 1455
    wealth: 1490
    credits: 35
    reputation: 11
    entered: 9
    out_of_action: 2
    recovered: [Искра]
  ловчие:
    rating: 1805
    wealth: 1825
    credits: 20
    reputation: 16
    entered: 9
    out_of_action: 4
    recovered: [Борзая]
rolls:
  explore/ловчие/1: promethium-cache
