battle: [кувалды, saints]
date: 2026-11-27
stake: doc-1
winner: кувалды
reports:
  кувалды:
    rating: 1500
    wealth: 1530
    credits: 30
    reputation: 9
    entered: 7
    out_of_action: 4
    recovered: [Домна]
  saints:
    rating: 1325
    wealth: 1360
    credits: 35
    reputation: 9
    entered: 7
    out_of_action: 2
