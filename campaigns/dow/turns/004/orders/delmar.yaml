will:
  tidegate: osmar
orders:
  - {cast: insight, god: aurelia}
  - recruit: settlers
    design: settlers-2
    city: radmar
    expand: {toward: AQ14}
  - recruit: settlers-2
    design: settlers-2
    city: osmar
    expand: {toward: AX6}
  - {build: port, at: BB4}
  - {build: extractor, at: AS12}
  - {build: extractor, at: AR13}
  - {build: extractor, at: AU13}
  - {build: library, at: AW12}
  - {build: camp, at: AY11}
  - {adopt: encapsulation, city: osmar}
  - {research: J4}
  - {research: P2}
  - {research: F1}
  - {research: F3, pay: 1F 8P 3T}
