# What a GM might invent for the blank technologies, for four events and for the second Epoch.
- name: F4, squads do not disband and each costs 1F a turn
  rule: R42
  given:
    rules: {technologies: {F4: {effects: [{type: lasting-squads}, {type: upkeep, value: 1F}]}}}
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
    war: true
    rules: {technologies: {F5: {effects: [{type: attack, value: 2, first: 1}, {type: defence, value: 2, first: 1}]}}}
    a: {technologies: [F5]}
  orders: {a: [{recruit: general, attack: I7}, {recruit: y, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.general/b.p/1: lose, a.y/b.p/1: win}
  figures: {a.general: [2/2], a.y: [0/0], b.p: [2/2, 0/0]}

- name: F6, reach +4 and fatigue 1
  rule: R41
  given:
    war: true
    rules: {technologies: {F6: {effects: [{type: reach, value: 4}, {type: number, of: fatigue, value: -1}]}}}
    a: {technologies: [F6]}
  orders: {a: [{recruit: x, attack: L7}], b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}]}
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win}
  figures: {a.x: [0/0, -1/-1]}

- name: F7, 1F for every 20 hexes
  rule: R41
  given:
    rules: {technologies: {F7: {effects: [{type: income, value: 1F, for_each: {count: hexes, every: 20}}]}}}
    a: {technologies: [F7]}
    b: {technologies: [F7]}
    map: {owners: {A1 B1 C1: a}}
  pool: {a: 11F 9P 9T 9J, b: 10F 9P 9T 9J}

- name: F8, a Fort gives reach from itself and Defence around it
  rule: R41
  given:
    war: true
    rich: true
    rules:
      technologies: {F8: {effects: [{type: unlock, of: fort}]}}
      structures:
        fort:
          price: 3F 3T
          locked: true
          effects: [{type: outpost, value: 5}, {type: defence, value: 2, within: 1, stacks: false, requires: {role: defender}}]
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
    war: true
    rules:
      technologies:
        F9: {effects: [{type: attack, value: 2, requires: {equipment: [melee-1, melee-2], foe_equipment: [ranged-1, ranged-2]}}]}
    a: {technologies: [F9]}
  orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: p, design: r, duty: patrol}, {recruit: q, design: m, duty: patrol}]}
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win}
  figures: {a.x: [4/0, 0/-2], b.p: [3/-1], b.q: [2/0]}

- name: F10, one hero never disbands and gains 1 Attack for each win
  rule: R41
  given:
    war: true
    rules:
      technologies: {F10: {effects: [{type: number, of: gear_slots, value: 1}]}}
      equipment:
        hero:
          slot: gear
          price: 0
          requires: {has: {count: hero, at_most: 0}}
          effects: [{type: lasting-squads}, {type: attack, value: 1, for_each: wins}]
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
    rules:
      technologies: {P3: {effects: [{type: income, value: 1P, per: building, of: library}, {type: unlock, of: school}]}}
      annexes: {school: {price: 3P 1T, locked: true, effects: [{type: income, value: 1P}]}}
    a: {technologies: [P3], city: {annexes: {F7: library}}}
  orders: {a: [{build: school, at: D7}]}
  pool: {a: 9F 12P 9T 9J}

- name: P4, one technology a turn is 25% cheaper
  rule: R41
  given:
    rich: true
    rules: {technologies: {P4: {effects: [{type: price, value: -25%, of: technology, times: 1}]}}}
    a: {technologies: [P4]}
  orders: {a: [{research: F2}, {research: P1}]}
  spent: {a: 5F 7P 2J}

- name: P5, cities grow to 8
  rule: R41
  given:
    campaign: {turn: 4}
    rules:
      technologies: {P5: {effects: [{type: size-limit, value: 2}]}}
      sizes: {7: {income: 3F 3P 3T 3J 1 any}, 8: {income: 4F 4P 4T 4J}}
    a: {technologies: [P5], city: {size: 6}}
  pool: {a: 12F 12P 12T 12J}

- name: P6, every city may have two doctrines
  rule: R41
  given:
    rules: {technologies: {P6: {effects: [{type: doctrine-slots, value: 1}]}}}
    a: {technologies: [P6], city: {doctrines: [will]}}
  orders: {a: [{adopt: might}]}
  state: {a.cities.alpha.doctrines: [will, might]}

- name: P7, cities of one doctrine each give 2 more
  rule: R41
  given:
    rules: {technologies: {P7: {effects: [{type: income, value: 2 any, per: city, requires: {every_city: {doctrine: same}}}]}}}
    a: {technologies: [P7], any: 4F, city: {doctrines: [will]}, cities: {two: {at: B7, doctrines: [will]}}}
    b: {city: {doctrines: [will]}, cities: {two: {at: O7, doctrines: [might]}}}
  pool: {a: 14F 10P 10T 10J, b: 10F 10P 10T 10J}

- name: T4, small deposits, and an Extractor adds 1 to its deposit
  rule: R41 R10
  given:
    rules:
      technologies: {T4: {effects: [{type: income, value: 1 same, per: deposit, requires: {has: {count: extractor, within: 0}}}]}}
      deposits: {tin: {needs: T4, effects: [{type: income, value: 1T}]}}
    a: {technologies: [T4], structures: {G7: extractor, C7: extractor}}
    map: {deposits: {G7: tin, C7: mirite, E7: copper}}
  pool: {a: 10F 12P 11T 9J}

- name: T5, annexes may stand in the second ring
  rule: R41
  given:
    rules: {technologies: {T5: {effects: [{type: number, of: annex_ring, value: 1}]}}}
    a: {technologies: [T5]}
  orders: {a: [{build: camp, at: G7}]}
  state: {a.cities.alpha.annexes: {G7: camp}}
  then:
    - orders: {a: [{build: camp, at: H7}]}
      errors: [order.no-city-beside]

- name: T6, one Colossus in the world, worth 3 points while it stands
  rule: R41
  given:
    rich: true
    war: true
    rules:
      structures:
        colossus: {price: 10T 5J, needs: T6, requires: {has: {count: colossus, whose: anyone, at_most: 0}}, effects: [{type: score, value: 3}]}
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
    rules:
      technologies:
        T7: {effects: [{type: income, value: 1 same, per: building, of: annex, requires: {has: {count: buildings, of: same, within: 1}}}]}
    a: {technologies: [T7], city: {annexes: {F7: camp, E6: camp, D6: forge, D8: forge}}}
  pool: {a: 15F 9P 13T 9J}

- name: T8, trade, and 1T for each neighbour at peace
  rule: R41
  given:
    campaign: {wars: [[a, c]]}
    rules: {technologies: {T8: {effects: [{type: trade, value: 3}, {type: income, value: 1T, for_each: {count: neighbours, at_war: false}}]}}}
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
    rules: {technologies: {T9: {effects: [{type: price, value: -1T, of: annex}, {type: on-water, of: annex}]}}}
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
    rules:
      technologies: {J3: {effects: [{type: number, of: gear_slots, value: 1}]}}
      equipment: {esper: {slot: gear, price: 2J, attack: 2}}
    a: {technologies: [J3]}
  orders: {a: {designs: {e: {weapon: melee-1, armour: light-1, gear: esper}}, orders: [{recruit: x, design: e}]}}
  events: [{kind: mustered, figures: +4/+2}]
  then:
    - orders: {a: {designs: {f: {weapon: melee-1, gear: ranged-1}}, orders: [{recruit: x, design: f}]}}
      errors: [order.no-slot]

- name: J5, glow can be raised to +1
  rule: R41 R18
  given:
    rules: {technologies: {J5: {effects: [{type: number, of: glow_cap, value: 1}]}}}
    a: {technologies: [J5]}
  orders: {a: [{recruit: x, design: m, brighten: [G7, G7]}], b: [{recruit: x, design: m, brighten: J7}]}
  rolls: {a.x/G7/1: win}
  glow: {G7: 1, J7: 0}

- name: J6, a fourth miracle, and 1 Faith a turn for each Temple
  rule: R41 R42 R32
  given:
    rules: {technologies: {J6: {effects: [{type: number, of: open_miracles, value: 1}, {type: faith, value: 1, when: turn, for_each: temple}]}}}
    a: {technologies: [J6], god: {open: [insight, egoism], closed: [rebirth]}, city: {annexes: {F7: temple, D7: temple}}}
  orders: {a: {new_miracle: fertility}}
  state: {a.god.faith: 2, b.god.faith: 0, a.god.open: [insight, egoism, fertility]}
  then:
    - orders: {a: {new_miracle: true-flame}}
      errors: [order.no-miracle-slot]

- name: J8, enemy squads on your land have -2 Attack
  rule: R41
  given:
    war: true
    rules: {technologies: {J8: {effects: [{type: attack, value: -2, affects: enemies, requires: {land: own}}]}}}
    a: {technologies: [J8]}
  orders: {a: [{recruit: x, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: lose}
  figures: {a.x: [-2/0], b.p: [0/0]}

- name: Refugees
  rule: R42
  given: {c: {}}
  gm:
    event:
      kind: imperial
      options:
        house: {effects: [{type: size, value: 1}, {type: grant, value: -2T}]}
        arm: {effects: [{type: grant, value: 3F}]}
        convert: {effects: [{type: faith, value: 4}, {type: shift-glow, value: -1}]}
  orders: {a: {choice: house}, b: {choice: arm}, c: {choice: convert}}
  state: {a.cities.alpha.size: 2, a.windfall: -2T, b.windfall: 3F, c.god.faith: 4}
  glow: {T3: -1, S3 E7: 0}

- name: Eclipse
  rule: R42
  given:
    map: {glow: {A7: -1}}
    rules:
      events:
        eclipse:
          kind: global
          options:
            pray: {effects: [{type: price, value: -1J, of: miracle, duration: 2}]}
            burn: {effects: [{type: grant, value: -2T}, {type: dark-strength, value: -2}]}
            wait: {effects: [{type: shift-glow, value: -1, per: hex, requires: {land: neutral}}]}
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
  given: {a: {city: {size: 3}, cities: {two: {at: B7, size: 3}}}, c: {}, d: {}}
  gm:
    event:
      kind: imperial
      options:
        dig: {effects: [{type: roll, table: {1-2: [{type: size, value: -1, per: city, random: 1}], 3-6: [{type: grant, value: 6P}]}}]}
        quarry: {effects: [{type: price, value: -100%, of: annex, times: 1, duration: 1}]}
        revere: {effects: [{type: income, value: 1J}]}
  orders: {a: {choice: dig}, b: {choice: dig}, c: {choice: quarry}, d: {choice: revere}}
  rolls: {table/a/1: 2, lot/a/1: B7, table/b/1: 3}
  state: {a.cities.two.size: 2, a.cities.alpha.size: 3, b.windfall: 6P}
  then:
    - orders: {c: [{build: forge, at: U3}, {build: camp, at: S3}]}
      spent: {c: 2F 2T}
      pool: {d: 10F 10P 10T 11J}

- name: Council, where all wars end and none starts for two turns
  rule: R42
  given: {war: true, c: {}}
  gm: {event: {kind: global, options: {truce: {effects: [{type: peace}, {type: forbid, of: war, duration: 2}]}}}}
  orders: {c: [{declare-war: a}]}
  state: {campaign.wars: []}
  then:
    - orders: {a: [{declare-war: b}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.forbidden}]
    - orders: {a: [{declare-war: b}]}
      state: {campaign.wars: [[a, b]]}

- name: Council, where the leader is fought and then pays
  rule: R42
  given: {war: true, a: {victory_points: 20}, b: {victory_points: 10}, c: {}}
  gm: {event: {kind: global, options: {league: {effects: [{type: attack, value: 1, requires: {foe: leader}}]}}}}
  then:
    - orders: {a: [{recruit: p, duty: patrol}], b: [{recruit: x, attack: H7}]}
      rolls: {b.x/a.p/1: lose}
      figures: {b.x: [1/0], a.p: [0/0]}
      gm:
        event:
          kind: global
          options: {alms: {effects: [{type: victory-points, value: -3, affects: leader}, {type: victory-points, value: 3, affects: last}]}}
      state: {a.victory_points: 17, b.victory_points: 10, c.victory_points: 3}

- name: Epoch 2 has things and categories of its own, keeps the points and starts Faith again
  rule: R17 R40
  given:
    campaign: {epoch_ends: 1}
    a: {god: {faith: 9, open: [insight, egoism], closed: [rebirth]}, city: {annexes: {F7: temple}}}
    rules:
      technologies: {T10: {price: 2T, epoch: 2, effects: []}}
      equipment: {musket: {slot: weapon, price: 2F, attack: 5, epoch: 2}}
      doctrines: {zeal: {price: 3J, epoch: 2}}
      victory: {temples: {count: temple, points: [4], epoch: 2}}
      epochs: {2: {name: Noon, keep_points: true, reset_faith: true, effects: [{type: number, of: closed_miracles, value: 1}]}}
  events: [{kind: epoch, points: {a: 31}}, {kind: epoch-opens, items: [zeal, musket, T10], categories: [temples]}]
  state: {a.god.faith: 0}
  score: {a: {temples: 4, bonus: 31}}
  then:
    - orders: {a: {new_miracle: fertility, orders: [{research: T10}, {adopt: zeal}]}}
      state: {a.god.closed: [rebirth, fertility], a.technologies: [T10]}
