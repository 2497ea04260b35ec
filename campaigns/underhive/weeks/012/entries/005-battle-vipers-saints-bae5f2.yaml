battle: [vipers, saints]
date: 2026-12-22
stake: rusk
winner: vipers
reports:
  vipers:
    rating: 1590
    wealth: 1630
    credits: 40
    reputation: 13
    entered: 11
    out_of_action: 3
    story: Пока Святые стерегли дверь, мы вынесли клетку через окно. Rusk просит в следующий раз сначала её открыть.
  saints:
    rating: 1560
    wealth: 1570
    credits: 10
    reputation: 13
    entered: 11
    out_of_action: 1
