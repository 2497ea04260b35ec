battle: [ловчие, rats]
date: 2026-12-04
stake: hole-1
winner: rats
reports:
  ловчие:
    rating: 1625
    wealth: 1680
    credits: 55
    reputation: 14
    entered: 8
    out_of_action: 2
    recovery: [Борзая]
  rats:
    rating: 1375
    wealth: 1390
    credits: 15
    reputation: 15
    entered: 8
    out_of_action: 4
