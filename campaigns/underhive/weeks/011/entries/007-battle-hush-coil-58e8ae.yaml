battle: [hush, coil]
date: 2026-12-16
stake: none
winner: coil
reports:
  hush:
    rating: 1780
    wealth: 1795
    credits: 15
    reputation: 15
    entered: 10
    out_of_action: 2
  coil:
    rating: 1725
    wealth: 1790
    credits: 65
    reputation: 16
    entered: 10
    out_of_action: 4
