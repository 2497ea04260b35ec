battle: [saints, vipers]
date: 2026-12-16
stake: none
winner: saints
reports:
  saints:
    rating: 1510
    wealth: 1530
    credits: 20
    reputation: 13
    entered: 10
    out_of_action: 4
    captured: [Rusk]
  vipers:
    rating: 1530
    wealth: 1540
    credits: 10
    reputation: 11
    entered: 10
    out_of_action: 2
