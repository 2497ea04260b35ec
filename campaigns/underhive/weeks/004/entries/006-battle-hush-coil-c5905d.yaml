battle: [hush, coil]
date: 2026-10-28
stake: unexplored
winner: hush
reports:
  hush:
    rating: 1220
    wealth: 1240
    credits: 20
    reputation: 10
    entered: 3
    out_of_action: 4
  coil:
    rating: 1150
    wealth: 1160
    credits: 10
    reputation: 6
    entered: 3
    out_of_action: 1
    recovery: [Ohm]
    recovered: [Farad]
rolls:
  explore/hush/1: corpse-farm
