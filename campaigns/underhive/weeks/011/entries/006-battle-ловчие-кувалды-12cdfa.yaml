battle: [ловчие, кувалды]
date: 2026-12-15
stake: none
winner: кувалды
reports:
  ловчие:
    rating: 1850
    wealth: 1885
    credits: 35
    reputation: 16
    entered: 10
    out_of_action: 2
  кувалды:
    rating: 1750
    wealth: 1785
    credits: 35
    reputation: 13
    entered: 10
    out_of_action: 2
