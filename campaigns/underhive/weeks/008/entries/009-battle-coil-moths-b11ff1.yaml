battle: [coil, moths]
date: 2026-11-28
stake: none
winner: moths
reports:
  coil:
    rating: 1410
    wealth: 1420
    credits: 10
    reputation: 11
    entered: 7
    out_of_action: 3
  moths:
    rating: 1125
    wealth: 1140
    credits: 15
    reputation: 4
    entered: 7
    out_of_action: 2
