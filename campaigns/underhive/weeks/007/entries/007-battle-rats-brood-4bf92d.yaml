battle: [rats, brood]
date: 2026-11-18
stake: workshop-1
winner: brood
reports:
  rats:
    rating: 1305
    wealth: 1320
    credits: 15
    reputation: 11
    entered: 6
    out_of_action: 3
    recovery: [Stub]
  brood:
    rating: 1265
    wealth: 1280
    credits: 15
    reputation: 11
    entered: 6
    out_of_action: 3
