battle: [кувалды, ловчие]
date: 2026-11-13
stake: den-1
winner: ловчие
reports:
  кувалды:
    rating: 1305
    wealth: 1355
    credits: 50
    reputation: 7
    entered: 5
    out_of_action: 2
  ловчие:
    rating: 1290
    wealth: 1360
    credits: 70
    reputation: 11
    entered: 5
    out_of_action: 3
