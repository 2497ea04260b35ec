designs:
  guards:
    name: Guards
    name_ru: Стража
    weapon: melee-1
    armour: light-1
orders:
  - {cast: insight, god: aurelia}
  - {cast: weightless-steps, god: fenwood, squad: guards}
  - {cast: eye-for-an-eye, god: esker, squad: guards}
  - recruit: settlers
    design: settlers-2
    city: hearth
    expand: {toward: AO19}
  - recruit: settlers-2
    design: settlers-2
    city: radora
    expand: {toward: AP15}
  - recruit: guards
    design: guards
    city: lunon
    duty: fortify
  - recruit: guards-2
    design: guards
    city: lunon
    duty: fortify
  - recruit: guards-3
    design: guards
    city: lunon
    duty: garrison
  - {build: extractor, at: AN18}
  - {build: port, at: AO9}
  - {build: library, at: AN10}
  - {build: forge, at: AM10}
  - {build: library, at: AM9}
  - {build: library, at: AM8}
  - {research: J4}
  - {research: P2, pay: 10P 1T 1J}
  - {research: F3, pay: 9P 3T}
  - {offer-peace: borea}
