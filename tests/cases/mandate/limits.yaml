# Requirements, limits and prices at work, mostly in technologies invented from the rulebook alone.
# Model-written.
- name: Propaganda, a city's doctrine shields it from another empire's action
  rule: R42
  given:
    b: {city: {doctrines: [hierarchy]}, cities: {second: {at: L10}}}
    a: {technologies: [P7]}
    rules:
      technologies: {P7: {effects: [{type: forbid, of: agitate, requires: {doctrine: hierarchy}}]}}
      actions: {agitate: {target: city, times: 2, effects: [{type: growth, value: -100}]}}
  orders: {a: [{use: agitate, city: b/beta}, {use: agitate, city: b/second}]}
  flags: {skip_invalid: true}
  events: [{kind: skipped, number: 1, code: order.forbidden}, {kind: bought, order: {city: b/second}}]

- name: a foreign target is judged by itself, not by the user's cities or by one of the same id
  rule: R42
  given:
    rich: true
    a: {city: {size: 4, doctrines: [hierarchy]}, technologies: [P7]}
    b: {cities: {alpha: {at: L10}}}
    rules:
      technologies:
        P7:
          effects:
            - {type: forbid, of: [agitate, fertility], requires: {doctrine: hierarchy}}
            - {type: forbid, of: agitate, per: capital}
            - {type: price, of: agitate, value: -1P, requires: {size: 4}}
      actions: {agitate: {price: 5P, target: city, effects: [{type: growth, value: -100}]}}
      miracles: {fertility: {price: 2J, target: city}}
  orders: {a: [{use: agitate, city: b/alpha}, {cast: fertility, city: b/beta}]}
  spent: {a: 5P 2J}

- name: a foreign city's doctrine or option shields it from a miracle too
  rule: R42
  given:
    rich: true
    a: {technologies: [P7]}
    b: {city: {doctrines: [hierarchy]}, cities: {second: {at: L10}}, options: [{option: free, city: second}]}
    rules:
      options: {free: {target: own-city}}
      technologies:
        P7:
          effects:
            - {type: forbid, of: fertility, requires: {doctrine: hierarchy}}
            - {type: forbid, of: fertility, requires: {option: free}}
      miracles: {fertility: {target: city}}
  orders: {a: [{cast: fertility, city: b/beta}, {cast: fertility, city: b/second}]}
  errors: [order.forbidden, order.forbidden]

- name: on a hex, the city in question is the one that the hex belongs to, and a bare hex has none
  rule: R42
  given:
    a: {city: {size: 3, annexes: {E6: camp, F7: camp}}, cities: {second: {at: E10, annexes: {E9: camp}}}}
    rules:
      actions:
        muster: {target: hex, times: 3, effects: [{type: grant, value: 1F, for_each: {count: camp, in_city: true}}]}
        parade: {target: hex, times: 2, requires: {size: 3}, effects: [{type: faith, value: 1}]}
  orders: {a: [{use: muster, at: E6}, {use: muster, at: E9}, {use: muster, at: C7}, {use: parade, at: E6}, {use: parade, at: E9}]}
  flags: {skip_invalid: true}
  events: [{kind: skipped, number: 5}, {kind: granted, number: 1, amount: 2F}, {kind: granted, number: 2, amount: 1F}]
  absent: [{kind: granted, number: 3}, {kind: skipped, number: 4}]

- name: Urban Architecture, a city upgrades half as many annexes as its size, however many are ordered
  rule: R42
  given:
    rich: true
    a:
      city: {size: 5, annexes: {E6: camp-2, F7: camp, D7: camp}}
      cities: {second: {at: E10, size: 2, annexes: {E9: camp}}}
    rules:
      annexes: {camp-2: {price: 4T, locked: true, effects: [{type: income, value: 3F}]}}
      actions:
        upgrade:
          price: 4T
          target: hex
          times: 20
          requires:
            land: own
            has:
              - {count: camp, within: 0}
              - {count: camp-2, in_city: true, fewer_than: {count: population, in_city: true, every: 2}}
          effects: [{type: remove, of: camp}, {type: add, of: camp-2}]
  orders: {a: [{use: upgrade, at: F7}, {use: upgrade, at: D7}, {use: upgrade, at: E9}]}
  flags: {skip_invalid: true}
  events: [{kind: skipped, number: 2, code: order.unmet-later, why: {unmet: [upgrade/has-2]}}]
  spent: {a: 8T}
  state: {a.cities.alpha.annexes: {E6: camp-2, D7: camp, F7: camp-2}, a.cities.second.annexes: {E9: camp-2}}

- name: Mass Mining, a deposit is exhausted once, and only if it is worked, from near or afar
  rule: R42
  given:
    a:
      city: {doctrines: [dispersion], dispersion: [G7], annexes: {E6: camp}}
      structures: {C7: extractor, E9: fort}
    map: {deposits: {C7: copper, G7: copper, E9: copper}}
    rules:
      structures: {fort: {price: 3F}}
      actions:
        exhaust:
          target: hex
          times: 20
          requires: {has: {count: deposits, within: 0, worked: true, whose: anyone}}
          effects: [{type: grant, value: 3F, for_each: {count: copper, within: 0, whose: anyone}}, {type: remove, of: deposit}]
  orders: {a: [{use: exhaust, at: C7}, {use: exhaust, at: C7}, {use: exhaust, at: G7}, {use: exhaust, at: E9}]}
  flags: {skip_invalid: true}
  events:
    - {kind: skipped, number: 2, code: order.unmet-later}
    - {kind: skipped, number: 4, code: order.unmet}
    - {kind: granted, number: 1, amount: 3F}
    - {kind: granted, number: 3, amount: 3F}

- name: a thing that a miracle has already taken is not paid for again, though nothing is required
  rule: R42
  given:
    map: {deposits: {C7: copper}}
    rules:
      miracles:
        fertility:
          price: 1J
          target: hex
          effects: [{type: grant, value: 3F, for_each: {count: copper, within: 0}}, {type: remove, of: deposit}]
  orders: {a: [{cast: fertility, at: C7}, {cast: fertility, at: C7}]}
  events: [{kind: granted, number: 1, amount: 3F}]
  absent: [{kind: granted, number: 2}]

- name: Faith, people or a doctrine that one order gives up cannot serve the next
  rule: R42
  given:
    a: {god: {faith: 7}, city: {size: 3, doctrines: [might]}}
    rules:
      actions:
        tithe: {times: 2, requires: {has: {count: faith, at_least: 5}}, effects: [{type: faith, value: -5}]}
        levy: {times: 2, target: own-city, requires: {size: 3}, effects: [{type: size, value: -1}]}
        recant: {times: 2, target: own-city, requires: {doctrine: might}, effects: [{type: remove, of: might}]}
  orders:
    a: [{use: tithe}, {use: tithe}, {use: levy, city: alpha}, {use: levy, city: alpha}, {use: recant, city: alpha}, {use: recant, city: alpha}]
  flags: {skip_invalid: true}
  events: [{kind: skipped, number: 2}, {kind: skipped, number: 4}, {kind: skipped, number: 6}]
  state: {a.god.faith: 2, a.cities.alpha.size: 2, a.cities.alpha.doctrines: []}

- name: Strongpoint, a refusal names the requirements that fail, and no others
  rule: R42
  given:
    rich: true
    a: {structures: {G7: fort}}
    rules: {structures: {fort: {price: 3F 3T, requires: {land: own, at_war: false, has: {count: fort, within: 2, at_most: 0}}}}}
  orders: {a: [{build: fort, at: G6}, {build: fort, at: C7}]}
  flags: {skip_invalid: true}
  events: [{kind: skipped, number: 1, why: {item: fort, unmet: [fort/has-1]}}]
  spent: {a: 3F 3T}

- name: Regular Army, a kept squad gains 1 Attack a turn, up to 2
  rule: R42
  given:
    war: true
    a: {technologies: [F4]}
    rules:
      technologies:
        F4:
          effects:
            - {type: lasting-squads}
            - {type: upkeep, value: 1F}
            - {type: attack, value: 1, for_each: {count: turns-kept, most: 2}}
  orders: {a: [{recruit: x, duty: patrol}]}
  then:
    - orders: {a: [{command: x, duty: patrol}]}
    - orders: {a: [{recruit: y, duty: patrol}]}
    - orders:
        a: [{command: x, attack: I7}, {command: y, attack: I7}, {recruit: z, attack: I7}]
        b: [{recruit: p, duty: patrol}]
      rolls: {a.x/b.p/1: lose, a.y/b.p/1: lose, a.z/b.p/1: win}
      figures: {a.x: [2/0], a.y: [1/0], a.z: [0/0]}
      state: {a.kept.z.turns_kept: 1}

- name: Role of the Individual, a General dies with his squad and is hired anew
  rule: R42
  given:
    war: true
    rich: true
    rules:
      options: {general: {price: 4F 2J}}
      actions:
        lead:
          target: own-squad
          requires: {option: general}
          effects: [{type: attack, value: 2}, {type: defence, value: 2}, {type: remove, of: general, when: loss}]
  orders: {a: [{choose: general}, {use: lead, squad: x}, {recruit: x, duty: patrol}]}
  state: {a.options: [{option: general, since: 1}]}
  then:
    - orders: {a: [{use: lead, squad: y}, {recruit: y, attack: I7}], b: [{recruit: p, duty: patrol}]}
      rolls: {a.y/b.p/1: lose}
      figures: {a.y: [2/2]}
      state: {a.options: []}
    - orders: {a: [{use: lead, squad: z}, {choose: general}, {recruit: z, duty: patrol}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, number: 1, code: order.unmet}, {kind: bought, paid: 4F 2J}]

- name: an option is given to a city in place of its rival, with its one-off effects
  rule: R42
  given:
    b: {options: [{option: red, city: beta}]}
    rules:
      options:
        red: {target: own-city, group: colour, effects: [{type: add, of: blue}]}
        blue: {target: own-city, group: colour, effects: [{type: size, value: 1}, {type: add, of: red}]}
        grey: {target: own-city, group: colour, effects: [{type: faith, value: 2}]}
      actions: {daub: {target: city, effects: [{type: add, of: grey}]}, tint: {target: own-city, effects: [{type: add, of: blue}]}}
  orders: {a: [{use: daub, city: b/beta}, {use: tint, city: alpha}]}
  state:
    b.options: [{option: grey, city: beta, since: 1}]
    b.god.faith: 2
    a.options: [{option: red, city: alpha, since: 1}]
    a.cities.alpha.size: 2

- name: an option is given to the squad that wins
  rule: R42
  given:
    war: true
    a: {technologies: [F4]}
    rules:
      options: {hero: {target: own-squad, locked: true, effects: [{type: attack, value: 1}]}}
      technologies: {F4: {effects: [{type: lasting-squads}, {type: add, of: hero, when: win}]}}
  orders: {a: [{recruit: x, attack: I7}, {recruit: y, duty: patrol}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: win}
  state: {a.options: [{option: hero, squad: x, since: 1}]}

- name: Trade Links, each side pays for a pact, and nobody pays for an offer that is not returned
  rule: R42
  given: {c: {}, rules: {pacts: {trade: {price: 2T, effects: [{type: income, value: 2T}]}}}}
  orders: {a: [{propose: trade, empire: b}, {propose: trade, empire: c}], b: [{propose: trade, empire: a}]}
  spent: {a: 2T, b: 2T, c: 0}
  state: {campaign.pacts: [{pact: trade, empires: [a, b]}]}

- name: an empire offers only the pacts that it can pay for
  rule: R42
  given: {c: {}, rules: {pacts: {trade: {price: 6T}}}}
  orders: {a: [{propose: trade, empire: b}, {propose: trade, empire: c}], c: [{propose: trade, empire: a}]}
  flags: {skip_invalid: true}
  events: [{kind: skipped, who: a, number: 2, code: order.short}]
  state: {campaign.pacts: []}

- name: a fee that is written as a grant is warned of
  rule: R42
  given: {rules: {pacts: {trade: {effects: [{type: grant, value: -2T}]}}}}
  warnings: [rules.fee-on-credit]

- name: First Limit, gear in a slot of its own takes a squad's first hit of the turn, and not its second
  rule: R42
  given:
    war: true
    a: {technologies: [J3], designs: {lit: {gear: [flesh]}}}
    rules:
      technologies: {J3: {effects: [{type: gear-slots, value: 1, of: flesh}]}}
      equipment: {flesh: {slot: gear, price: 2J, effects: [{type: absorb, value: 1}]}}
  orders: {a: [{recruit: x, design: lit, attack: I7}], b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}]}
  rolls: {a.x/b.p/1: both, a.x/b.q/1: lose}
  calm: [rules.no-slot]
  events: [{kind: absorbed, squad: x, source: flesh}, {kind: killed, squad: p}, {kind: killed, squad: x}]

- name: a slot for other gear does not hush the warning
  rule: R42
  given:
    rules:
      technologies: {J3: {effects: [{type: gear-slots, value: 1, of: melee-1}]}}
      equipment: {flesh: {slot: gear, price: 2J}}
  warnings: [rules.no-slot]

- name: Theology, up to 12J are kept, and no other Force
  rule: R42
  given:
    a: {technologies: [J6], windfall: 20F 20J}
    b: {technologies: [J6, J5], windfall: 5J}
    rules: {technologies: {J6: {effects: [{type: savings, value: 12J}]}, J5: {effects: [{type: savings, value: 3, of: [T, J]}]}}}
  state: {a.windfall: 12J, b.windfall: 3T 12J}

- name: savings in two Forces at once must be written apart
  rule: R42
  given: {rules: {technologies: {J6: {effects: [{type: savings, value: 2F 2J}]}}}}
  errors: [rules.number]

- name: the words of counts and effects may be Russian
  rule: R42
  given:
    a: {technologies: [F7], cities: {second: {at: E10}}}
    rules:
      технологии:
        F7:
          эффекты:
            - {тип: победные очки, значение: 1, когда: ход, за каждый: города, на кого: соседи}
            - {тип: цена, значение: -1F, что: пристройка, условия: {есть: {счёт: гексы, не меньше: 5}}}
            - {тип: накопления, значение: 2, что: БД}
      annexes: {camp: {price: 3F}}
  orders: {a: [{build: camp, at: E6}]}
  spent: {a: 2F 2J}
  state: {b.victory_points: 2, a.windfall: 2J}
