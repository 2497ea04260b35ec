battle: [кувалды, coil]
date: 2026-10-15
stake: unexplored
winner: coil
reports:
  кувалды:
    rating: 1065
    wealth: 1090
    credits: 25
    reputation: 3
    entered: 1
    out_of_action: 3
  coil:
    rating: 1080
    wealth: 1090
    credits: 10
    reputation: 4
    entered: 1
    out_of_action: 4
    recovered: [Diode]
rolls:
  explore/coil/1: synth-still
