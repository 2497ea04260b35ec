battle: [hush, saints]
date: 2026-10-14
stake: unexplored
winner: hush
reports:
  hush:
    rating: 1050
    wealth: 1060
    credits: 10
    reputation: 6
    entered: 1
    out_of_action: 2
  saints:
    rating: 1090
    wealth: 1120
    credits: 30
    reputation: 4
    entered: 1
    out_of_action: 3
rolls:
  explore/hush/1: slag-furnace
