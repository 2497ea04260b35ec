# One list of actions serves rulings, miracles, technologies and events.
- name: a ruling's actions come before the turn, and what lasts starts at once
  rule: R42
  given: {a: {city: {annexes: {F7: camp}}}, map: {deposits: {G7: copper}}}
  gm:
    news: A strange spring.
    rulings:
      - empire: a
        reason: A lost caravan
        effects:
          - {type: add, of: [T1, library]}
          - {type: remove, of: camp}
          - {type: remove, of: deposit, at: G7}
          - {type: add, of: mirite, at: E7}
          - {type: add, of: land, at: [A7, L7]}
          - {type: war, affects: b}
          - {type: income, value: 1F, duration: 1}
      - {empire: a, reason: Its guards, effects: [{type: add, of: [squad, melee-1]}]}
  orders: {a: [{recruit: x, attack: I7}]}
  pool: {a: 10F 13P 11T 9J}
  owners: {A7 I7: a, L7: b}
  state: {a.effects: []}
  events: [{kind: news}]
  then:
    - orders: {a: [{command: levy, attack: J7}]}
      events: [{kind: mustered, figures: +2/+0}]

- name: a ruling for nobody is for all, and its dice wait for the turn's end
  rule: R42
  gm: {rulings: [{reason: Omens, effects: [{type: roll, dice: 2d6, table: {12: [{type: add, of: technology}]}}]}]}
  rolls: {table/a/1: 12, table/b/1: 7}
  state: {a.technologies: [F1], b.technologies: []}

- name: a miracle's actions fall on its target, unless they affect the caster
  rule: R42
  given:
    a: {god: {open: [plunder, dawn]}}
    b: {city: {size: 3, annexes: {K7: camp}}}
    rules:
      miracles:
        plunder:
          domain: evil
          price: 1J
          target: city
          effects: [{type: size, value: -5}, {type: remove, of: annex}, {type: grant, value: -2T}, {type: grant, value: 2T, affects: caster}, {type: war}]
        dawn: {domain: light, price: 1J, target: hex, effects: [{type: shift-glow, value: -2, radius: 1}]}
  orders: {a: [{cast: plunder, city: beta}, {cast: dawn, at: T7}]}
  events: [{kind: granted, amount: 2T}]
  state: {b.cities.beta.size: 1, b.cities.beta.annexes: {}, b.windfall: -2T, campaign.wars: [[a, b]]}
  glow: {T7+1: -2, V7: -1, W7: 0}

- name: a miracle on a hex reaches out from there
  rule: R41
  given:
    war: true
    a: {god: {open: [mire]}}
    rules: {miracles: {mire: {domain: earth, price: 1J, target: hex, effects: [{type: hindrance, value: 5, within: 1, affects: enemies}]}}}
  orders: {a: [{cast: mire, at: H7}], b: [{recruit: x, attack: H7}]}
  events: [{kind: move-failed, code: order.too-far}]

- name: an action with `when` is done each time, up to its limit
  rule: R42
  given:
    war: true
    rich: true
    a:
      effects:
        - {type: grant, value: 1T, when: capture, times: 2}
        - {type: faith, value: -1, when: win, affects: foe}
        - {type: add, of: temple, when: found}
        - {type: victory-points, value: 1, when: build, requires: {item: forge}}
        - {type: faith, value: 5, when: worship}
    b: {god: {faith: 3}}
  orders:
    a: [{recruit: x, design: m, attack: [I7, I6, J7]}, {found: new, at: B7}, {build: forge, at: F7}, {build: camp, at: E6}]
    b: [{recruit: p, duty: patrol}, {cast: body-and-soul, god: a}]
  rolls: {a.x/b.p/1: win}
  state: {a.windfall: 2T, b.god.faith: 2, a.victory_points: 1, a.god.faith: 11, a.cities.new.annexes: {B6: temple}}

- name: savings keep some of what is left
  rule: R41
  given: {a: {windfall: 2T, effects: [{type: savings, value: 3}]}}
  state: {a.windfall: 3T}

- name: a count looks around its source, and may be capped
  rule: R41
  given:
    rules: {structures: {fishery: {price: 1T, effects: [{type: income, value: 1T, for_each: {count: hexes, terrain: water, whose: anyone, within: 1, most: 2}}]}}}
    a: {structures: {H7: fishery, B7: fishery}}
    map: {terrain: {I7 H6 H8 A7: "~"}}
  pool: {a: 9F 9P 12T 9J}

- name: a share of income is taken of its plain points
  rule: R41
  given: {a: {city: {size: 6}, effects: [{type: income, value: 100%, per: capital}, {type: income, value: -50%}]}}
  pool: {a: 7F 7P 7T 7J}

- name: a one-off manual effect is announced once, and for all
  rule: R42
  gm: {event: {kind: global, options: {go: {effects: [{type: manual, text: Draw a river., duration: 1}]}}}}
  events: [{kind: manual, who: ""}]
  absent: [{kind: manual, who: a}]
  then:
    - absent: [{kind: manual}]

- name: what could not work is refused
  rule: R41
  given:
    rules:
      technologies:
        F4:
          effects:
            - {type: reach, value: 1, random: 1}
            - {type: add, of: annex}
            - {type: number, of: epoch_delay, value: 1}
            - {type: roll, table: {1-4: [], 4-7: []}}
            - {type: income, value: 1F, for_each: {count: wins, terrain: water}}
            - {type: war}
  errors: [rules.idle-key, rules.wrong-thing, file.bad-choice, rules.table-row, rules.idle-key, file.missing-key]

- name: technologies that require each other are refused
  rule: R15
  given: {rules: {technologies: {P1: {requires: {all: [P2]}}}}}
  errors: [rules.circle]

- name: the own god's miracles get cheaper, but not below a floor
  rule: R41
  given: {rich: true, a: {effects: [{type: price, value: -2J, of: miracle, least: 1, requires: {god: own}}]}}
  orders: {a: [{cast: body-and-soul}, {cast: body-and-soul, god: b}, {recruit: x}, {cast: weightless-steps, squad: x}]}
  state: {a.god.faith: 5, b.god.faith: 6}

- name: each Temple lights the land around it, and two light it no more
  rule: R41
  given:
    a:
      city: {annexes: {F7: temple, D7: temple}}
      effects: [{type: glow, value: 1, radius: 1, per: building, of: temple, stacks: false}]
    map: {glow: {E7+1: -1, E7: -2}}
  pool: {a: 8F 8P 8T 12J}

- name: a city gains for a doctrine that no other has
  rule: R41
  given:
    a:
      city: {doctrines: [will]}
      cities: {two: {at: B7, doctrines: [will]}, three: {at: H7, doctrines: [might]}}
      effects: [{type: income, value: 1P, per: city, requires: {has: {count: doctrines, of: same, at_least: 1, at_most: 1}}}]
  pool: {a: 11F 12P 11T 11J}

- name: a general who fell is missed for a turn
  rule: R41
  given:
    a: {designs: {g: {gear: [general]}}, fallen: {x: {design: g, city: alpha}}}
    rules:
      numbers: {gear_slots: 1}
      equipment: {general: {slot: gear, price: 0, requires: {has: {count: fallen, of: general, at_most: 0}}}}
  orders: {a: [{recruit: y, design: g}]}
  errors: [order.unmet]

- name: an action that can fall nowhere says so
  rule: R42
  gm: {rulings: [{empire: a, reason: A fire, effects: [{type: remove, of: temple}]}]}
  events: [{kind: no-deed, who: a}]

- name: one failed defence a turn is rolled again
  rule: R41
  given: {war: true, b: {effects: [{type: reroll, value: 1, of: defence}]}}
  orders: {a: [{recruit: x, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: [10, 18, 3, 3], fight/b.p/a.x/1/defence/again: 18, a.x/b.p/2: win}
  events: [{kind: reroll, squad: p}, {kind: captured}]

- name: a figure may differ by hex, and a bonus by duty
  rule: R41 R21
  given:
    war: true
    b:
      effects:
        - {type: number, of: attack_cost, value: 1, affects: enemies, requires: {land: own}}
        - {type: attack, value: 1, requires: {duty: patrol}}
  orders: {a: [{recruit: x, design: m, attack: [I7, I6, J7]}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: win}
  figures: {b.p: [1/0]}
  owners: {I7 I6: a, J7: b}

- name: what another empire knows, or another city follows, is cheaper
  rule: R41
  given:
    rich: true
    a:
      cities: {two: {at: B7, doctrines: [might]}}
      effects:
        - {type: price, value: -2P, of: technology, requires: {has: {count: technologies, of: same, whose: foreign}}}
        - {type: price, value: -50%, of: doctrine, requires: {has: {count: doctrines, of: same}}}
    b: {technologies: [P1]}
  orders: {a: [{research: P1}, {research: T1}, {adopt: might, city: alpha}]}
  spent: {a: 2F 6P 6T 3J}

- name: each city's Barracks has its own cheap squad a turn
  rule: R41
  given:
    rules: {annexes: {barracks: {price: 3T, effects: [{type: price, value: -1F, of: squad, times: 1}]}}}
    a: {city: {annexes: {F7: barracks}}, cities: {two: {at: B7, annexes: {C7: barracks}}}}
    b: {cities: {two: {at: O7}}, effects: [{type: price, value: -1F, of: squad, times: 1, per: city}]}
  orders:
    a: [{recruit: x, city: alpha}, {recruit: y, city: two}, {recruit: z, city: two}]
    b: [{recruit: x, city: beta}, {recruit: y, city: two}, {recruit: z, city: two}]
  spent: {a: 4F, b: 4F}

- name: each city's doctrine has its own reroll
  rule: R41
  given:
    war: true
    rules: {doctrines: {drill: {price: 3F, effects: [{type: reroll, value: 1, of: defence}]}}}
    b: {city: {doctrines: [drill]}, cities: {two: {at: O7, doctrines: [drill]}}}
  orders:
    a: [{recruit: x, attack: I7}]
    b: [{recruit: p, city: beta, duty: patrol}, {recruit: q, city: beta, duty: patrol}, {recruit: r, city: two, duty: patrol}]
  rolls: {a.x/b.p/1: win, fight/b.p/a.x/1/defence/again: 3, a.x/b.q/1: win, a.x/b.r/1: win, fight/b.r/a.x/1/defence/again: 3}
  events: [{kind: reroll, squad: p}, {kind: reroll, squad: r}]
  absent: [{kind: reroll, squad: q}]

- name: a city's defenders count the buildings of the city that they defend
  rule: R41 R29
  given:
    war: true
    a:
      city: {annexes: {F7: camp, D7: camp}}
      cities: {two: {at: B7}}
      effects: [{type: defence, value: 1, for_each: {count: camp, in_city: true}, requires: {role: city-defender}}]
    b: {city: {size: 3}}
  orders: {a: [{recruit: g, city: two, duty: garrison}], b: [{recruit: x, attack: E7}]}
  rolls: {b.x/a.g/1: lose}
  figures: {a.g: [0/2]}

- name: what a new building does to enemies starts next turn
  rule: R41
  given:
    war: true
    rules: {structures: {tower: {price: 2T, effects: [{type: attack, value: -1, affects: enemies, within: 2}]}}}
  orders: {a: [{build: tower, at: G7}, {recruit: p, duty: patrol}], b: [{recruit: x, attack: H7}]}
  rolls: {b.x/a.p/1: lose}
  figures: {b.x: [0/0]}
  then:
    - orders: {a: [{recruit: p, duty: patrol}], b: [{recruit: x, attack: H7}]}
      rolls: {b.x/a.p/1: lose}
      figures: {b.x: [-1/0]}
