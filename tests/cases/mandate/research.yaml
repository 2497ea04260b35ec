- name: P stands in where pay says so
  rule: R11 L138
  orders: {a: [{research: J1, pay: 8P}]}
  spent: {a: 8P}
  state: {a.technologies: [J1]}

- name: P stands in only in research, and only while it lasts
  rule: R11
  given: {b: {windfall: -3P -9J}}
  orders: {a: [{build: camp, at: F7, pay: 2F 2P}], b: [{research: J1}]}
  errors: [order.wrong-forces, order.short]

- name: free P goes to P, then to the branch's Force
  rule: R11
  given: {a: {city: {doctrines: [noocracy]}}}
  orders: {a: [{research: T1}]}
  spent: {a: 1F 4T 1J}

- name: credits count toward an order's pay
  rule: R11
  given: {a: {city: {doctrines: [noocracy]}}}
  orders: {a: [{research: P1, pay: 3P}]}
  spent: {a: 1P}
  state: {a.projects.0.paid: 3P}

- name: J1 held by two after turn 1 totals 6, 4, 2, 0
  rule: R12 L139
  given: {c: {}, d: {}, e: {}}
  orders: {a: [{research: J1}], b: [{research: J1}]}
  spent: {a: 1P 1T 6J}
  then:
    - {orders: {c: [{research: J1}]}, spent: {c: 1P 1T 4J}}
    - {orders: {d: [{research: J1}]}, spent: {d: 1P 1T 2J}}
    - {orders: {e: [{research: J1, pay: 1P}]}, events: [{kind: invested, left: 1T}]}
    - {orders: {e: [{research: J1}]}, spent: {e: 0}, state: {e.technologies: [J1]}}

- name: a free technology still needs an order and its prerequisites
  rule: R12
  given: {campaign: {turn: 22, discounted_since: {P2: 2}}, b: {technologies: [P1, P2]}, c: {technologies: [P1, P2]}}
  state: {a.technologies: []}
  then: [{orders: {a: [{research: P2}]}, errors: [order.needs-all]}]

- name: a flat discount stays 2
  rule: R12
  given:
    campaign: {turn: 7, discounted_since: {J1: 2}, settings: {tech_discount: flat}}
    b: {technologies: [J1]}
    c: {technologies: [J1]}
  orders: {a: [{research: J1}]}
  spent: {a: 1P 1T 4J}

- name: at 2 to 2 to 1 a coin picks among the leaders, and all five get the winner
  rule: R13 L135
  given:
    rich: true
    a: {technologies: [J5]}
    b: {technologies: [J5]}
    c: {technologies: [J5]}
    d: {technologies: [J5]}
    e: {technologies: [J5]}
  orders: {a: [{research: J6}], b: [{research: J6}], c: [{research: J7}], d: [{research: J7}], e: [{research: J8}]}
  rolls: {key/J6-J7-J8: J7}
  events: [{kind: roll, label: key/J6-J7-J8, sides: [2]}]
  state: {a.technologies: [J5, J7], c.technologies: [J5, J7], e.technologies: [J5, J7]}
  spent: {e: 20J}

- name: the majority wins, even for a voter without its prerequisite, and rival projects are lost
  rule: R13
  given:
    rich: true
    a: {technologies: [T6]}
    b: {technologies: [T6]}
    c: {technologies: [T7]}
    d: {technologies: [T7]}
    e: {technologies: [T6]}
  orders: {a: [{research: T8}], b: [{research: T8}], c: [{research: T9}], d: [{research: T9, pay: 5T}], e: [{research: T8, pay: 5T}]}
  state: {c.technologies: [T7, T8], d.technologies: [T7], d.projects: [], e.projects.0.paid: 5T}
  events: [{kind: lapsed, who: d, cause: closed}]

- name: an empire has one vote in a group
  rule: R13
  given: {rich: true, a: {technologies: [F3]}}
  orders: {a: [{research: F4}, {research: F5}]}
  errors: [order.second-key]

- name: a won key serves every empire from next turn, and its rival closes
  rule: R14
  given:
    rich: true
    rules: {technologies: {F4: {effects: [{type: income, value: 3F}]}}}
    a: {technologies: [F3]}
    b: {technologies: [F3]}
  orders: {a: [{research: F4}]}
  pool: {b: 59F 59P 59T 59J}
  then:
    - {pool: {a: 13F 10P 10T 10J, b: 13F 10P 10T 10J}, state: {b.technologies: [F3]}}
    - {orders: {b: [{research: F5}, {research: F7}]}, errors: [order.closed, order.needs-any]}

- name: T6 and T7 come in either order
  rule: R15
  given: {rich: true, a: {technologies: [T4]}}
  orders: {a: [{research: T6}]}
  then:
    - orders: {a: [{research: T7}]}
      gm: {rulings: [{points: 20T, empire: a, reason: means}]}
      state: {a.technologies: [T4, T6, T7]}

- name: T7 and T6 come in either order
  rule: R15
  given: {rich: true, a: {technologies: [T5]}}
  orders: {a: [{research: T7}]}
  then:
    - orders: {a: [{research: T6}]}
      gm: {rulings: [{points: 20T, empire: a, reason: means}]}
      state: {a.technologies: [T5, T7, T6]}

- name: a key reveals itself and the ordinary technologies down to the next key
  rule: R16 L140
  given: {rich: true, a: {technologies: [F3]}}
  orders: {a: [{research: F4}]}
  warnings: [gm.unwritten]
  events:
    - {kind: revealed, item: F4}
    - {kind: revealed, item: F6}
    - {kind: revealed, item: F7}
    - {kind: revealed, item: F8}
    - {kind: unwritten, items: [F4, F6, F7]}
  absent: [{kind: revealed, item: F5}, {kind: revealed, item: F9}]

- name: the GM is warned from the turn on which a blank could be finished
  rule: R16
  given: {rich: true}
  orders: {a: [{research: J1}, {research: J2}]}
  calm: [gm.unwritten]
  events: [{kind: unwritten, items: [J3, J4]}]
  then: [{warnings: [gm.unwritten]}]

- name: a secret effect works once it is revealed
  rule: R16
  given:
    rich: true
    secret: {technologies: {J3: {effects: [{type: income, value: 2J}, {type: grant, value: 5F, scope: holder}]}, J4: {effects: []}}}
    a: {technologies: [J1, J2]}
  orders: {a: [{research: J3}]}
  calm: [gm.unwritten]
  then: [{pool: {a: 15F 10P 10T 13J, b: 10F 10P 10T 12J}}]

- name: two turns after the eighth key the Epoch is scored
  rule: R17 L551
  given:
    rich: true
    rules: {technologies: {X1: {price: 1P, epoch: 2, effects: []}}}
    a: {technologies: [F4, F9, P3, P6, T4, T8, J3, J5]}
  orders: {a: [{research: J6}]}
  state: {campaign.epoch_ends: 3}
  then:
    - state: {campaign.epoch: null}
    - {state: {campaign.epoch: 2, campaign.epoch_ends: null}, events: [{kind: epoch, points: {a: 26, b: 21}}]}
    - {orders: {b: [{research: X1}]}, state: {b.technologies: [X1], campaign.epoch: 2}}

- name: a technology of Epoch 2 waits for it
  rule: R17
  given: {rules: {technologies: {X1: {price: 1P, epoch: 2, effects: []}}}}
  orders: {a: [{research: X1}]}
  errors: [order.locked]

- name: the ten known technologies have the rulebook's prices
  rule: L149 L273
  given: {rich: true, b: {technologies: [F1, P1, T1]}}
  orders:
    a: [{research: F1}, {research: F2}, {research: P1}, {research: T1}, {research: T2}, {research: J1}, {research: J2}]
    b: [{research: F3}, {research: P2}, {research: T3}]
  spent: {a: 17F 9P 14T 16J, b: 12F 12P 13T 1J}

- name: a technology is researched once
  rule: L133
  given: {a: {technologies: [F1]}}
  orders: {a: [{research: F1}]}
  errors: [order.has-technology]

- name: T2 opens the second weapons
  rule: T2 L232
  given: {rich: true, a: {technologies: [T2]}}
  orders: {a: [{recruit: x, design: m2}, {recruit: y, design: r2}]}
  spent: {a: 8F 1J}
  events: [{kind: mustered, figures: +3/+0}, {kind: mustered, figures: +4/-1}]

- name: a port doubles reach over water at once
  rule: T3 R3 L238
  given: {rich: true, map: {terrain: {all: "~", E7+1: ., L7: ., Q7: .}, owners: {L7+3: ., L7: b}}, a: {technologies: [T3]}}
  orders: {a: [{build: port, at: F7}, {recruit: x, design: m, expand: [I7, J7, K7, K6, L6, M6, N6, O6]}]}
  owners: {O6: a}
  spent: {a: 7F 4T}

- name: a port needs T3
  rule: T3
  given: {map: {terrain: {G7: "~"}}}
  orders: {a: [{build: port, at: F7}]}
  errors: [order.needs-technology]

- name: two ports are no faster than one
  rule: T3 L238
  given:
    war: true
    map: {terrain: {all: "~", E7: ., E6: ., E8: ., L11: .}, owners: {L7+3: ., L11: b, Q7 R7: b, P7 Q6 R8: a}}
    a: {technologies: [T3], city: {annexes: {E6: port, E8: port}}}
    b: {city: {at: L11}}
  orders: {a: [{recruit: x, design: m, attack: [Q7, R7]}]}
  errors: [order.too-far]

- name: a discount comes off the price, even when its Force was paid in full
  rule: R12 R5
  given: {a: {projects: [{research: J1, paid: 6J}]}, b: {technologies: [J1]}, c: {technologies: [J1]}}
  orders: {a: [{research: J1}]}
  spent: {a: 0}

- name: a hidden technology of Epoch 2 is not revealed in Epoch 1
  rule: R16 R17
  given:
    rich: true
    rules: {technologies: {F11: {price: 1F, epoch: 2, hidden: true, requires: {all: [F4]}, effects: []}}}
    a: {technologies: [F3]}
  orders: {a: [{research: F4}]}
  absent: [{kind: revealed, item: F11}]

- name: a technology with a word for its id belongs to its dearest Force
  rule: R12
  given:
    rules: {technologies: {Pottery: {price: 2P 6T, effects: []}}}
    b: {technologies: [Pottery]}
    c: {technologies: [Pottery]}
  orders: {a: [{research: pottery}]}
  spent: {a: 2P 4T}
