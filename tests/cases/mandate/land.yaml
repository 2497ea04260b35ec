- name: a won glow fight raises one hex by 1, darkest first
  rule: R18 L385
  given: {map: {glow: {H4+1: -1, H4: -2}}}
  orders: {a: [{recruit: x, design: ml, brighten: [H5, H4, H5, H4, H4]}]}
  rolls: {a.x/H4/1: win, a.x/H5/1: win, a.x/H4/2: win}
  events: [{kind: move-failed, code: order.darker-neighbour}, {kind: move-failed, code: order.already-bright}]
  warnings: [order.darker-neighbour]
  glow: {H4 H5: 0, G4: -1}

- name: a blocked attempt costs nothing
  rule: R18
  given: {map: {glow: {H4+1: -1, H4: -2}}}
  orders: {a: [{recruit: x, design: mh, brighten: [H5, H4, G4]}]}
  rolls: {a.x/H4/1: win, a.x/G4/1: win}
  glow: {G4: 0}

- name: cascade lifts the neighbours too
  rule: R18
  given: {campaign: {settings: {glow_smoothing: cascade}}, map: {glow: {H4+1: -1, H4: -2}}}
  orders: {a: [{recruit: x, design: ml, brighten: H5}]}
  rolls: {a.x/H5/1: win}
  glow: {H5: 0, H4: -1}

- name: around finds a legal sequence
  rule: R18
  given: {map: {glow: {H4+1: -1, H4: -2}}}
  orders: {a: [{recruit: x, design: mh, brighten: {around: H4}}]}
  rolls: {a.x/H4/1: win, a.x/H4/2: win}
  glow: {H4: 0, H5: -1}

- name: temporary glow is base, then miracles, then Encapsulation, within -4 and +1
  rule: R19
  given:
    rich: true
    map: {glow: {E7+1: -4, L7+1: 1}}
    a: {city: {size: 6, doctrines: [encapsulation]}}
  orders: {b: [{cast: darkest-day, at: E7}, {cast: brightest-night, at: L7}]}
  events: [{kind: withered, glow: -3}]
  glow: {E7: -4, L7: 1}
  then: [{events: [{kind: yield, at: L7, glow: 1}]}]

- name: glow miracles may end before income
  rule: R19
  given: {rich: true, campaign: {settings: {glow_miracles_reach_income: false}}}
  orders: {b: [{cast: darkest-day, at: E7}]}
  then: [{pool: {a: 10F 10P 10T 10J}}]

- name: glow fights add no fatigue, but a double miss counts
  rule: R20 L387
  given: {map: {glow: {H4+1: -1}}}
  orders: {a: [{recruit: x, design: ml, brighten: [H5, H4]}]}
  rolls: {a.x/H5/1: miss, a.x/H5/2: win, a.x/H4/1: win}
  figures: {a.x: [2/2, 2/0, 2/2], dark: [-4/-4, -4/-6, -4/-4]}

- name: the dark kills, and a mutual hit raises nothing
  rule: R20
  given: {map: {glow: {H4+1: -1}}}
  orders: {a: [{recruit: x, design: m, brighten: [H5, H4]}]}
  rolls: {a.x/H5/1: both}
  glow: {H5: -1}
  events: [{kind: killed, squad: x}, {kind: cut-short, hexes: [H4]}]

- name: the dark at each glow, and 2 weaker with F1
  rule: R20 F1 L392
  given: {rich: true, map: {glow: {G5: -1, C5: -2, C9: -3, G9: -4}}, a: {technologies: [F1]}}
  orders: {a: [{recruit: x, design: m, brighten: [G5, C5, C9, G9]}]}
  rolls: {a.x/G5/1: win, a.x/C5/1: win, a.x/C9/1: win, a.x/G9/1: lose}
  figures: {dark: [-6/-6, -3/-3, 0/0, 3/3]}

- name: only an empty own or neutral hex is brightened
  rule: R20
  given: {map: {glow: {all: -1}}, a: {city: {annexes: {F7: camp}}, structures: {G7: extractor}}}
  orders: {a: [{recruit: x, design: m, brighten: [I7, F7, G7, E7]}]}
  errors: [order.taken, order.occupied, order.occupied, order.occupied]

- name: the budget is 4 times Attack, and claims chain as listed
  rule: R21 L381
  orders: {a: [{recruit: x, design: mh, expand: [H5, H4, H3, H6, H8]}]}
  warnings: [order.no-budget]
  owners: {H5 H4 H3 H6: a, H8: .}

- name: a claim needs an own neighbour
  rule: R21
  orders: {a: [{recruit: x, design: m, expand: [H4, H5]}]}
  errors: [order.no-neighbour]

- name: an enemy hex and a city cost 2 each
  rule: R21
  given: {war: true, a: {city: {size: 3}}, b: {city: {size: 3}}}
  orders: {a: [{recruit: x, design: mh, attack: [I7, L7, J7]}]}
  owners: {I7: a, J7: b}
  state: {b.cities.beta.size: 2}

- name: with no Attack a squad claims nothing, but may make one enemy action
  rule: R21 L383
  given: {war: true}
  orders: {a: [{recruit: x, design: l, expand: H6}, {recruit: y, attack: [I7, J7]}]}
  warnings: [order.no-budget]
  owners: {H6: ., I7: a, J7: b}

- name: F2 takes one neutral deposit a claim, free and without chaining
  rule: R21 F2
  given: {map: {deposits: {H4: mirite, I5: copper, H3: mirite, I7: copper}}, a: {technologies: [F2]}}
  orders: {a: [{recruit: x, design: mh, expand: [H5, H8, A7, A6]}]}
  owners: {H5 H4 H8 A7 A6: a, I5 H3: ., I7: b}

- name: F2 leaves a deposit that a rival claims
  rule: F2 L381
  given: {map: {deposits: {I5: copper}}, a: {technologies: [F2]}}
  orders: {a: [{recruit: x, design: m, expand: H5}], b: [{recruit: y, design: m, expand: I5}]}
  owners: {I5: b}

- name: reach is 4 and twice the size, over foreign land and water alike
  rule: R22 L48
  given: {war: true, map: {terrain: {I7+1: "~"}}, b: {city: {annexes: {K7: camp, M7: camp}}}}
  orders: {a: [{recruit: x, design: m, attack: K7}]}
  events: [{kind: mustered, reach: 6}, {kind: pillaged, at: K7}]

- name: one hex beyond reach is an error
  rule: R22
  given: {war: true}
  orders: {a: [{recruit: x, design: m, attack: L7}]}
  errors: [order.too-far]

- name: glow -2 costs 2, -3 costs 3 and -4 is closed
  rule: R22 L316
  given: {c: {}, map: {glow: {E7+5: -2, T3+5: -3, O7+1: -4}, owners: {E7+3: ., E7+2: a, T3+3: ., T3+1: c}}}
  orders:
    a: [{recruit: x, design: m, expand: [B7, A7]}]
    b: [{recruit: x, design: m, expand: [P7]}]
    c: [{recruit: x, design: m, expand: [V3, W3]}]
  errors: [order.too-far, order.too-far, order.too-far]

- name: the cheapest path goes round the dark
  rule: R22
  given: {map: {glow: {G7: -4, H7: -4}, owners: {I7 J7: ., I6: a}}}
  orders: {a: [{recruit: x, design: m, expand: [I7, J7]}]}
  owners: {J7: a}

- name: a glow attack is made from a neighbour for 1 more, so -4 can be attacked
  rule: R22
  given: {map: {glow: {K7: -4}, owners: {K7: .}}}
  orders: {a: [{recruit: x, design: m, brighten: K7}]}
  rolls: {a.x/K7/1: win}
  glow: {K7: -3}

- name: reach is tested on the map as at muster
  rule: R22 F3
  given: {map: {owners: {L7+3: ., L7: b}}, a: {technologies: [F3]}}
  orders: {a: [{recruit: x, design: m, expand: [I7, J7, K7, K6, L6]}]}
  errors: [order.too-far]

- name: reach 6 is 12 own hexes with F3
  rule: R23 F3
  given:
    war: true
    map: {owners: {all: a, AA7+9: b}}
    a: {technologies: [F3]}
    b: {city: {at: AA7, size: 6}}
  orders:
    a: [{recruit: x, duty: patrol}]
    b: [{recruit: p, design: m, attack: [Q6, Q7]}]
  rolls: {b.p/a.x/1: win}
  events: [{kind: captured, at: Q6}, {kind: fight, at: Q7}]

- name: with Weightless Steps as well it is 18, not 24
  rule: R23 L548
  given:
    war: true
    map: {owners: {all: a, AA7+2: b}}
    a: {technologies: [F3]}
    b: {city: {at: AA7, size: 6}}
  orders:
    a: [{recruit: x, duty: patrol}, {cast: weightless-steps, squad: x}]
    b: [{recruit: p, design: m, attack: [X7, W7]}]
  rolls: {b.p/a.x/1: win}
  events: [{kind: captured, at: X7}, {kind: fight, at: W7}]

- name: two empires at peace that list one hex leave it neutral, and both spend the point
  rule: R24 true-cause
  orders:
    a: [{recruit: x, design: mh, expand: [H5, I5, I4, H6, H8, A7]}]
    b: [{recruit: y, design: m, expand: [I5]}]
  owners: {I5 I4 A7: ., H5 H6 H8: a}
  events:
    - {kind: move-failed, who: a, code: order.contested, why: {empires: [b]}}
    - {kind: move-failed, code: order.hung-on, why: {at: I4, other: I5}}

- name: a rival that cannot afford the hex does not contest it
  rule: R24
  orders: {a: [{recruit: x, design: l, expand: H6}], b: [{recruit: y, design: m, expand: H6}]}
  owners: {H6: b}

- name: at war the claimants fight, and the survivor takes the hex
  rule: R24
  given: {war: true}
  orders: {a: [{recruit: x, design: m, expand: H6}], b: [{recruit: y, design: m, expand: H6}]}
  rolls: {a.x/b.y/1: lose}
  owners: {H6: b}

- name: rival rings at one distance go to nobody, with what was built there
  rule: R24 P1
  given: {rich: true, a: {technologies: [P1]}, b: {technologies: [P1]}}
  orders: {a: [{found: west, at: H7}, {build: extractor, at: H6}], b: [{found: east, at: I6}]}
  owners: {H6: ., H8: a, I5: b}
  events: [{kind: failed, code: order.rival-ring}]
  state: {a.structures: {}}

- name: a rival ring goes to the nearer city
  rule: R24
  given:
    rich: true
    rules: {technologies: {P1: {effects: [{type: founding-claim, value: 2}]}}}
    a: {technologies: [P1]}
    b: {technologies: [P1]}
  orders: {a: [{found: west, at: H7}], b: [{found: east, at: I6}]}
  owners: {H8: a, I5: b, H6: .}

- name: the first hex of a new landmass needs no neighbour
  rule: R25 L382
  given: {map: {terrain: {H3+2: "~", H3 I3 H2: .}}}
  orders: {a: [{recruit: x, design: m, expand: [H3, I3]}]}
  owners: {H3 I3: a}

- name: only one hex of a new landmass is free, and water never is
  rule: R25
  given: {map: {terrain: {H3+2: "~", H2 H3 H4: .}}}
  orders: {a: [{recruit: x, design: m, expand: [I4, H4, H2]}]}
  errors: [order.no-neighbour, order.no-neighbour]

- name: toward claims a path and then the land around its goal
  rule: R21
  given: {a: {city: {size: 3}}}
  orders: {a: [{recruit: x, design: mh, expand: {toward: E1}}, {recruit: y, design: mh, expand: {toward: E1}}]}
  owners: {E1+1: a}
  absent: [{kind: move-failed}]

- name: toward attacks a city and fights a way to it
  rule: R21
  given: {war: true, a: {city: {size: 3}}, b: {city: {size: 3}}}
  orders: {a: [{recruit: x, design: m, attack: {toward: L7}}]}
  owners: {I7 J7 K7: a, L7: b}
  state: {b.cities.beta.size: 2}

- name: a plan that finds nothing says so
  rule: R21
  orders: {a: [{recruit: x, design: m, brighten: {around: E7}}]}
  warnings: [order.no-plan]

- name: a blocked glow attempt leaves the budget for a claim, which a rival must share
  rule: R24 R18
  given: {map: {glow: {G5: -1, G4: -2}}}
  orders:
    a: [{recruit: x, design: mh, brighten: [G5, G5], expand: H6}]
    b: [{recruit: y, design: m, expand: H6}]
  owners: {H6: .}

- name: hexes that an earlier squad took cost nothing, so a later claim still contests
  rule: R24
  orders:
    a: [{recruit: x, design: mh, expand: [A7, A6, A8, A5]}, {recruit: y, design: mh, expand: [A7, A6, A8, A5, H6]}]
    b: [{recruit: y, design: m, expand: H6}]
  owners: {H6: ., A5: a}

- name: a deposit that F2 brought costs nothing, so a later claim still contests
  rule: R24 F2
  given: {map: {deposits: {A6: copper}}, a: {technologies: [F2]}}
  orders:
    a: [{recruit: x, design: mh, expand: [A7, A6, A8, A5, H6]}]
    b: [{recruit: y, design: m, expand: H6}]
  owners: {H6: ., A5 A6: a}

- name: a claim beyond the budget yields to a rival's, and says so
  rule: R24 true-cause
  orders:
    a: [{recruit: x, design: mh, expand: [H5, I5, I4, A7, H6, A6]}]
    b: [{recruit: y, design: m, expand: [I5, H6]}]
  owners: {I5: ., H6: b, A6: a}
  events: [{kind: move-failed, who: a, at: H6, code: order.outclaimed}]

- name: an empire spends one point on a contested hex, however many of its squads list it
  rule: R24
  orders:
    a: [{recruit: x, design: mh, expand: H6}, {recruit: y, design: mh, expand: [H6, A7, A6, A8, A5]}]
    b: [{recruit: y, design: m, expand: H6}]
  owners: {H6: ., A5: a}

- name: at war a second squad fights for the hex when the first falls
  rule: R24
  given: {war: true}
  orders:
    a: [{recruit: x, design: m, expand: H6}, {recruit: z, design: m, expand: H6}]
    b: [{recruit: y, design: m, expand: H6}]
  rolls: {a.x/b.y/1: lose, a.z/b.y/1: win}
  figures: {b.y: [2/0, 0/-2]}
  owners: {H6: a}

- name: a squad that will be held in a Centre of Attraction contests nothing outside
  rule: R24 centre-of-attraction
  orders:
    a: [{recruit: x, design: m, expand: [A7, H6]}]
    b: [{recruit: y, design: m, expand: H6}, {cast: centre-of-attraction, at: A7}]
  owners: {A7: a, H6: b}
