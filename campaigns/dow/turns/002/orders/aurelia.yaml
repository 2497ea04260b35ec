choice: pray
orders:
  - {cast: insight}
  - {research: J1}
  - recruit: settlers
    design: settlers
    city: aurum
    expand: {toward: J10}
  - recruit: settlers-2
    design: settlers
    city: aurum
    expand: {toward: D14}
  - {build: extractor, at: C4}
  - {build: extractor, at: D5}
  - {build: library, at: G10}
  - {build: library, at: F11}
  - {build: library, at: E10}
  - {build: library, at: G9}
  - {research: P1, pay: 8P}
  - {research: T2}
  - {research: J2, pay: 2P 2T}
