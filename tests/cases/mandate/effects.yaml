- name: a GM changes the price of anything
  rule: R16
  given:
    rules:
      numbers: {squad_price: 1T}
      technologies: {F1: {price: 1P}}
      doctrines: {might: {price: 2F}}
      structures: {extractor: {price: 1J}}
      equipment: {melee-1: {price: 3F}}
      miracles: {fertility: {price: 2J}}
  orders:
    a: [{research: F1}, {adopt: might}, {build: extractor, at: B7}, {recruit: x, design: m}, {cast: fertility, city: alpha}]
  spent: {a: 5F 1P 1T 3J}

- name: a technology changes prices, movement, reach, slots and the dark
  rule: R16
  given:
    map: {glow: {H6: -1}, owners: {L7+3: ., L7: b}}
    rules:
      technologies:
        F6:
          effects:
            - {type: price, value: -10 any, of: [city]}
            - {type: price, value: -1F, of: [squad]}
            - {type: price, value: 1J, of: [library]}
            - {type: annex-slots, value: 1}
            - {type: reach, value: -2}
            - {type: movement, value: 3, requires: {land: neutral}}
            - {type: dark-strength, value: 1}
    a: {technologies: [F6]}
  orders:
    a: [{found: second, at: B7, pay: 2T}, {build: library, at: E7}, {recruit: x, design: m, expand: [I7, J7, K7], brighten: H6}]
  rolls: {a.x/H6/1: win}
  spent: {a: 2F 2P 3T 2J}
  owners: {K7: a}
  figures: {dark: [-3/-3]}
  state: {a.cities.alpha.inner_annexes: [library]}

- name: an effect asks for a technology, a doctrine, an annex or a size
  rule: R16
  given:
    rules:
      technologies:
        F6:
          effects:
            - {type: income, value: 1F, requires: {technology: F1}}
            - {type: income, value: 2P, per: city, requires: {doctrine: might}}
            - {type: income, value: 3T, per: city, requires: {annex: camp}}
            - {type: income, value: 4J, per: city, requires: {size: 3}}
    a: {technologies: [F6, F1], city: {size: 3, doctrines: [might], annexes: {F7: camp}}, cities: {second: {at: B7}}}
    b: {technologies: [F6]}
  pool: {a: 14F 13P 14T 15J, b: 9F 9P 9T 9J}

- name: an annex for everyone works from next turn, and ends when it falls
  rule: R3
  given:
    war: true
    rules: {annexes: {fair: {price: 1T, effects: [{type: income, value: 1T, scope: everyone}]}}}
  orders: {a: [{build: fair, at: F7}]}
  then:
    - {orders: {b: [{recruit: x, attack: F7}]}, pool: {a: 10F 10P 11T 10J, b: 10F 10P 11T 10J}}
    - pool: {a: 11F 11P 10T 10J, b: 11F 11P 10T 10J}

- name: a deposit does more than yield only while it is worked
  rule: R10 L321
  given:
    rules:
      deposits: {horses: {effects: [{type: reach, value: 2}]}}
      structures: {tower: {price: 1T, effects: []}}
    map: {deposits: {B7: horses, O7: horses}}
    a: {structures: {B7: extractor}}
    b: {structures: {O7: tower}}
  orders: {a: [{recruit: x, duty: patrol}], b: [{recruit: x, duty: patrol}]}
  events: [{kind: mustered, who: a, reach: 8}, {kind: mustered, who: b, reach: 6}]

- name: a building's light works at once, with or without squads
  rule: R3 R19
  given:
    rules: {annexes: {lamp: {price: 1T, effects: [{type: glow, value: 1, radius: 1}]}}}
    map: {glow: {E7: -3, L7: -3}}
  orders: {a: [{build: lamp, at: F7}], b: [{build: lamp, at: M7}, {recruit: x, duty: patrol}]}
  state: {a.cities.alpha.size: 1, b.cities.beta.size: 1}

- name: a size that the GM adds keeps the defence of the one below
  rule: R29
  given:
    war: true
    rules: {numbers: {size_limit: 7}, sizes: {7: {income: 4F 4P 4T 4J}}}
    a: {city: {size: 7}}
    b: {city: {size: 2}}
  orders: {a: [{recruit: g, duty: garrison}], b: [{recruit: x, attack: E7}]}
  rolls: {b.x/a.g/1: lose}
  pool: {a: 12F 12P 12T 12J}
  figures: {a.g: [0/2]}

- name: no effect grows a city past what its file can hold
  rule: R16
  given:
    campaign: {turn: 4}
    a: {effects: [{type: size-limit, value: 500}, {type: growth, value: 500}]}
  state: {a.cities.alpha.size: 100}

- name: equipment and miracles on squads heed their requirements
  rule: R30
  given:
    rules:
      equipment: {banner: {slot: armour, price: 1T, effects: [{type: reach, value: 1, requires: {size: 2}}]}}
      miracles: {haste: {domain: air, price: 1J, target: own-squad, effects: [{type: reach, value: 3, requires: {technology: F1}}]}}
    a: {god: {open: [haste]}, designs: {flag: {armour: banner}}}
    b: {technologies: [F1], city: {size: 2}, designs: {flag: {armour: banner}}}
  orders:
    a: [{recruit: x, design: flag, duty: patrol}, {cast: haste, squad: x}]
    b: [{recruit: x, design: flag, duty: patrol}, {cast: haste, god: a, squad: x}]
  events: [{kind: mustered, who: a, reach: 6}, {kind: mustered, who: b, reach: 12}]

- name: a miracle's gifts heed their requirements
  rule: R32
  given:
    campaign: {wars: [[b, c]]}
    rules:
      miracles:
        spoils:
          domain: war
          price: 1J
          effects:
            - {type: grant, value: 3F, requires: {at_war: true}}
            - {type: victory-points, value: 1, requires: {at_war: true}}
            - {type: credit, value: 2F, of: [squad], requires: {at_war: true}}
    a: {god: {open: [spoils]}}
    c: {}
  orders: {a: [{cast: spoils}, {recruit: x}], b: [{cast: spoils, god: a}, {recruit: x}]}
  events: [{kind: ledger, who: a, granted: 0, spent: 2F 1J}, {kind: ledger, who: b, granted: 3F, spent: 1J}]
  state: {a.victory_points: null, b.victory_points: 1}

- name: a miracle that changes income is used with the next one
  rule: R3
  given:
    rules: {miracles: {alchemy: {domain: wealth, price: 1J, target: own-city, effects: [{type: convert, value: 2}]}}}
    a: {god: {open: [alchemy]}}
  orders: {a: [{cast: alchemy, city: alpha}]}
  then:
    - {orders: {a: {integration: {alpha: {from: 2F, to: 2T}}}}, pool: {a: 8F 10P 12T 10J}}
    - {orders: {a: {integration: {alpha: {from: 2F, to: 2T}}}}, errors: [order.no-power]}

- name: a miracle's light on a city works at once
  rule: R19
  given:
    rules: {miracles: {halo: {domain: light, price: 1J, target: own-city, effects: [{type: glow, value: 1, radius: 3}]}}}
    map: {glow: {B7: -2}}
    a: {god: {open: [halo]}}
  orders: {a: [{cast: halo, city: alpha}, {found: second, at: B7}]}
  state: {a.cities.second.at: B7}

- name: a repeated miracle prolongs its effect and does not double it
  rule: R34
  given:
    rules: {miracles: {blight: {domain: death, price: 1J, target: empires, effects: [{type: income, value: -2T, duration: 2}]}}}
    a: {god: {open: [blight]}}
    c: {}
  orders: {a: [{cast: blight, empire: b}, {cast: blight, empire: [b, c]}]}
  then:
    - {orders: {a: [{cast: blight, empire: b}]}, pool: {b: 10F 10P 8T 10J, c: 10F 10P 8T 10J}}
    - pool: {b: 11F 11P 8T 10J, c: 11F 11P 8T 10J}
    - pool: {b: 11F 11P 9T 11J, c: 11F 11P 11T 11J}

- name: a manual effect is announced before each turn that it lasts
  rule: R39
  given: {campaign: {turn: 2}}
  gm: {event: {options: {oath: {effects: [{type: manual, text: Keep the oath., duration: 2}]}}}}
  orders: {a: {choice: oath}}
  events: [{kind: manual, who: a}]
  then:
    - {events: [{kind: manual, who: a}], absent: [{kind: manual, who: b}]}
    - absent: [{kind: manual}]

- name: a vote in which nobody takes part ends in its default
  rule: R39 defaults-shown
  given: {campaign: {turn: 3}}
  gm: {event: {default: wait, options: {act: {}, wait: {}, flee: {}}}}
  events: [{kind: voted, option: wait}]
  absent: [{kind: roll, label: vote}]

- name: everything that is added for Epoch 2 waits for it
  rule: R17
  given:
    rules:
      annexes: {mill: {epoch: 2, price: 1T, effects: []}}
      doctrines: {thrift: {epoch: 2, price: 1P, effects: []}}
      equipment: {pike: {epoch: 2, slot: weapon, price: 1F, attack: 5}}
      miracles: {manna: {epoch: 2, domain: life, price: 1J, effects: [{type: grant, value: 1T}]}}
    a: {god: {open: [manna]}, designs: {pikes: {weapon: pike}}}
  orders: {a: [{cast: manna}, {build: mill, at: F7}, {adopt: thrift}, {recruit: x, design: pikes}]}
  errors: [order.locked, order.locked, order.locked, order.locked]

- name: Epoch 2 opens what was added for it, and has its own keys and clock
  rule: R17
  given:
    campaign: {epoch_ends: 1}
    map: {deposits: {E7: coal}}
    rules:
      annexes: {mill: {epoch: 2, price: 1T, effects: []}}
      doctrines: {thrift: {epoch: 2, price: 1P, effects: []}}
      equipment: {pike: {epoch: 2, slot: weapon, price: 1F, attack: 5}}
      deposits: {coal: {epoch: 2, effects: [{type: income, value: 3T}]}}
      miracles: {manna: {epoch: 2, domain: life, price: 1J, effects: [{type: grant, value: 1T}]}}
      technologies: {T10: {epoch: 2, price: 1T, group: steam, effects: []}, T11: {epoch: 2, price: 1T, group: steam, effects: []}}
    a: {god: {open: [manna]}, designs: {pikes: {weapon: pike}}}
  pool: {a: 9F 9P 9T 9J}
  then:
    - orders: {a: [{cast: manna}, {build: mill, at: F7}, {adopt: thrift}, {recruit: x, design: pikes}, {research: T11}]}
      pool: {a: 10F 10P 13T 10J}
      spent: {a: 3F 1P 2T 1J}
      state: {campaign.epoch: 2, campaign.epoch_ends: 4}

- name: a key that could change nothing is an error
  rule: R16
  given:
    rules:
      equipment: {drum: {slot: armour, price: 1T, effects: [{type: attack, value: 1, scope: everyone}]}}
      deposits: {gold: {effects: [{type: income, value: 1T, duration: 2}]}}
      miracles: {fury: {domain: war, price: 1J, target: squad, effects: [{type: attack, value: 1, duration: 2}]}}
  errors: [rules.idle-key, rules.idle-key, rules.idle-key]
