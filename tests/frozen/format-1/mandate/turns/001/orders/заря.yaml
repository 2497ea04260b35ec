orders:
  - research: T1
  - {recruit: first, design: pikes, city: яр, expand: [I4, H4]}
