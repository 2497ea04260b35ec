choice: refuse
orders:
  - {cast: fabrication, god: cinder}
  - {cast: brightest-night, god: fenwood, at: BA11}
  - {cast: underground-kingdom, god: cinder, city: tidegate}
  - recruit: settlers
    design: settlers-2
    city: radmar
    expand: {toward: AQ14}
  - recruit: settlers-2
    design: settlers-2
    city: tidegate
    expand: {toward: BB17}
  - found: dorgard
    at: AS14
    pay: 5P 7T
    name: Dorgard
    name_ru: Доргард
  - {build: forge, at: BC5}
  - {build: forge, at: BA6}
  - {build: forge, at: BA5}
  - {build: camp, at: BA4}
  - {research: P3}
  - {research: T5}
  - {research: F4}
