battle: [hush, saints]
date: 2026-10-22
stake: unexplored
winner: hush
reports:
  hush:
    rating: 1140
    wealth: 1155
    credits: 15
    reputation: 8
    entered: 2
    out_of_action: 3
  saints:
    rating: 1135
    wealth: 1160
    credits: 25
    reputation: 5
    entered: 2
    out_of_action: 1
    recovery: [Clinker]
rolls:
  explore/hush/1: toll-crossing
