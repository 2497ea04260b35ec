battle: [rats, brood]
date: 2026-10-21
stake: unexplored
winner: rats
reports:
  rats:
    rating: 1145
    wealth: 1170
    credits: 25
    reputation: 7
    entered: 2
    out_of_action: 4
  brood:
    rating: 1070
    wealth: 1080
    credits: 10
    reputation: 5
    entered: 2
    out_of_action: 2
rolls:
  explore/rats/1: tunnels
