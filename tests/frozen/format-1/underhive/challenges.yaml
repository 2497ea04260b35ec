challenges:
  - {by: заря, stake: unexplored, week: 3}
played:
  - {date: 2026-01-27, gangs: [vale, заря]}
