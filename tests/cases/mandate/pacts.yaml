# Pacts that a campaign's rules offer. Model-written.
- name: two empires agree on trade, for points each, until a war breaks it
  rule: R42
  given:
    c: {}
    rules: {pacts: {trade: {effects: [{type: income, value: 2T}]}}}
  orders: {a: [{propose: trade, empire: b}, {propose: trade, empire: c}], b: [{propose: trade, empire: a}]}
  state: {campaign.pacts: [{pact: trade, empires: [a, b]}]}
  events: [{kind: pact, item: trade, empire: a, other: b}]
  then:
    - orders: {b: [{declare-war: a}]}
      events:
        - {kind: earned, who: a, source: trade, amount: 2T}
        - {kind: earned, who: b, source: trade, amount: 2T}
        - {kind: pact-ended, cause: war}
      absent: [{kind: earned, who: c, source: trade}]
    - absent: [{kind: earned, source: trade}]
      state: {campaign.pacts: []}

- name: an offer stands for one turn, and either side may leave a pact
  rule: R42
  given:
    c: {}
    rules: {pacts: {trade: {effects: [{type: income, value: 2T}]}}}
  orders: {a: [{propose: trade, empire: b}]}
  then:
    - orders: {b: [{propose: trade, empire: a}]}
      state: {campaign.pacts: []}
    - orders: {a: [{propose: trade, empire: b}, {propose: trade, empire: b}], b: [{propose: trade, empire: a}]}
      state: {campaign.pacts: [{pact: trade, empires: [a, b]}]}
    - orders: {a: [{leave: trade, empire: b}], b: [{leave: trade, empire: a}]}
      events: [{kind: pact-ended, cause: left}]
      state: {campaign.pacts: []}

- name: no pact is made with an enemy or with oneself, and none is left that does not stand
  rule: R42
  given: {war: true, rules: {pacts: {trade: {}}}}
  orders: {a: [{propose: trade, empire: b}, {propose: trade, empire: a}, {leave: trade, empire: b}]}
  errors: [order.no-partner, order.no-partner, order.no-pact]

- name: a truce bars war for its term, cannot be left, and may be renewed on its last turn
  rule: R42
  given: {rules: {pacts: {truce: {peace: true, duration: 2}}}}
  orders: {a: [{propose: truce, empire: b}], b: [{propose: truce, empire: a}]}
  then:
    - orders: {a: [{declare-war: b}, {leave: truce, empire: b}, {propose: truce, empire: b}]}
      flags: {skip_invalid: true}
      events: [{code: order.forbidden}, {code: order.fixed-term}, {code: order.has-pact}]
    - orders: {a: [{propose: truce, empire: b}], b: [{propose: truce, empire: a}]}
      state: {campaign.pacts: [{pact: truce, empires: [a, b], until: 5}]}
    - {}
    - events: [{kind: pact-ended, cause: time}]

- name: a limit on pacts holds for those made in one turn
  rule: R42
  given: {c: {}, rules: {pacts: {marriage: {requires: {has: {count: marriage, at_most: 0}}}}}}
  orders:
    a: [{propose: marriage, empire: b}, {propose: marriage, empire: c}]
    b: [{propose: marriage, empire: a}]
    c: [{propose: marriage, empire: a}]
  state: {campaign.pacts: [{pact: marriage, empires: [a, b]}]}

- name: a pact gives by the partner's counts, and acts once when it is made
  rule: R42
  given:
    a: {cities: {second: {at: E10}}}
    rules:
      pacts:
        caravans: {effects: [{type: income, value: 1T, for_each: cities, affects: partner}, {type: victory-points, value: 1}]}
  orders: {a: [{propose: caravans, empire: b}], b: [{propose: caravans, empire: a}]}
  then:
    - events: [{kind: earned, who: a, source: caravans, amount: 1T}, {kind: earned, who: b, source: caravans, amount: 2T}]
      state: {a.victory_points: 1, b.victory_points: 1}

- name: an ally's garrison defends a city, with the city's own Defence
  rule: R42
  given:
    rich: true
    campaign: {wars: [[a, b]], pacts: [{pact: league, empires: [b, c]}, {pact: trade, empires: [a, c]}]}
    a: {city: {size: 6}}
    b: {city: {annexes: {K7: walls}}}
    c: {cities: {near: {at: P7}}}
    map: {owners: {P7: c}}
    rules:
      annexes: {walls: {price: 1T, effects: [{type: defence, value: 5, requires: {role: city-defender}}]}}
      sizes: {1: {defence: 1}}
      pacts:
        trade: {}
        league: {effects: [{type: guard, requires: {duty: garrison}}, {type: unlock, of: cede}]}
      actions:
        cede: {locked: true, target: hex, partner: league, requires: {land: own, empty: true}, effects: [{type: add, of: land, affects: partner}]}
  orders: {a: [{recruit: x, design: m, attack: L7}], c: [{recruit: y, city: near, duty: garrison}]}
  rolls: {a.x/c.y/1: lose}
  figures: {c.y: [0/6]}
  state: {b.cities.beta.size: 1}

- name: an ally's squad on another duty does not
  rule: R42
  given:
    rich: true
    campaign: {wars: [[a, b]], pacts: [{pact: league, empires: [b, c]}, {pact: trade, empires: [a, c]}]}
    a: {city: {size: 6}}
    b: {city: {annexes: {K7: walls}}}
    c: {cities: {near: {at: P7}}}
    map: {owners: {P7: c}}
    rules:
      annexes: {walls: {price: 1T, effects: [{type: defence, value: 5, requires: {role: city-defender}}]}}
      sizes: {1: {defence: 1}}
      pacts:
        trade: {}
        league: {effects: [{type: guard, requires: {duty: garrison}}, {type: unlock, of: cede}]}
      actions:
        cede: {locked: true, target: hex, partner: league, requires: {land: own, empty: true}, effects: [{type: add, of: land, affects: partner}]}
  orders: {a: [{recruit: x, design: m, attack: L7}], c: [{recruit: y, city: near, duty: patrol}]}
  events: [{kind: stormed}]
  absent: [{kind: fight}]

- name: land is ceded to an ally
  rule: R42
  given:
    rich: true
    campaign: {wars: [[a, b]], pacts: [{pact: league, empires: [b, c]}, {pact: trade, empires: [a, c]}]}
    a: {city: {size: 6}}
    b: {city: {annexes: {K7: walls}}}
    c: {cities: {near: {at: P7}}}
    map: {owners: {P7: c}}
    rules:
      annexes: {walls: {price: 1T, effects: [{type: defence, value: 5, requires: {role: city-defender}}]}}
      sizes: {1: {defence: 1}}
      pacts:
        trade: {}
        league: {effects: [{type: guard, requires: {duty: garrison}}, {type: unlock, of: cede}]}
      actions:
        cede: {locked: true, target: hex, partner: league, requires: {land: own, empty: true}, effects: [{type: add, of: land, affects: partner}]}
  orders: {b: [{use: cede, at: O7, empire: c}]}
  owners: {O7: c}

- name: land is ceded only under the pact that allows it
  rule: R42
  given:
    rich: true
    campaign: {wars: [[a, b]], pacts: [{pact: league, empires: [b, c]}, {pact: trade, empires: [a, c]}]}
    a: {city: {size: 6}}
    b: {city: {annexes: {K7: walls}}}
    c: {cities: {near: {at: P7}}}
    map: {owners: {P7: c}}
    rules:
      annexes: {walls: {price: 1T, effects: [{type: defence, value: 5, requires: {role: city-defender}}]}}
      sizes: {1: {defence: 1}}
      pacts:
        trade: {}
        league: {effects: [{type: guard, requires: {duty: garrison}}, {type: unlock, of: cede}]}
      actions:
        cede: {locked: true, target: hex, partner: league, requires: {land: own, empty: true}, effects: [{type: add, of: land, affects: partner}]}
  orders: {a: [{use: cede, at: H7, empire: c}], c: [{use: cede, at: T4, empire: a}]}
  errors: [order.locked, order.no-pact]
