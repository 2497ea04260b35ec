battle: [кувалды, hush]
date: 2026-11-06
stake: device-1
winner: hush
reports:
  кувалды:
    rating: 1230
    wealth: 1240
    credits: 10
    reputation: 7
    entered: 4
    out_of_action: 3
  hush:
    rating: 1285
    wealth: 1305
    credits: 20
    reputation: 12
    entered: 4
    out_of_action: 3
