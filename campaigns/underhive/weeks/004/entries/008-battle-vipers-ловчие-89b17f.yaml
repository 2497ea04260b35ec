battle: [vipers, ловчие]
date: 2026-10-30
stake: unexplored
winner: ловчие
reports:
  vipers:
    rating: 1160
    wealth: 1170
    credits: 10
    reputation: 4
    entered: 3
    out_of_action: 3
    recovery: [Мята]
    recovered: [Цикута]
  ловчие:
    rating: 1050
    wealth: 1110
    credits: 60
    reputation: 6
    entered: 3
    out_of_action: 3
rolls:
  explore/ловчие/1: gambling-den
