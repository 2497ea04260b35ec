battle: [lanterns, saints]
date: 2026-12-10
stake: none
winner: saints
reports:
  lanterns:
    rating: 1210
    wealth: 1235
    credits: 25
    reputation: 9
    entered: 9
    out_of_action: 2
  saints:
    rating: 1450
    wealth: 1490
    credits: 40
    reputation: 11
    entered: 9
    out_of_action: 4
