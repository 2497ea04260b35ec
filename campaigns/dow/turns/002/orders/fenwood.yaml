choice: measure
orders:
  - {cast: fabrication, god: cinder}
  - {research: J1}
  - recruit: settlers
    design: settlers
    city: lungard
    expand: {toward: AY27}
  - recruit: settlers-2
    design: settlers
    city: alder
    expand: {toward: AT30}
  - {build: library, at: AZ30}
  - {build: extractor, at: AY36}
  - {build: extractor, at: AZ37}
  - {build: library, at: AX32}
  - {build: library, at: AW32}
  - {build: library, at: AW30}
  - {research: T1}
  - {research: P1}
  - {research: J2, pay: 2T 1J}
