# Each invention of tests/mandate/inventions.yaml at work.
- name: F4, squads do not disband and each costs 1F a turn
  rule: R42
  given:
    rules: invented
    a: {technologies: [F4]}
  orders: {a: [{recruit: x}, {recruit: y}, {recruit: z}]}
  then:
    - orders: {a: [{command: x, duty: patrol}, {research: F2}, {build: forge, at: F7}]}
      spent: {a: 10F 3T 1J}
      events: [{kind: upkeep, squad: y, paid: 1F}, {kind: unpaid, squad: z}]
      state: {a.kept: {x: {design: null, city: alpha}, y: {design: null, city: alpha}}}

- name: F5, one squad a turn has +2/+2
  rule: R41
  given:
    rules: invented
    war: true
    a: {technologies: [F5]}
  orders: {a: [{recruit: general, attack: I7}, {recruit: y, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.general/b.p/1: lose, a.y/b.p/1: win}
  figures: {a.general: [2/2], a.y: [0/0], b.p: [2/2, 0/0]}

- name: F6, reach +4 and fatigue 1
  rule: R41
  given:
    rules: invented
    war: true
    a: {technologies: [F6]}
  orders: {a: [{recruit: x, attack: L7}], b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}]}
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win}
  figures: {a.x: [0/0, -1/-1]}

- name: F7, 1F for every 20 hexes
  rule: R41
  given:
    rules: invented
    a: {technologies: [F7]}
    b: {technologies: [F7]}
    map: {owners: {A1 B1 C1: a}}
  pool: {a: 11F 9P 9T 9J, b: 10F 9P 9T 9J}

- name: F8, a Fort gives reach from itself and Defence around it
  rule: R41
  given:
    rules: invented
    war: true
    rich: true
    a: {technologies: [F8], structures: {G7: fort}}
    map: {owners: {H9: b}}
  orders:
    a: [{build: fort, at: H7}, {recruit: p, duty: patrol}, {recruit: far, attack: L7}]
    b: [{recruit: x, attack: H7}, {recruit: y, attack: G9}]
  rolls: {b.x/a.p/1: lose, b.y/a.p/1: lose}
  figures: {a.p: [0/2, -2/-2]}
  events: [{kind: stormed, squad: far}]

- name: F9, melee weapons have +2 against ranged ones
  rule: R41
  given:
    rules: invented
    war: true
    a: {technologies: [F9]}
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: p, design: r, duty: patrol}, {recruit: q, design: m, duty: patrol}]}
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win}
  figures: {a.x: [4/0, 0/-2], b.p: [3/-1], b.q: [2/0]}

- name: F10, one hero never disbands and gains 1 Attack for each win
  rule: R41
  given:
    rules: invented
    war: true
    a: {technologies: [F10], designs: {h: {gear: [hero]}}}
  orders: {a: [{recruit: x, design: h, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: win}
  state: {a.kept.x.wins: 1}
  then:
    - orders: {a: [{command: x, attack: J7}], b: [{recruit: q, duty: patrol}]}
      rolls: {a.x/b.q/1: win}
      figures: {a.x: [1/0]}
    - orders: {a: [{recruit: second, design: h}]}
      errors: [order.unmet]

- name: P3, each Library gives 1P more, and there is a School
  rule: R41
  given:
    rules: invented
    a: {technologies: [P3], city: {annexes: {F7: library}}}
  orders: {a: [{build: school, at: D7}]}
  pool: {a: 9F 12P 9T 9J}

- name: P4, one technology a turn is 25% cheaper
  rule: R41
  given:
    rules: invented
    rich: true
    a: {technologies: [P4]}
  orders: {a: [{research: F2}, {research: P1}]}
  spent: {a: 5F 7P 2J}
  then:
    - orders: {a: [{research: J1}]}
      spent: {a: 1P 1T 4J}

- name: P5, cities grow to 8
  rule: R41
  given:
    rules: invented
    campaign: {turn: 4}
    a: {technologies: [P5], city: {size: 6}}
    b: {technologies: [P5], city: {size: 5}, any: 1T}
    c: {city: {size: 6}}
  pool: {a: 12F 12P 12T 12J, b: 11F 11P 12T 11J, c: 11F 11P 11T 11J}

- name: P6, every city may have two doctrines
  rule: R41
  given:
    rules: invented
    a: {technologies: [P6], city: {doctrines: [will]}}
  orders: {a: [{adopt: might}]}
  state: {a.cities.alpha.doctrines: [will, might]}

- name: P7, cities of one doctrine each give 2 more
  rule: R41
  given:
    rules: invented
    a: {technologies: [P7], any: 4F, city: {doctrines: [will]}, cities: {two: {at: B7, doctrines: [will]}}}
    b: {city: {doctrines: [will]}, cities: {two: {at: O7, doctrines: [might]}}}
  pool: {a: 14F 10P 10T 10J, b: 10F 10P 10T 10J}

- name: T4, small deposits, and an Extractor adds 1 to its deposit
  rule: R41 R10
  given:
    rules: invented
    a: {technologies: [T4], structures: {G7: extractor, C7: extractor}}
    map: {deposits: {G7: tin, C7: mirite, E7: copper}}
  pool: {a: 10F 12P 11T 9J}

- name: T5, annexes may stand in the second ring
  rule: R41
  given:
    rules: invented
    a: {technologies: [T5]}
  orders: {a: [{build: camp, at: G7}]}
  state: {a.cities.alpha.annexes: {G7: camp}}
  then:
    - orders: {a: [{build: camp, at: H7}]}
      errors: [order.no-city-beside]

- name: T6, one Colossus in the world, worth 3 points while it stands
  rule: R41
  given:
    rules: invented
    rich: true
    war: true
    a: {technologies: [T6]}
    b: {technologies: [T6]}
  orders: {a: [{build: colossus, at: H7}], b: [{build: colossus, at: J7}]}
  score: {a: {bonus: 3}, b: {bonus: 0}}
  spent: {b: 0}
  then:
    - orders: {b: [{recruit: x, attack: H7}]}
      score: {a: {bonus: 0}}

- name: T7, neighbouring annexes of one kind each give 1 more
  rule: R41
  given:
    rules: invented
    a: {technologies: [T7], city: {annexes: {F7: camp, E6: camp, D6: forge, D8: forge}}}
  pool: {a: 15F 9P 13T 9J}

- name: T8, trade, and 1T for each neighbour at peace
  rule: R41
  given:
    rules: invented
    campaign: {wars: [[a, c]]}
    a: {technologies: [T8]}
    c: {}
    d: {}
    map: {owners: {A7: c}}
  orders: {a: [{give: d, amount: 3T}]}
  pool: {a: 9F 9P 10T 9J, d: 9F 9P 9T 9J}
  state: {d.windfall: 3T}

- name: T9, annexes cost 1T less and may stand on water
  rule: R41
  given:
    rules: invented
    a: {technologies: [T9]}
    map: {terrain: {F7 G7: "~"}}
  orders: {a: [{build: camp, at: F7}]}
  spent: {a: 2F 1T}
  then:
    - orders: {a: [{build: extractor, at: G7}]}
      errors: [order.water]

- name: J3, the Esper in a third slot
  rule: R41 R30
  given:
    rules: invented
    a: {technologies: [J3]}
  orders: {a: {designs: {e: {weapon: melee-1, armour: light-1, gear: esper}}, orders: [{recruit: x, design: e}]}}
  events: [{kind: mustered, figures: +4/+2}]
  then:
    - orders: {a: {designs: {f: {weapon: melee-1, gear: ranged-1}}, orders: [{recruit: x, design: f}]}}
      errors: [order.no-slot]

- name: J5, glow can be raised to +1
  rule: R41 R18
  given:
    rules: invented
    a: {technologies: [J5]}
  orders: {a: [{recruit: x, design: m, brighten: [G7, G7]}], b: [{recruit: x, design: m, brighten: J7}]}
  rolls: {a.x/G7/1: win}
  glow: {G7: 1, J7: 0}

- name: J6, a fourth miracle, and 1 Faith a turn for each Temple
  rule: R41 R42 R32
  given:
    rules: invented
    a: {technologies: [J6], god: {open: [insight, egoism], closed: [rebirth]}, city: {annexes: {F7: temple, D7: temple}}}
  orders: {a: {new_miracle: fertility}}
  state: {a.god.faith: 2, b.god.faith: 0, a.god.open: [insight, egoism, fertility]}
  then:
    - orders: {a: {new_miracle: true-flame}}
      errors: [order.no-miracle-slot]

- name: J8, enemy squads on your land have -2 Attack
  rule: R41
  given:
    rules: invented
    war: true
    a: {technologies: [J8]}
  orders: {a: [{recruit: x, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: lose}
  figures: {a.x: [-2/0], b.p: [0/0]}

- name: Refugees
  rule: R42
  given: {rules: invented, c: {}}
  gm: {event: refugees}
  orders: {a: {choice: house}, b: {choice: arm}, c: {choice: convert}}
  state: {a.cities.alpha.size: 2, a.windfall: -2T, b.windfall: 3F, c.god.faith: 4}
  glow: {T3: -1, S3 E7: 0}

- name: Eclipse
  rule: R42
  given:
    rules: invented
    map: {glow: {A7: -1}}
  gm: {event: eclipse}
  orders: {a: {vote: pray}}
  then:
    - gm: {event: eclipse}
      orders: {a: {vote: burn}, b: [{cast: body-and-soul}]}
      spent: {b: 5J}
      state: {a.windfall: -2T, b.windfall: -2T}
    - gm: {event: eclipse}
      orders: {a: {vote: wait}}
      glow: {A1 Z12: -1, A7: -2, B7: -1, E7 L7: 0}
    - orders: {b: [{cast: body-and-soul}, {recruit: x, design: m, brighten: L3}]}
      spent: {b: 3F 6J}
      rolls: {b.x/L3/1: win}
      figures: {dark: [-6/-6]}

- name: Ruins
  rule: R42
  given: {rules: invented, a: {city: {size: 3}, cities: {two: {at: B7, size: 3}}}, c: {}, d: {}}
  gm: {event: ruins}
  orders: {a: {choice: dig}, b: {choice: dig}, c: {choice: quarry}, d: {choice: revere}}
  rolls: {table/a/1: 2, lot/a/1: B7, table/b/1: 3}
  state: {a.cities.two.size: 2, a.cities.alpha.size: 3, b.windfall: 6P}
  then:
    - orders: {c: [{build: forge, at: U3}, {build: camp, at: S3}]}
      spent: {c: 2F 2T}
      pool: {d: 10F 10P 10T 11J}

- name: Council, where all wars end and none starts for two turns
  rule: R42
  given: {rules: invented, war: true, c: {}}
  gm: {event: council}
  orders: {a: {vote: truce}, c: [{declare-war: a}]}
  state: {campaign.wars: []}
  then:
    - orders: {a: [{declare-war: b}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.forbidden}]
    - orders: {a: [{declare-war: b}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.forbidden}]
    - orders: {a: [{declare-war: b}]}
      state: {campaign.wars: [[a, b]]}

- name: Council, where the leader is fought and then pays
  rule: R42
  given: {rules: invented, war: true, a: {victory_points: 20}, b: {victory_points: 10}, c: {}}
  gm: {event: council}
  orders: {b: {vote: league}}
  then:
    - orders: {a: [{recruit: p, duty: patrol}], b: [{recruit: x, attack: H7}], c: {vote: alms}}
      rolls: {b.x/a.p/1: lose}
      figures: {b.x: [1/0], a.p: [0/0]}
      gm: {event: council}
      state: {a.victory_points: 17, b.victory_points: 10, c.victory_points: 3}

- name: Epoch 2 has things and categories of its own, keeps the points and starts Faith again
  rule: R17 R40
  given:
    rules: invented
    campaign: {epoch_ends: 1}
    a: {god: {faith: 9, open: [insight, egoism], closed: [rebirth]}, city: {annexes: {F7: temple}}}
  events: [{kind: epoch, points: {a: 31}}, {kind: epoch-opens, items: [zeal, musket, F11, P8], categories: [piety, breadth]}]
  state: {a.god.faith: 0}
  score: {a: {piety: 4, bonus: 31}}
  then:
    - gm: {rulings: [{points: 20F, empire: a, reason: For the case}]}
      orders: {a: {new_miracle: fertility, orders: [{research: F11}, {adopt: zeal}]}}
      state: {a.god.closed: [rebirth, fertility], a.technologies: [F11]}
    - orders: {a: {designs: {guns: {weapon: musket}}, orders: [{recruit: x, design: guns}]}}
      events: [{kind: mustered, figures: +5/+0}]
      state: {a.god.faith: 1}

- name: nothing of Epoch 2 can be had before it opens
  rule: R17
  given: {rules: invented, rich: true}
  orders: {a: [{research: F11}, {adopt: zeal}]}
  errors: [order.locked, order.locked]

- name: a Market gains for the buildings beside it, and a city has one
  rule: R41
  given:
    rules: invented
    a: {technologies: [J4], city: {size: 3, annexes: {F7: market, E6: camp, E8: camp, D7: camp}}}
    map: {deposits: {B7: copper, C7: copper, G7: mirite}}
  pool: {a: 16F 10P 12T 12J}
  then:
    - orders: {a: [{build: market, at: D6}]}
      errors: [order.unmet]

- name: J7, a dim hex brightens each turn, and miracles cost more in war
  rule: R41 R42
  given: {rules: invented, war: true, a: {technologies: [J7]}, c: {}, map: {glow: {G7 C7 A1: -1}}}
  orders: {b: [{cast: body-and-soul}], c: [{cast: body-and-soul}]}
  rolls: {lot/a/1: C7}
  spent: {b: 7J, c: 6J}
  glow: {C7: 0, G7 A1: -1}

- name: Plague shrinks a city, and halves its next income
  rule: R42
  given: {rules: invented, a: {god: {open: [plague]}}, b: {city: {size: 6}}}
  orders: {a: [{cast: plague, city: beta}]}
  state: {b.cities.beta.size: 5}
  then:
    - pool: {b: 10F 10P 10T 10J}
    - pool: {b: 11F 11P 11T 11J}

- name: Earthquake
  rule: R42
  given: {rules: invented, a: {city: {annexes: {F7: camp}}}, c: {}}
  gm: {event: earthquake}
  orders: {a: {choice: mine}, b: {choice: levy}, c: {choice: flee}}
  rolls: {lot/c/1: [W3, V3, U3]}
  state: {a.cities.alpha.annexes: {}, b.kept.levy.city: beta, c.technologies: [F1]}
  owners: {W3 V3 U3: ., T3 S3: c}
