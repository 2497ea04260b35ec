battle: [vipers, lanterns]
date: 2026-11-25
stake: unexplored
winner: lanterns
reports:
  vipers:
    rating: 1345
    wealth: 1390
    credits: 45
    reputation: 10
    entered: 7
    out_of_action: 3
    recovery: [Мята]
  lanterns:
    rating: 1045
    wealth: 1070
    credits: 25
    reputation: 6
    entered: 7
    out_of_action: 4
rolls:
  explore/lanterns/1: narco-den
