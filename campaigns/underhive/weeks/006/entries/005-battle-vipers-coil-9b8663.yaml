battle: [vipers, coil]
date: 2026-11-11
stake: none
winner: vipers
reports:
  vipers:
    rating: 1230
    wealth: 1240
    credits: 10
    reputation: 9
    entered: 5
    out_of_action: 3
  coil:
    rating: 1265
    wealth: 1280
    credits: 15
    reputation: 8
    entered: 5
    out_of_action: 2
    recovery: [Fuse]
