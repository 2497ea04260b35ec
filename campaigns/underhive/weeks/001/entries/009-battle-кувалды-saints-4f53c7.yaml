battle: [кувалды, saints]
date: 2026-10-06
stake: unexplored
winner: saints
reports:
  кувалды: {rating: 965, wealth: 1000, credits: 35, reputation: 3, out_of_action: 1}
  saints: {rating: 980, wealth: 1030, credits: 50, reputation: 4, out_of_action: 3}
rolls:
  explore/saints/1: rogue-doc-shop
