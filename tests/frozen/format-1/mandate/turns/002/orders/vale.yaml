choice: feast
orders:
  - {research: P1, pay: 2P}
  - {adopt: might, city: oak}
  - {recruit: first, design: pikes, city: oak, expand: [G4]}
  - {declare-war: заря}
