orders:
  - {research: T2}
  - {recruit: first, design: pikes, city: яр, duty: patrol}
