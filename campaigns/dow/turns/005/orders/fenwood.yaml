choice: enlist
orders:
  - {cast: fabrication, god: cinder}
  - {cast: brightest-night, at: AX31}
  - recruit: settlers
    design: settlers-2
    city: alder
    expand: {toward: AR29}
  - recruit: settlers-2
    design: settlers-2
    city: lungard
    expand: {toward: BC31}
  - found: belum
    at: AV28
    pay: 12P
    name: Belum
    name_ru: Белум
  - {build: port, at: AZ25}
  - {research: T4}
  - {research: F5, pay: 4F 8P 4J}
  - {adopt: purity, city: lungard}
