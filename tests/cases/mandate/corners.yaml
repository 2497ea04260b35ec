- name: a squad that brightens a -4 hex is met where it stands, beside it
  rule: R27 L355
  given: {war: true, a: {city: {size: 3}}, b: {city: {size: 3}}, map: {glow: {H6: -4}}}
  orders: {a: [{recruit: x, design: m, brighten: H6}], b: [{recruit: h, design: m, hunt: a}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, attacker: b/h, defender: a/x}, {kind: killed, squad: x}]
  absent: [{kind: no-prey}, {kind: fight, at: H6}]
  glow: {H6: -4}

- name: so is one that brightens a hex which it cannot afford to enter
  rule: R27 R22 L355
  given: {war: true, b: {city: {size: 3}}, map: {glow: {H6: -3}}}
  initiative: [b, a]
  orders: {a: [{recruit: x, design: m, brighten: H6}], b: [{recruit: h, design: m, hunt: a}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, attacker: b/h, defender: a/x}]

- name: Astral Shock weakens both hunters on one hex
  rule: astral-shock L526
  given: {war: true, rich: true}
  orders:
    a: [{cast: astral-shock, empire: b}, {recruit: x, design: m, expand: H6}]
    b: [{recruit: h, design: ml, hunt: a}, {recruit: k, design: ml, hunt: a}]
  rolls: {b.h/a.x/1: lose, b.k/a.x/1: win}
  figures: {b.h: [0/0], b.k: [0/0]}

- name: Astral Shock weakens both squads that are hunted at home
  rule: astral-shock L526
  given: {war: true, rich: true, a: {city: {size: 3}}}
  orders:
    a: [{cast: astral-shock, empire: b}, {recruit: h, design: m, hunt: b}]
    b: [{recruit: x, design: ml}, {recruit: y, design: ml}]
  rolls: {a.h/b.x/1: win, a.h/b.y/1: win}
  figures: {b.x: [0/0], b.y: [0/0]}

- name: what comes before a fight in a Centre of Attraction stands, and what comes after fails
  rule: R24 centre-of-attraction L521
  given: {war: true}
  orders:
    a: [{recruit: x, design: m, expand: [A7, H6, A6]}]
    b: [{recruit: y, design: m, expand: H6}, {cast: centre-of-attraction, at: H6}]
  rolls: {a.x/b.y/1: win}
  owners: {A7 H6: a, A6: .}
  events: [{kind: move-failed, at: A6, code: order.trapped}]

- name: a Centre of Attraction holds a squad that contests a hex in it at peace
  rule: R24 centre-of-attraction L521
  orders:
    a: [{recruit: x, design: m, expand: [A7, H6, A6]}]
    b: [{recruit: y, design: m, expand: H6}, {cast: centre-of-attraction, at: H6}]
  owners: {A7: a, H6 A6: .}

- name: a claim that leads through a contested hex blocks nothing
  rule: R24 L381
  given: {map: {owners: {I4: a}}}
  orders:
    a: [{recruit: x, design: m, expand: [H5, I5]}]
    b: [{recruit: y, design: m, expand: [I5, H5]}]
  owners: {H5: a, I5: .}

- name: at war nobody fights for a hex whose way was lost
  rule: R24 L381
  given: {war: true, map: {owners: {I4: a}}}
  orders:
    a: [{recruit: x, design: m, expand: H5}, {recruit: w, design: m, expand: I5}]
    b: [{recruit: y, design: m, expand: I5}, {recruit: z, design: m, expand: H5}]
  rolls: {a.w/b.y/1: win}
  owners: {H5 I5: a}
  absent: [{kind: fight, at: H5}]

- name: a claim whose way was won is fought for
  rule: R24 L381
  given: {war: true, map: {owners: {I4: a}}}
  orders:
    a: [{recruit: x, design: m, expand: H5}, {recruit: w, design: m, expand: I5}]
    b: [{recruit: y, design: m, expand: I5}, {recruit: z, design: m, expand: H5}]
  rolls: {a.w/b.y/1: lose, a.x/b.z/1: lose}
  owners: {H5 I5: b}

- name: where each way leads through the other's claim, each keeps the hex that it comes to first
  rule: R24
  given: {campaign: {settings: {crossed_claims: nearer}}}
  orders:
    a: [{recruit: x, design: m, expand: [H5, I5]}]
    b: [{recruit: y, design: m, expand: [I5, H5]}]
  owners: {H5: a, I5: b}

- name: without that setting, crossed claims all stay neutral
  rule: R24
  orders:
    a: [{recruit: x, design: m, expand: [H5, I5]}]
    b: [{recruit: y, design: m, expand: [I5, H5]}]
  owners: {H5 I5: .}

- name: an attacked city grows by 1 whatever else it has, and Fertility adds to that
  rule: R28 fertility L383
  given:
    war: true
    a: {city: {size: 3}}
    b: {city: {size: 2, doctrines: [will]}, effects: [{type: growth, value: 1}]}
  orders: {a: [{recruit: x, attack: L7}], b: [{cast: fertility, city: beta}]}
  then: [{state: {b.cities.beta.size: 3}}]

- name: Darkest Day leaves alone a hex that would lie 2 below its neighbour
  rule: R19 darkest-day L310
  given: {map: {glow: {F7: -1}}}
  orders: {b: [{cast: darkest-day, at: E7}]}
  warnings: [order.glow-held]
  events: [{kind: glow-held, hexes: [F7]}]
  state: {campaign.glow_spells.0.hexes: [D6, E6, D7, E7, D8, E8]}

- name: with cascade, Darkest Day takes the neighbours along
  rule: R19 darkest-day L310
  given: {map: {glow: {F7: -1}}, campaign: {settings: {glow_smoothing: cascade}}}
  orders: {b: [{cast: darkest-day, at: E7}]}
  calm: [order.glow-held]
  state: {campaign.glow_spells.0.hexes: [D6, E6, F6, D7, E7, F7, G7, D8, E8, F8]}

- name: Brightest Night is smoothed in the same way
  rule: R19 brightest-night L310
  given: {map: {glow: {G7: -1}}}
  orders: {b: [{cast: brightest-night, at: E7}]}
  events: [{kind: glow-held, hexes: [F7]}]

- name: a stronger miracle cascades in rings, and a repeat adds nothing
  rule: R19 R34 L310
  given:
    campaign: {settings: {glow_smoothing: cascade}}
    rules: {miracles: {gloom: {domain: darkness, price: 1J, target: hex, effects: [{type: glow, value: -2}]}}}
    a: {god: {closed: [gloom]}, city: {annexes: {F7: camp}}}
  orders: {a: [{cast: gloom, at: E7}, {cast: gloom, at: F7}]}
  then: [{events: [{kind: yield, at: E7, glow: -2}, {kind: yield, at: F7, glow: -2}]}]

- name: a city at glow -3 gives no free points, and one at -2 does
  rule: R8 noocracy L317
  given:
    map: {glow: {E7: -3, L7: -2}}
    a: {city: {size: 3, doctrines: [noocracy]}}
    b: {city: {doctrines: [noocracy]}}
  events: [{kind: credit, who: b, amount: 2P}]
  absent: [{kind: credit, who: a}]

- name: a budget for neutral hexes buys so many more of them, and no attack
  rule: R21
  given:
    war: true
    rules: {technologies: {F1: {effects: [{type: claim-budget, value: 2, requires: {land: neutral}}]}}}
    a: {technologies: [F1], city: {size: 3}}
  orders:
    a:
      - {recruit: x, design: mh, expand: [A7, A6, A8, A5, A9, H6, H8]}
      - {recruit: y, design: mh, attack: [I7, J7, K7]}
  owners: {A7 A6 A8 A5 A9 H6 I7 J7: a, H8: ., K7: b}

- name: a city's glow cannot ask for neutral land
  rule: R19
  gm: {event: {options: {dusk: {effects: [{type: glow, value: -1, requires: {land: neutral}}]}}}}
  warnings: [rules.never-holds]

- name: foreign land is added on the hex that the miracle is cast on
  rule: R42
  given:
    rules: {miracles: {seize: {domain: war, price: 1J, target: hex, effects: [{type: add, of: land, requires: {land: foreign}}]}}}
    a: {god: {closed: [seize]}}
  orders: {a: [{cast: seize, at: I7}, {cast: seize, at: L7}]}
  owners: {I7: a, L7: b, H6 H8: .}

- name: of doctrines that exclude each other, one may replace the other but not join it
  rule: R41
  given:
    rules:
      doctrines:
        sun: {price: 1P, requires: {has: {count: doctrines, of: [sun, moon], at_most: 0}}}
        moon: {price: 1P, requires: {has: {count: doctrines, of: [sun, moon], at_most: 0}}}
    a: {city: {doctrines: [sun]}, cities: {second: {at: B7}}}
  orders: {a: [{adopt: moon, city: alpha}]}
  state: {a.cities.alpha.doctrines: [moon]}
  then: [{orders: {a: [{adopt: sun, city: second}]}, errors: [order.unmet]}]

- name: a doctrine that forbids another by name may be replaced by it
  rule: R41
  given:
    rules: {doctrines: {sun: {price: 1P, effects: [{type: forbid, of: might}]}}}
    a: {city: {doctrines: [sun]}}
  orders: {a: [{adopt: might}]}
  state: {a.cities.alpha.doctrines: [might]}

- name: a ruling that forbids war for two turns holds on both
  rule: R31
  gm: {rulings: [{effects: [{type: forbid, of: war, duration: 2}], reason: a truce}]}
  then:
    - orders: {a: [{declare-war: b}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.forbidden}]
    - {orders: {a: [{declare-war: b}]}, state: {campaign.wars: [[a, b]]}}

- name: gear that no squad has a slot for is pointed out
  rule: R30
  given: {rules: {equipment: {horn: {price: 1F, slot: gear}}}}
  warnings: [rules.no-slot]

- name: gear is not pointed out if a technology gives the slot
  rule: R30
  given:
    rules:
      equipment: {horn: {price: 1F, slot: gear}}
      technologies: {F4: {effects: [{type: number, of: gear_slots, value: 1}]}}
  calm: [rules.no-slot]

- name: an empire's income that requires a terrain comes if any of its cities stands on it
  rule: R41
  given:
    rules: {technologies: {F1: {effects: [{type: income, value: 3F, requires: {terrain: forest}}]}}}
    map: {terrain: {E7: f}}
    a: {technologies: [F1]}
    b: {technologies: [F1]}
  pool: {a: 12F 9P 9T 9J, b: 9F 9P 9T 9J}

- name: a doctrine's action on founding comes when its empire founds a city
  rule: R42
  given:
    rich: true
    rules: {doctrines: {zeal: {price: 1P, effects: [{type: victory-points, value: 2, when: found}]}}}
    a: {city: {doctrines: [zeal]}}
  orders: {a: [{found: second, at: B7}]}
  state: {a.victory_points: 2}
