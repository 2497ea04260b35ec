orders:
  - {cast: freedom-of-the-soul, god: delmar, gain: 3F 2P 1T}
  - {cast: underground-kingdom, god: cinder, city: vermar}
  - {research: F3}
  - recruit: settlers
    design: settlers-2
    city: cairn
    expand: {toward: E36}
  - recruit: settlers-2
    design: settlers-2
    city: dorora
    expand: {toward: M27}
  - {build: extractor, at: K32}
  - {build: camp, at: H30}
  - {build: camp, at: G28}
  - {build: camp, at: G27}
  - {build: camp, at: H26}
  - {build: camp, at: G25}
  - {adopt: materialism, city: dorora}
  - {adopt: materialism, city: radum}
  - {research: J4}
  - {research: P2}
  - {research: T3}
