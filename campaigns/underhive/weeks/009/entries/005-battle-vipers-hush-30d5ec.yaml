battle: [vipers, hush]
date: 2026-12-02
stake: none
winner: draw
reports:
  vipers:
    rating: 1380
    wealth: 1410
    credits: 30
    reputation: 11
    entered: 8
    out_of_action: 3
    recovery: [Искра]
    recovered: [Мята]
  hush:
    rating: 1580
    wealth: 1635
    credits: 55
    reputation: 13
    entered: 8
    out_of_action: 1
