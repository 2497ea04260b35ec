- name: a tie hits
  rule: R26 L333
  given: {war: true}
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: y, design: ml, duty: patrol}]}
  rolls: {a.x/b.y/1: [10, 13, 10, 10]}
  owners: {I7: a}
  state: {b.fallen: {y: {design: ml, city: beta}}}

- name: when both hit both die
  rule: R26
  given: {war: true}
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: y, duty: patrol}]}
  rolls: {a.x/b.y/1: both}
  owners: {I7: b}
  events: [{kind: killed, squad: x}, {kind: killed, squad: y}, {kind: repelled}]

- name: double misses add up against that foe only, and fatigue for the turn
  rule: R26
  given: {war: true, rich: true}
  orders:
    a: [{recruit: x, design: ml, attack: I7}]
    b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}, {recruit: r, duty: patrol}]
  rolls: {a.x/b.p/1: miss, a.x/b.p/2: miss, a.x/b.p/3: win, a.x/b.q/1: win, a.x/b.r/1: win}
  figures: {a.x: [2/2, 2/0, 2/-2, 0/0, -2/-2], b.p: [0/0, 0/-2, 0/-4], b.q: [0/0]}

- name: patrols, then fortifications, then garrisons engage
  rule: R27 L356
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {annexes: {K7: camp}}}}
  orders:
    a: [{recruit: x, design: m, attack: L7}]
    b: [{recruit: g, duty: garrison}, {recruit: f, duty: fortify}, {recruit: p, duty: patrol}, {recruit: q, duty: patrol}]
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win, a.x/b.f/1: win, a.x/b.g/1: win}
  events: [{kind: fight, defender: b/p}, {kind: fight, defender: b/q}, {kind: fight, defender: b/f}, {kind: fight, defender: b/g}, {kind: destroyed}]

- name: each duty answers only its own harm, and earlier gains stay
  rule: R27 L357 L358
  given: {war: true, rich: true, b: {city: {annexes: {K7: camp}}, structures: {J7: extractor}}}
  orders:
    a: [{recruit: x, design: m, attack: [I7, J7, K7]}]
    b: [{recruit: g, duty: garrison}, {recruit: f, duty: fortify}]
  rolls: {a.x/b.f/1: lose}
  owners: {I7 J7: a, K7: b}
  state: {b.structures: {}, b.cities.beta.annexes: {K7: camp}}
  absent: [{kind: fight, defender: b/g}]

- name: a defender out of reach does not engage
  rule: R27
  given: {war: true, map: {owners: {D3: b}}}
  orders: {a: [{recruit: x, design: m, attack: D3}], b: [{recruit: y, duty: patrol}]}
  owners: {D3: a}
  absent: [{kind: fight}]

- name: empires alternate by initiative, one squad's whole list at a time
  rule: R27 L395
  given: {rich: true}
  initiative: [b, a]
  orders:
    a: [{recruit: x, design: m, expand: [A7, A6]}, {recruit: y, design: m, expand: A8}]
    b: [{recruit: p, design: m, expand: [P7, Q7]}, {recruit: q, design: m, expand: O6}]
  events: [{at: P7}, {at: Q7}, {at: A7}, {at: A6}, {at: O6}, {at: A8}]

- name: a hunter meets its prey at the first target, before it acts
  rule: R27 L355
  given: {war: true}
  orders: {a: [{recruit: x, design: m, expand: [H6, H5]}], b: [{recruit: h, design: m, hunt: a/x}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, at: H6, attacker: b/h}]
  owners: {H6: .}

- name: a hunter of an empire meets each squad in reach, at home if it has no target
  rule: R27
  given: {war: true, b: {city: {size: 2}}}
  orders: {a: [{recruit: x, duty: patrol}, {recruit: y, design: m, expand: A7}], b: [{recruit: h, design: m, hunt: a}]}
  rolls: {b.h/a.x/1: win}
  events: [{kind: fight, at: E7, defender: a/x}]
  owners: {A7: a}

- name: a hunter that finds nobody says so
  rule: R27
  given: {war: true}
  orders: {b: [{recruit: h, design: m, hunt: a}]}
  events: [{kind: no-prey}]

- name: a capture destroys the annex, and without a neighbour it is only pillaged
  rule: R28 L335
  given: {war: true, a: {city: {size: 3}}, b: {city: {annexes: {K7: camp, M7: forge}}}}
  orders: {a: [{recruit: x, design: m, attack: [M7, I7, J7, K7]}]}
  owners: {M7: b, K7: a}
  state: {b.cities.beta.annexes: {}}

- name: an empty enemy hex needs an own neighbour
  rule: R28
  given: {war: true}
  orders: {a: [{recruit: x, design: m, attack: [J7, H6]}]}
  errors: [order.no-neighbour, order.neutral]

- name: a city loses 1 to each squad, and grows by 1 even with Will
  rule: R28 L383
  given: {war: true, a: {city: {size: 3}}, b: {city: {size: 4, doctrines: [will]}}}
  orders: {a: [{recruit: x, attack: L7}, {recruit: y, attack: L7}]}
  state: {b.cities.beta.size: 2}
  owners: {L7: b}
  then: [{state: {b.cities.beta.size: 3, b.cities.beta.attacked: null}}]

- name: an attack on a city that is already ruined fails, and says why
  rule: R9 acts-on-lost
  given: {war: true, campaign: {wars: [[a, b], [b, c]]}, a: {city: {size: 3}}, c: {city: {size: 6}}}
  orders: {a: [{recruit: x, attack: L7}], c: [{recruit: y, attack: L7}]}
  events: [{kind: move-failed, who: c, code: order.ruined}]

- name: an attack from a hex that was lost earlier in the turn fails, and says why
  rule: R28 acts-on-lost
  given: {war: true}
  initiative: [b, a]
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: y, design: m, attack: H7}]}
  events: [{kind: move-failed, who: a, code: order.no-neighbour}]
  owners: {H7 I7: b}

- name: city defence counts at the current size, on the city's hex alone
  rule: R29 L58
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {size: 5, annexes: {K7: camp}}}}
  orders:
    a: [{recruit: x, attack: K7}, {recruit: y, attack: L7}]
    b: [{recruit: f, design: ml, duty: fortify}]
  rolls: {a.x/b.f/1: lose, a.y/b.f/1: lose}
  figures: {b.f: [2/2, 0/2]}

- name: size 1 gives no defence, and 2 to 4 give 1
  rule: R29
  given: {war: true, a: {city: {size: 2}}}
  orders: {a: [{recruit: x, attack: L7}, {recruit: g, duty: garrison}], b: [{recruit: g, duty: garrison}]}
  rolls: {a.x/b.g/1: lose}
  figures: {b.g: [0/0]}
  then:
    - orders: {a: [{recruit: g, duty: garrison}], b: [{recruit: x, attack: E7}]}
      rolls: {b.x/a.g/1: lose}
      figures: {a.g: [0/1]}

- name: equipment has the rulebook's figures, and squads have no cap and disband
  rule: R30 L345 L364
  given: {rich: true}
  orders: {a: [{recruit: p}, {recruit: q, design: r}, {recruit: s, design: mh}, {recruit: t, design: ml}]}
  spent: {a: 13F 1T 1J}
  events: [{figures: +0/+0}, {figures: +3/-1}, {figures: +1/+3}, {figures: +2/+2}]
  then: [{orders: {a: [{command: p}]}, errors: [name.unknown]}]

- name: a squad carries one weapon and one armour
  rule: R30
  orders: {a: {designs: {twin: {weapon: melee-1, armour: ranged-1}}}}
  errors: [state.slot]

- name: a new design is named in the orders, and kept
  rule: R30 L344
  orders:
    a:
      designs: {bows: {name: Archers, description: Hill folk., weapon: ranged-1}}
      orders: [{recruit: First Band, design: archers, expand: H6}]
  state: {a.designs.bows.weapon: ranged-1}
  events: [{kind: claimed, squad: first-band}]
  then: [{orders: {a: {designs: {bows: {weapon: melee-1}}}}, errors: [order.other-design]}]

- name: a declared war counts from next turn
  rule: R31 L396
  orders: {a: [{declare-war: b}]}
  state: {campaign.wars: [[a, b]]}
  then: [{orders: {b: [{recruit: x, attack: H7}]}, owners: {H7: b}}]

- name: nobody attacks or hunts on the turn of the declaration
  rule: R31
  orders: {a: [{declare-war: b}, {recruit: x, attack: I7}, {recruit: y, hunt: b}]}
  errors: [order.no-war, order.no-war]

- name: peace needs both
  rule: R31
  given: {war: true}
  orders: {a: [{offer-peace: b}]}
  state: {campaign.wars: [[a, b]]}
  then: [{orders: {a: [{offer-peace: b}], b: [{offer-peace: a}]}, state: {campaign.wars: []}}]

- name: hostile miracles need no war
  rule: R31
  given: {rich: true}
  orders: {a: [{cast: true-flame, city: b/beta}]}
  state: {b.cities: {}}

- name: a retired empire stands still, and can be attacked
  rule: R31
  given: {war: true, campaign: {turn: 4}, b: {retired: true, city: {size: 2}}}
  orders: {a: [{recruit: x, attack: L7}, {offer-peace: b}]}
  state: {b.cities.beta.size: 1, campaign.wars: []}
