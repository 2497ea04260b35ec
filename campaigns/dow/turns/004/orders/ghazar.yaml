orders:
  - {cast: insight, god: aurelia}
  - recruit: settlers
    design: settlers-2
    city: osesta
    expand: {toward: U32}
  - recruit: settlers-2
    design: settlers-2
    city: mirum
    expand: {toward: AG36}
  - {build: extractor, at: AE35}
  - {build: library, at: AB32}
  - {build: library, at: AB36}
  - {build: forge, at: AA34}
  - {build: camp, at: AB34}
  - {build: forge, at: Z27}
  - {adopt: encapsulation, city: osesta}
  - {research: J4}
  - {research: P2}
  - {research: T3}
  - {research: F3}
