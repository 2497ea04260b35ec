choice: measure
orders:
  - {cast: freedom-of-the-soul, gain: 3F 2P 1T}
  - {research: T2}
  - recruit: settlers
    design: settlers
    city: tidegate
    expand: {toward: BA7}
  - recruit: settlers-2
    design: settlers
    city: radmar
    expand: {toward: AW11}
  - {build: library, at: AZ11}
  - {build: camp, at: AY12}
  - {build: extractor, at: AY15}
  - {build: extractor, at: BA17}
  - {build: forge, at: BB11}
  - {build: library, at: BA12}
  - {adopt: noocracy, city: radmar}
  - {research: J1, pay: 7P 1T}
