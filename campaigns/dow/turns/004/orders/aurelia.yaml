orders:
  - {cast: body-and-soul}
  - {research: P2}
  - recruit: settlers
    design: settlers-2
    city: aurum
    expand: {toward: M15}
  - recruit: settlers-2
    design: settlers-2
    city: aurum
    expand: {toward: B10}
  - {build: extractor, at: M12}
  - {build: extractor, at: K14}
  - {build: extractor, at: L14}
  - {build: library, at: F6}
  - {build: library, at: F13}
  - {build: temple, at: E14}
  - {research: J4}
  - {research: T3}
  - {research: F3}
