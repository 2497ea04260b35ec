battle: [lanterns, coil]
date: 2026-12-24
stake: bazaar-1
winner: coil
reports:
  lanterns:
    rating: 1365
    wealth: 1405
    credits: 40
    reputation: 9
    entered: 11
    out_of_action: 1
    dead: [Psalm]
    story: Psalm held the stairs alone for three rounds. We will be back for the bazaar, and for his boots.
  coil:
    rating: 1900
    wealth: 1920
    credits: 20
    reputation: 18
    entered: 11
    out_of_action: 4
    killed: 1
