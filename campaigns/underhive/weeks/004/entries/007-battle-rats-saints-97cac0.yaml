battle: [rats, saints]
date: 2026-10-29
stake: unexplored
winner: rats
reports:
  rats: {rating: 1185, wealth: 1190, credits: 5, reputation: 9, entered: 3, out_of_action: 2}
  saints:
    rating: 1180
    wealth: 1190
    credits: 10
    reputation: 5
    entered: 3
    out_of_action: 2
    recovery: [Bolt]
    recovered: [Clinker]
rolls:
  explore/rats/1: drinking-hole
