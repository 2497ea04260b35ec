# Where one mechanism meets another.
- name: a raider that lists its capital first is hunted in the field, with no walls
  rule: R27 R29 L355
  given: {war: true, a: {city: {size: 6}}, b: {city: {size: 6}}}
  initiative: [b, a]
  orders: {a: [{recruit: x, design: m, attack: [E7, I7]}], b: [{recruit: h, design: m, hunt: a}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, at: I7}]
  figures: {a.x: [2/0]}

- name: nor does it shelter under its own Edict
  rule: R27 R38
  given: {war: true, rich: true}
  orders:
    a: [{cast: edict-of-eternity, city: alpha}, {recruit: x, design: m, attack: [E7, I7]}]
    b: [{cast: black-whirlwind, empire: a}]
  rolls: {strike/black-whirlwind/a.x/1/attack: 18, strike/black-whirlwind/a.x/1/defence: 3}
  events: [{kind: strike, at: I7}, {kind: killed, squad: x}]

- name: a curse follows a squad out of the Edict that it was raised under
  rule: R38
  given:
    war: true
    rich: true
    b: {god: {open: [curse]}}
    rules: {miracles: {curse: {domain: evil, price: 1J, target: squad, effects: [{type: attack, value: -2}]}}}
  orders:
    a: [{cast: edict-of-eternity, city: alpha}, {recruit: x, design: m, attack: [I7]}]
    b: [{cast: curse, squad: a/x}, {recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: win}
  figures: {a.x: [0/0]}

- name: a hunter meets its prey at the first hex that it can reach
  rule: R27
  given: {war: true}
  orders: {a: [{recruit: x, design: m, expand: [A7, H5]}], b: [{recruit: h, design: m, hunt: a}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, at: H5}, {kind: cut-short, hexes: [H5]}]
  owners: {A7: a, H5: .}
  absent: [{kind: no-prey}]

- name: a hunter is in the field, so its city's walls do not help it
  rule: R29
  given: {war: true, a: {city: {size: 6}}, b: {city: {size: 6}}}
  orders: {a: [{recruit: x, hunt: b}], b: [{recruit: h, hunt: a}]}
  rolls: {a.x/b.h/1: win}
  figures: {b.h: [0/0]}

- name: patrols meet a hunter on their land before it reaches its prey
  rule: R27 L356
  given: {war: true, b: {city: {size: 2}}}
  orders:
    a: [{recruit: g, duty: garrison}, {recruit: p, duty: patrol}]
    b: [{recruit: h, design: m, hunt: a/g}]
  rolls: {b.h/a.p/1: lose}
  absent: [{kind: fight, defender: a/g}]

- name: an idle squad does not delay the next one
  rule: R27
  given: {war: true}
  orders: {a: [{recruit: idle}, {recruit: x, attack: I7}], b: [{recruit: y, attack: H7}]}
  owners: {H7 I7: a}

- name: a project gets the whole discount
  rule: R12 L139
  given:
    a: {projects: [{research: T1, paid: 5T}]}
    b: {technologies: [T1]}
    c: {technologies: [T1]}
  orders: {a: [{research: T1}]}
  spent: {a: 1J}
  state: {a.technologies: [T1]}

- name: miracles work on a city founded this turn
  rule: R7 L39
  given: {rich: true}
  orders:
    a:
      - {cast: underground-kingdom, city: new}
      - {cast: fertility, city: a/new}
      - {cast: edict-of-eternity, city: new}
      - {found: new, at: H7}
      - {build: camp, at: H7}
    b: [{cast: darkest-day, at: J7}]
  events: [{kind: warded, who: b}]
  state: {a.cities.new.inner_annexes: [camp]}
  then:
    - state: {a.cities.new.size: 4}

- name: a miracle on a city that is only begun is a mistake
  rule: R7
  orders: {a: [{found: new, at: H7, pay: 1F}, {cast: fertility, city: new}]}
  errors: [order.never-founded]

- name: a garrison has its walls and Bastion against Black Whirlwind
  rule: R29 L58 L421
  given: {rich: true, b: {city: {size: 6}}}
  orders:
    a: [{cast: black-whirlwind, empire: b}]
    b: [{recruit: g, duty: garrison}, {cast: bastion-of-faith, city: beta}]
  rolls: {strike/black-whirlwind/b.g/1/attack: 18, strike/black-whirlwind/b.g/1/defence: 12}
  events: [{kind: strike, blow: {defence: [[4, 4, 4], 5], hit: false}}]

- name: among equals Black Whirlwind takes those that fight first, and then by lot
  rule: black-whirlwind L462
  given: {war: true, rich: true}
  orders:
    a: [{cast: black-whirlwind, empire: b}]
    b:
      - {recruit: idle}
      - {recruit: g1, duty: garrison}
      - {recruit: g2, duty: garrison}
      - {recruit: g3, duty: garrison}
      - {recruit: p, duty: patrol}
      - {recruit: x, attack: H7}
  rolls: {weakest/a/1: [b.g3, b.g2]}
  events: [{kind: strike, squad: b/x}, {kind: strike, squad: b/p}, {kind: strike, squad: b/g3}, {kind: strike, squad: b/g2}]
  absent: [{kind: strike, squad: b/idle}, {kind: strike, squad: b/g1}]

- name: the role in a condition is the named empire's
  rule: R36 astral-shock blood-will-spill
  given: {war: true, rich: true}
  orders:
    a:
      - {cast: astral-shock, empire: b, when: {role: attacker, enemy: b}}
      - {cast: blood-will-spill, empire: b, when: {role: defender}}
      - {recruit: p, duty: patrol}
    b: [{recruit: x, design: ml, attack: H7}]
  rolls: {b.x/a.p/1: win}
  figures: {b.x: [0/0]}
  events: [{kind: untriggered, item: blood-will-spill}]

- name: Predestination aims at an empire's first such roll
  rule: predestination L517
  given: {war: true}
  orders:
    a: [{cast: predestination, empire: b, roll: attack, amount: 3}, {recruit: p, duty: patrol}]
    b: [{recruit: secret, attack: H7}]
  rolls: {b.secret/a.p/1: [0, 3, 18, 4]}
  events: [{kind: fate, label: fight/b.secret/a.p/1/attack, value: 3}, {kind: repelled}]

- name: a squad that Egoism saves keeps its double misses
  rule: egoism L333
  given: {war: true}
  orders:
    a: [{cast: egoism, squad: x}, {recruit: x, attack: I7}, {recruit: spare}]
    b: [{recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: miss, a.x/b.p/2: lose, a.x/b.p/3: win}
  figures: {a.x: [0/0, 0/-2, -2/-4], b.p: [0/0, 0/-2, -2/-4]}

- name: a substitute's own Egoism holds, but never passes the death back
  rule: egoism L425
  given: {war: true, rich: true}
  orders:
    a:
      - {cast: egoism, squad: x, substitutes: [y]}
      - {cast: egoism, squad: y}
      - {recruit: x, attack: I7}
      - {recruit: y}
      - {recruit: z}
    b: [{recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: both}
  state: {a.fallen.x: null, a.fallen.y: null, a.fallen.z.city: alpha}

- name: F2 takes an enemy's deposit, and ruins what stood there
  rule: R21 F2 L154
  given: {war: true, a: {technologies: [F2]}, b: {structures: {J7: extractor}}, map: {deposits: {J7: copper}}}
  orders: {a: [{recruit: x, attack: I7}]}
  owners: {J7: a}
  state: {b.structures: {}}

- name: F2 takes no city, nothing at peace, and nothing that is guarded
  rule: R21 F2
  given:
    war: true
    a: {technologies: [F2], city: {size: 3}}
    b: {city: {annexes: {K6: camp}}}
    c: {}
    map: {deposits: {L7: copper, K6: copper, K8: copper}, owners: {I7 J7: a, K8: c}}
  orders: {a: [{recruit: x, attack: K7}], b: [{recruit: f, duty: fortify}]}
  owners: {K7: a, L7 K6: b, K8: c}

- name: J that an Antithesis returns gives no Faith
  rule: R33 L401 L441
  given: {rich: true}
  orders: {a: [{cast: antithesis, empire: a, amount: 40}]}
  state: {a.god.faith: 20, a.windfall: 20J}

- name: two casts of Fertility both count
  rule: R34 fertility
  given: {rich: true}
  orders: {a: [{cast: fertility, city: alpha}, {cast: fertility, city: alpha}]}
  then:
    - state: {a.cities.alpha.size: 5, a.effects: []}

- name: a project that a rival's Darkest Day blocks is kept
  rule: R5 darkest-day
  given: {a: {projects: [{found: new, at: H7, paid: 5F}]}, map: {glow: {H7: -1}}}
  orders: {a: [{found: new, pay: 1F}], b: [{cast: darkest-day, at: H7}]}
  events: [{kind: failed, who: a, code: order.too-dark}]
  state: {a.projects.0.paid: 5F}

- name: a city loses 1 size to each attacking empire
  rule: R28 L383
  given:
    campaign: {settings: {city_damage: each-empire}, wars: [[a, b], [b, c]]}
    a: {city: {size: 6}}
    b: {city: {size: 6}}
    c: {city: {size: 6}}
  orders:
    a: [{recruit: x, attack: L7}, {recruit: y, attack: L7}, {recruit: z, attack: L7}]
    c: [{recruit: x, attack: L7}]
  state: {b.cities.beta.size: 4}

- name: without the setting it loses 1 to each squad
  rule: R28
  given: {war: true, a: {city: {size: 6}}, b: {city: {size: 6}}}
  orders: {a: [{recruit: x, attack: L7}, {recruit: y, attack: L7}, {recruit: z, attack: L7}]}
  state: {b.cities.beta.size: 3}
  warnings: [order.undefended]

- name: a city that is guarded, or out of an enemy's reach, gets no warning
  rule: R28
  given: {war: true, a: {city: {size: 2}}}
  orders: {b: [{recruit: g, duty: garrison}]}
  calm: [order.undefended]

- name: a project that a cancelled miracle was to feed is kept
  rule: R5 R37 insight
  given: {rich: true, a: {projects: [{research: T1, paid: 1T}, {research: T2, paid: 1T}]}}
  orders: {a: [{cast: insight, into: T1}], b: [{cast: antithesis, empire: a, amount: 10}]}
  events: [{kind: countered}, {kind: lapsed, order: {what: T2}}]
  state: {a.projects.0.research: T1, a.projects.0.paid: 1T}

- name: own hexes in a squad's list do not choose its home
  rule: R27 R30
  given: {war: true, a: {cities: {two: {at: H7}}}, map: {owners: {A6 A7: a}}}
  orders: {a: [{recruit: x, design: m, attack: [A6, A7, L7]}]}
  events: [{kind: mustered, city: a/two}, {kind: stormed}]
