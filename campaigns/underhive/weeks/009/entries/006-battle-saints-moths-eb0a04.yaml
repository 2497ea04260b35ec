battle: [saints, moths]
date: 2026-12-03
stake: none
winner: moths
reports:
  saints:
    rating: 1400
    wealth: 1410
    credits: 10
    reputation: 9
    entered: 8
    out_of_action: 2
  moths:
    rating: 1175
    wealth: 1200
    credits: 25
    reputation: 6
    entered: 8
    out_of_action: 2
