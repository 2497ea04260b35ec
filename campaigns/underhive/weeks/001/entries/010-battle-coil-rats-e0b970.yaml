battle: [coil, rats]
date: 2026-10-07
stake: none
winner: rats
reports:
  coil:
    rating: 1015
    wealth: 1030
    credits: 15
    reputation: 2
    out_of_action: 2
    recovery: [Diode]
  rats: {rating: 1000, wealth: 1030, credits: 30, reputation: 4, out_of_action: 3}
