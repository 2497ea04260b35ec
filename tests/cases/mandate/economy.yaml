- name: the capital is size 1 on turn 1 and then 3, 5, 6
  rule: R1 L47 L50
  orders: {a: [{recruit: x, design: m, expand: [H6]}]}
  pool: {a: 9F 9P 9T 9J}
  owners: {H6: a}
  then:
    - {pool: {a: 10F 10P 10T 10J}, state: {a.cities.alpha.size: 3}}
    - {pool: {a: 11F 11P 10T 10J}, state: {a.cities.alpha.size: 5}}
    - {pool: {a: 11F 11P 11T 11J}, state: {a.cities.alpha.size: 6}}
    - state: {a.cities.alpha.size: 6}

- name: an empire that joins late does not grow on its first turn
  rule: R1
  given: {campaign: {turn: 4}, a: {joined: 4}}
  state: {a.cities.alpha.size: 1, b.cities.beta.size: 3}

- name: a windfall comes once
  rule: R2 L532
  given: {a: {windfall: 3F 3P 2T 2J}}
  pool: {a: 12F 12P 11T 11J}
  state: {a.windfall: null}
  then: [{pool: {a: 10F 10P 10T 10J}}]

- name: a starting doctrine of 12 is finished with 2J
  rule: R2
  given: {a: {projects: [{adopt: purity, city: alpha, paid: 4P 2T 4J}]}}
  orders: {a: [{adopt: purity}]}
  spent: {a: 2J}
  state: {a.cities.alpha.doctrines: [purity], a.projects: []}

- name: buildings, technologies and doctrines yield from next turn
  rule: R3 L30 L137 T1 J1
  given: {rich: true}
  orders: {a: [{build: camp, at: F7}, {research: T1}, {research: J1}, {adopt: purity}]}
  pool: {a: 59F 59P 59T 59J}
  then: [{pool: {a: 12F 10P 12T 12J}}]

- name: a technology finished now unlocks nothing now
  rule: R3 T2
  given: {rich: true}
  orders: {a: [{research: T2}, {recruit: x, design: m2, duty: patrol}, {research: T3}]}
  errors: [order.needs-technology, order.needs-any]

- name: a doctrine adopted now gives no credit now
  rule: R3
  given: {rich: true}
  orders: {a: [{adopt: might}, {recruit: x, duty: patrol}]}
  spent: {a: 6F 1T 1J}

- name: every annex has its price and its income
  rule: L65 L69 L73 L77
  orders: {a: [{build: camp, at: F7}, {build: forge, at: D7}, {build: library, at: E6}, {build: temple, at: E8}]}
  spent: {a: 3F 3P 7T 3J}
  then: [{pool: {a: 12F 12P 12T 12J}}]

- name: each deposit yields under an extractor
  rule: L84 L323
  given:
    map:
      deposits: {B7: copper, C7: imperial-metal, G7: forged-oak, H7: noctilite, C5: heart-eater, D5: mirite, E5: assula, F5: threads-of-fate, G5: blood-of-creation, C9: mirite}
    a:
      structures: {B7: extractor, C7: extractor, G7: extractor, H7: extractor, C5: extractor, D5: extractor, E5: extractor, F5: extractor, G5: extractor}
  pool: {a: 12F 12P 12T 14J}

- name: any points may be split, and then stand
  rule: R4 L55
  given: {a: {city: {size: 3}}, campaign: {turn: 4}}
  orders: {a: {any: 1T 1J}}
  pool: {a: 10F 10P 11T 11J}
  state: {a.any: 1T 1J}
  absent: [{kind: default, who: a}]

- name: any points go as last turn, then to F, P, T, J, and the report says so
  rule: R4 defaults-shown
  given: {a: {any: 1J, city: {size: 5}, cities: {second: {at: B7, size: 2}}}}
  pool: {a: 12F 12P 11T 12J}
  events: [{kind: default, choice: any-kept, value: 1J}, {kind: default, choice: any, value: 1F 1P}]

- name: any points may be chosen by city
  rule: R4
  given: {a: {city: {size: 5}, cities: {second: {at: B7, size: 2}}}}
  orders: {a: {any: {alpha: 2T, second: 1J}}}
  pool: {a: 11F 11P 13T 12J}

- name: more any points than there are is an error
  rule: R4
  given: {a: {city: {size: 2}}}
  orders: {a: {any: 2F}}
  errors: [order.too-much-any]

- name: a project is fed, continued and finished
  rule: R5 L4
  orders: {a: [{research: P1, pay: 3P}]}
  state: {a.projects.0.paid: 3P}
  then:
    - {orders: {a: [{research: P1, pay: 1J}]}, state: {a.projects.0.paid: 3P 1J}}
    - {orders: {a: [{research: P1}]}, spent: {a: 4P}, state: {a.technologies: [P1], a.projects: []}}

- name: an unfed project is lost
  rule: R5
  given: {a: {projects: [{research: P1, paid: 3P}]}}
  warnings: [order.will-lapse]
  state: {a.projects: []}
  events: [{kind: lapsed, cause: unfed}]

- name: a credit and a standing-in P feed a project
  rule: R5
  given:
    a: {city: {doctrines: [noocracy]}, projects: [{research: F1, paid: 1F}, {research: F2, paid: 1F}]}
  orders: {a: [{research: F1, pay: 2P}, {research: F2, pay: 1P}]}
  spent: {a: 1P}
  state: {a.projects.0.paid: 3F, a.projects.1.paid: 2F}

- name: a discount does not feed a project
  rule: R5
  given: {a: {projects: [{research: J1, paid: 1J}]}, b: {technologies: [J1]}, c: {technologies: [J1]}}
  state: {a.projects: []}

- name: buildings, doctrines, cities and squads may be projects
  rule: R5
  orders:
    a:
      - {build: camp, at: F7, pay: 1F}
      - {adopt: might, pay: 1F}
      - {found: second, name: Second, at: B7, pay: 5P}
      - {recruit: x, design: m, pay: 1F}
  state: {a.cities.second: null, a.cities.alpha.annexes: {}}
  then:
    - orders: {a: [{build: camp, at: F7}, {adopt: might}, {found: second, pay: 7P}, {recruit: x, expand: H6}]}
      spent: {a: 6F 7P 3T 1J}
      owners: {H6: a}
      state: {a.cities.second.name: Second, a.cities.alpha.doctrines: [might], a.projects: []}

- name: a miracle cannot be a project
  rule: R5
  orders: {a: [{cast: insight, pay: 3J}]}
  errors: [file.unknown-key]

- name: a lost site voids its project
  rule: R5 acts-on-lost
  given: {war: true, map: {deposits: {I7: copper}}}
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{build: extractor, at: I7, pay: 1F}]}
  events: [{kind: lapsed, who: b, cause: site}]
  state: {b.projects: []}

- name: cities stand 3 apart
  rule: R6 L37
  given: {rich: true}
  orders: {a: [{found: near, at: G7}, {found: far, at: B7}, {found: crowded, at: C5}]}
  errors: [order.too-near, order.too-near]

- name: rivals who found side by side do not grow, and build nothing between them
  rule: R6
  given: {rich: true, map: {owners: {H6: a}}}
  orders:
    a: [{found: west, at: H7}, {build: camp, at: H6}, {build: camp, at: G7}]
    b: [{found: east, at: I7}]
  events: [{kind: failed, code: order.disputed, paid: 2F 2T}]
  state: {a.cities.west.annexes: {G7: camp}}
  then:
    - state: {a.cities.west.size: 1, b.cities.east.size: 1, a.cities.alpha.size: 3}
    - {orders: {a: [{build: camp, at: H6}]}, errors: [order.disputed]}

- name: cities 2 apart still grow
  rule: R6
  given: {campaign: {turn: 4}, a: {cities: {west: {at: H7}}}, b: {cities: {east: {at: J7}}}}
  state: {a.cities.west.size: 3, b.cities.east.size: 3}
  then: [{orders: {b: [{build: camp, at: I7}]}, errors: [order.disputed]}]

- name: a site is own dry land with nothing on it
  rule: R7 L44 L539
  given: {rich: true, map: {terrain: {D7: "~"}}, a: {technologies: [T3], city: {annexes: {F7: camp}}}}
  orders:
    a:
      - {build: extractor, at: H6}
      - {build: camp, at: D7}
      - {build: forge, at: F7}
      - {build: camp, at: G7}
      - {build: port, at: E6}
      - {build: camp, at: E7}
      - {build: camp, at: E8}
      - {build: port, at: D6}
  errors: [order.not-own, order.water, order.occupied, order.no-city-beside, order.inland, order.no-inner-slot]

- name: a hex claimed now is not buildable now
  rule: R7
  orders: {a: [{recruit: x, design: m, expand: H6}, {build: extractor, at: H6}]}
  errors: [order.not-own]

- name: a new city's ring is buildable at once, and it takes a doctrine
  rule: R7 L39 P1
  given: {rich: true, a: {technologies: [P1]}}
  orders: {a: [{found: second, at: B7}, {build: camp, at: A7}, {adopt: will, city: second}]}
  owners: {B7+1: a, A5: .}
  state: {a.cities.second.annexes: {A7: camp}, a.cities.second.doctrines: [will]}

- name: an order cannot use a city that is only a project
  rule: R5
  orders: {a: [{found: second, at: B7, pay: 2P}, {adopt: will, city: second}]}
  errors: [order.no-city-yet]

- name: a city founded now raises no squad
  rule: L39
  given: {rich: true}
  orders: {a: [{found: second, at: B7}, {recruit: x, city: second}]}
  errors: [order.new-city]

- name: founding on an extractor replaces it
  rule: R7
  given: {map: {deposits: {B7: mirite}}, a: {structures: {B7: extractor}}}
  orders: {a: [{found: second, at: B7}]}
  state: {a.structures: {}}
  then: [{events: [{kind: yield, at: B7, amount: 2F 4P 2T 2J}]}]

- name: a city's default price spares what later orders need
  rule: L38
  orders: {a: [{found: second, at: B7}, {research: P1}, {research: F2}]}
  state: {a.technologies: [P1, F2], a.cities.second.at: B7}

- name: a size-3 city yields 3, 2, 1, 0, 0 as the glow falls
  rule: R8 L313
  given:
    map: {glow: {E7: 1, T3: -1, T11: -2, AA7: -3}}
    a: {city: {size: 3}}
    b: {city: {size: 3}}
    c: {city: {size: 3}}
    d: {city: {size: 3}}
    e: {city: {size: 3}}
  pool: {a: 11F 11P 11T 11J, b: 10F 10P 10T 10J, c: 9F 9P 9T 9J, d: 8F 8P 8T 8J, e: 8F 8P 8T 8J}
  state: {d.cities.delta.size: 3, e.cities.epsilon.size: 2}
  warnings: [state.steep-glow]

- name: glow adjusts each Force of a hex once
  rule: R8 P2
  given:
    map: {glow: {E7+1: -1}, deposits: {F7: copper, D7: mirite}}
    a: {technologies: [P2], city: {annexes: {F7: camp, D7: camp}}}
  events:
    - {kind: yield, at: E7, amount: 1P}
    - {kind: yield, at: F7, amount: 2F}
    - {kind: yield, at: D7, amount: 1F 1P}

- name: no city is founded at glow -2
  rule: L316
  given: {map: {glow: {B7: -2}}}
  orders: {a: [{found: second, at: B7}]}
  errors: [order.too-dark]

- name: at size 0 the city goes, the land stays and the oldest city is the capital
  rule: R9 L318
  given:
    map: {glow: {E7: -4}}
    a:
      city: {size: 2, doctrines: [might], annexes: {F7: camp}}
      cities: {young: {at: B7, founded: 3}, old: {at: H7, founded: 2}}
  state: {a.cities.alpha: null, a.capital: old}
  owners: {E7+3: a}

- name: a cityless empire keeps its base 8
  rule: R9
  given: {map: {glow: {E7: -3}}}
  state: {a.cities: {}}
  then:
    - {orders: {a: [{found: anew, at: B7}]}, pool: {a: 8F 8P 8T 8J}, state: {a.capital: anew}}

- name: a small deposit needs its technology
  rule: R10 L321
  given:
    rules: {deposits: {tin: {needs: T1, effects: [{type: income, value: 1F}]}}}
    map: {deposits: {E7: tin, L7: tin}}
    b: {technologies: [T1]}
  pool: {a: 9F 9P 9T 9J, b: 10F 9P 11T 9J}

- name: an order that the pool cannot pay is an error
  rule: L4
  orders: {a: [{research: F1}, {research: F2}, {research: P1}]}
  errors: [order.short]

- name: unspent points are warned of and lost
  rule: L4
  orders: {a: [{build: camp, at: F7, pay: 3F 2T}]}
  warnings: [order.unspent, order.overpaid]
  events: [{kind: ledger, who: a, lost: 7F 9P 7T 9J}]

- name: a missing empire passes with 1 point to each project and its standing choices
  rule: R4 R5
  given:
    a:
      any: 1J
      city: {size: 2}
      projects: [{research: P1, paid: 3P}, {found: second, at: B7, paid: 1T}, {build: camp, at: F7, city: alpha, paid: 2F 1T}]
  orders: {a: none}
  flags: {allow_missing: true}
  pool: {a: 9F 9P 9T 10J}
  state: {a.projects.0.paid: 4P, a.projects.1.paid: 1F 1T, a.cities.alpha.annexes: {F7: camp}}

- name: a wrong order is dropped with what hangs on it, and the rest stand
  rule: L4
  orders:
    a:
      any: 5F
      orders:
        - {recruit: x, design: ml, expand: [AA1]}
        - {cast: endless-legion, squad: x}
        - {build: cmap, at: F7}
        - {recruit: y, duty: nap}
        - {research: F2}
  flags: {skip_invalid: true}
  state: {a.technologies: [F2], a.god.faith: 0}
  events:
    - {kind: skipped, number: 4, code: file.bad-choice}
    - {kind: skipped, number: 3, code: name.unknown}
    - {kind: skipped, number: 1, code: order.too-far}
    - {kind: skipped, number: 2, code: order.no-squad}

- name: a cityless empire's new city is the default of its later orders
  rule: R9 L39
  given: {map: {glow: {E7: -3}}}
  then: [{orders: {a: [{found: anew, at: B7}, {adopt: might}]}, state: {a.cities.anew.doctrines: [might]}}]

- name: an order for a city that a ruling destroyed names that cause
  rule: R9 true-cause
  given: {a: {cities: {second: {at: B7}}}}
  gm: {rulings: [{size: 0, city: a/second, reason: a flood}]}
  orders: {a: [{adopt: might, city: second}]}
  errors: [order.city-gone]
