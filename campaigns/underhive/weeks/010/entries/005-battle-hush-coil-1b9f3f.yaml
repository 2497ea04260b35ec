battle: [hush, coil]
date: 2026-12-09
stake: none
winner: hush
reports:
  hush:
    rating: 1690
    wealth: 1720
    credits: 30
    reputation: 15
    entered: 9
    out_of_action: 3
  coil:
    rating: 1630
    wealth: 1670
    credits: 40
    reputation: 14
    entered: 9
    out_of_action: 1
