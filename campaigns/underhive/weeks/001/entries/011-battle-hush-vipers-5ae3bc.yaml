battle: [hush, vipers]
date: 2026-10-08
stake: unexplored
winner: hush
reports:
  hush: {rating: 980, wealth: 1020, credits: 40, reputation: 4, out_of_action: 3}
  vipers: {rating: 975, wealth: 1000, credits: 25, reputation: 3, out_of_action: 2}
rolls:
  explore/hush/1: archaeotech-device
