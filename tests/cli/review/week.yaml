# What week.txt means. Both are model-written.
- {challenge: whisper, stake: mine-1, date: 2026-11-02}
- {challenge: hounds, stake: den-1, date: 2026-11-02}
- {challenge: hammers, stake: unexplored, date: 2026-11-02}
- battle: [candles, roses]
  date: 2026-11-03
  stake: ruins-1
  winner: candles
  reports:
    candles: {rating: 850, wealth: 1030, credits: 180, reputation: 11, captured: [Оса]}
    roses: {rating: 820, wealth: 940, credits: 120, reputation: 6}
- {captive: оса, action: sell, date: 2026-11-04}
- battle: [hammers, whisper]
  date: 2026-11-05
  stake: mine-1
  winner: hammers
  reports:
    hammers: {rating: 1000, wealth: 1200, credits: 110, reputation: 9}
    whisper: {rating: 900, wealth: 1000, credits: 60, reputation: 7}
- {battle: [roses, whisper], date: 2026-11-07, stake: none, winner: whisper}
- {battle: [roses, whisper], date: 2026-11-07, game: 2, stake: none, winner: roses}
- {battle: [hammers, candles], date: 2026-11-07, stake: none, winner: candles}
- battle: [hammers, roses]
  date: 2026-11-08
  stake: none
  winner: hammers
  reports:
    hammers: {rating: 1000, wealth: 1250, credits: 150, reputation: 10}
