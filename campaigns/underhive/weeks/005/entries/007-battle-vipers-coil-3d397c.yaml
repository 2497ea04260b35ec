battle: [vipers, coil]
date: 2026-11-05
stake: still-1
winner: vipers
reports:
  vipers:
    rating: 1175
    wealth: 1180
    credits: 5
    reputation: 6
    entered: 4
    out_of_action: 2
    recovered: [Мята]
  coil:
    rating: 1210
    wealth: 1250
    credits: 40
    reputation: 7
    entered: 4
    out_of_action: 1
    recovered: [Ohm]
