orders:
  - {research: P1}
  - {recruit: first, design: pikes, city: oak, attack: [H4]}
