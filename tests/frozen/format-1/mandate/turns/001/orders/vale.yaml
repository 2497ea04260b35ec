orders:
  - {build: camp, at: D4}
  - {research: P1, pay: 3P}
  - {recruit: first, design: pikes, city: oak, expand: [F4], brighten: [G6]}
