battle: [coil, moths]
date: 2026-11-20
stake: unexplored
winner: coil
reports:
  coil:
    rating: 1320
    wealth: 1350
    credits: 30
    reputation: 10
    entered: 6
    out_of_action: 2
    recovered: [Fuse]
  moths:
    rating: 1095
    wealth: 1110
    credits: 15
    reputation: 2
    entered: 6
    out_of_action: 3
    recovered: [Hawk]
rolls:
  explore/coil/1: bone-shrine
