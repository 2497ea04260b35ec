choice: enlist
orders:
  - cast: predestination
    god: ghazar
    squad: guards
    roll: defence
    amount: "18"
  - {cast: eye-for-an-eye, god: esker, squad: guards}
  - {cast: endless-legion, god: borea, squad: guards}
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
    duty: patrol
  - recruit: guards-3
    design: guards
    city: lunon
    duty: patrol
  - found: karvik
    at: AK14
    pay: 6P 6T
    name: Karvik
    name_ru: Карвик
  - {adopt: materialism, city: radora}
  - {research: P3}
  - {research: T5}
  - {research: F4, pay: 1F 13P 2T}
  - {offer-peace: borea}
