battle: [vipers, saints]
date: 2026-11-19
stake: doc-1
winner: saints
reports:
  vipers:
    rating: 1285
    wealth: 1310
    credits: 25
    reputation: 9
    entered: 6
    out_of_action: 3
  saints:
    rating: 1250
    wealth: 1280
    credits: 30
    reputation: 9
    entered: 6
    out_of_action: 4
