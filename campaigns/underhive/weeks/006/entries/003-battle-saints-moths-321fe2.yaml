battle: [saints, moths]
date: 2026-11-10
stake: none
winner: saints
reports:
  saints:
    rating: 1215
    wealth: 1230
    credits: 15
    reputation: 7
    entered: 5
    out_of_action: 2
    captured: [Ash]
    recovered: [Bolt]
  moths:
    rating: 1035
    wealth: 1060
    credits: 25
    reputation: 2
    entered: 5
    out_of_action: 2
    recovery: [Hawk]
    recovered: [Silk]
