- name: every doctrine has the rulebook's price
  rule: L92 L130
  given: {rich: true}
  orders:
    a: [{adopt: encapsulation}, {adopt: materialism}, {adopt: noocracy}, {adopt: hierarchy}, {adopt: will}]
    b: [{adopt: purity}, {adopt: dispersion}, {adopt: might}, {adopt: integration}, {adopt: equilibrium}]
  spent: {a: 8F 11P 12T 8J, b: 12F 11P 13T 15J}

- name: the old doctrine works out the turn on which it is replaced
  rule: L90 might
  given: {a: {city: {doctrines: [might]}}}
  orders: {a: [{adopt: noocracy}, {recruit: x, duty: patrol}]}
  spent: {a: 3P 1T 2J}
  state: {a.cities.alpha.doctrines: [noocracy]}

- name: encapsulation lifts glow for its owner alone
  rule: encapsulation R19
  given:
    war: true
    map: {glow: {E7+1: -2}}
    a: {city: {size: 3, doctrines: [encapsulation]}}
    b: {city: {size: 2}}
  pool: {a: 9F 9P 9T 9J}
  then: [{orders: {b: [{recruit: x, design: m, attack: E7}]}, events: [{kind: stormed}]}]

- name: enemies still pay 2 to enter an encapsulated hex
  rule: encapsulation
  given: {war: true, map: {glow: {E7+1: -2}}, a: {city: {doctrines: [encapsulation]}}, b: {city: {size: 2}}}
  orders: {b: [{recruit: x, design: m, attack: E7}]}
  errors: [order.too-far]

- name: encapsulation does not lower +1, nor raise 0
  rule: encapsulation
  given: {map: {glow: {E7: 1}}, a: {city: {doctrines: [encapsulation]}}, b: {city: {doctrines: [encapsulation]}}}
  pool: {a: 10F 10P 10T 10J, b: 9F 9P 9T 9J}

- name: materialism pays for its own annexes, and reaches further
  rule: materialism
  given: {a: {city: {doctrines: [materialism]}, cities: {second: {at: B7}}}}
  orders: {a: [{build: forge, at: C7}, {build: forge, at: F7}, {recruit: x, city: alpha, duty: patrol}]}
  events:
    - {kind: bought, paid: 1F 3T}
    - {kind: bought, paid: 1F 2T}
    - {kind: mustered, reach: 9}

- name: materialism pays for any extractor
  rule: materialism
  given: {a: {city: {doctrines: [materialism]}}}
  orders: {a: [{build: extractor, at: B7}]}
  spent: {a: 1F 2T}
  warnings: [order.no-deposit]

- name: noocracy pays for research alone
  rule: noocracy R11
  given: {a: {city: {doctrines: [noocracy]}}}
  orders: {a: [{build: library, at: F7}, {research: F2}]}
  events: [{kind: bought, paid: 2P 1T 1J}, {kind: bought, paid: 5F 1J, credits: [[noocracy, 2]]}]

- name: a credit can be kept for a later order, and never carries over
  rule: noocracy
  given: {rich: true, a: {city: {doctrines: [noocracy]}}}
  orders: {a: [{research: F2, credit: 0}, {research: F1, credit: 1}]}
  events: [{kind: bought, paid: 7F 1J}, {kind: bought, paid: 5F 1T 1J}]
  warnings: [order.unspent-credit]
  then: [{orders: {a: [{research: P1}]}, spent: {a: 5P 1J}}]

- name: two hierarchies give the capital 2 and leave Might costing 2
  rule: hierarchy
  given: {a: {cities: {second: {at: B7, doctrines: [hierarchy]}, third: {at: H7, doctrines: [hierarchy]}}}}
  orders: {a: {any: 2J, orders: [{adopt: might, city: alpha}]}}
  spent: {a: 1T 1J}
  events: [{kind: yield, at: E7, amount: 1F 1P 1T 3J}]

- name: will grows 1 to 4 and 3 to 6
  rule: will
  given: {campaign: {turn: 4}, a: {city: {doctrines: [will]}}, b: {city: {size: 3, doctrines: [will]}}}
  state: {a.cities.alpha.size: 4, b.cities.beta.size: 6}

- name: from 4, 5 or 6 will passes on exactly 1
  rule: will
  given:
    campaign: {turn: 4}
    a: {city: {size: 4, doctrines: [will]}, cities: {second: {at: B7}}}
    b: {city: {size: 6, doctrines: [will]}, cities: {second: {at: O7}}}
  orders: {a: {will: {alpha: second}}, b: {will: {beta: second}}}
  state: {a.cities.alpha.size: 6, a.cities.second.size: 4, b.cities.second.size: 4}

- name: will passes nothing from 3, nor beyond reach
  rule: will
  given:
    campaign: {turn: 4}
    map: {owners: {AD1: b}}
    a: {city: {size: 3, doctrines: [will]}, cities: {second: {at: B7}}}
    b: {city: {size: 6, doctrines: [will]}, cities: {second: {at: AD1}}}
  orders: {a: {will: {alpha: second}}, b: {will: {beta: second}}}
  errors: [order.no-spare, order.too-far]

- name: purity turns all but the deposit into J, when asked
  rule: purity
  given: {map: {deposits: {F7: copper}}, a: {city: {size: 3, doctrines: [purity], annexes: {F7: camp}}}, b: {city: {doctrines: [purity]}}}
  orders: {a: {purity: alpha}}
  pool: {a: 9F 8P 8T 19J, b: 9F 9P 9T 10J}

- name: two dispersions on a neutral deposit give nothing
  rule: dispersion
  given:
    map: {deposits: {I5: mirite}, owners: {H7: a}}
    a: {cities: {west: {at: H7, doctrines: [dispersion]}}}
    b: {cities: {east: {at: J4, doctrines: [dispersion]}}}
  orders: {a: {dispersion: {west: I5}}, b: {dispersion: {east: I5}}}
  pool: {a: 10F 10P 10T 10J, b: 10F 10P 10T 10J}
  events: [{kind: no-dispersion, code: order.shared-deposit}]

- name: dispersion takes a foreign deposit until its owner claims it
  rule: dispersion
  given:
    map: {deposits: {J7: mirite, G7: copper}}
    a: {cities: {west: {at: H7, doctrines: [dispersion]}}}
    b: {city: {doctrines: [dispersion]}}
  orders: {a: {dispersion: {west: [J7, G7]}}}
  pool: {a: 11F 12P 10T 10J}
  warnings: [order.idle-dispersion]
  then:
    - {orders: {b: {dispersion: {beta: J7}}}, pool: {a: 13F 12P 12T 12J, b: 10F 12P 10T 10J}}

- name: dispersion takes two unworked deposits within 3
  rule: dispersion
  given:
    map: {deposits: {F7: copper, P7: copper, T4: copper, T5: copper, T2: copper}}
    a: {city: {doctrines: [dispersion], annexes: {F7: camp}}}
    b: {city: {doctrines: [dispersion]}}
    c: {city: {doctrines: [dispersion]}}
    d: {city: {doctrines: [dispersion]}}
  orders:
    a: {dispersion: {alpha: F7}}
    b: {dispersion: {beta: P7}}
    c: {dispersion: {gamma: [T2, T4, T5]}}
    d: {dispersion: {delta: T10}}
  errors: [order.worked, order.outside-radius, order.too-many-deposits, order.no-deposit]

- name: with might two 4F squads cost 6F, and other cities' get nothing
  rule: might
  given: {rich: true, a: {city: {doctrines: [might]}, cities: {second: {at: B7}}}}
  orders:
    a:
      - {recruit: z, design: ml, city: second}
      - {recruit: x, design: ml, city: alpha}
      - {recruit: y, design: ml, city: alpha}
  events: [{kind: bought, paid: 4F}, {kind: bought, paid: 2F}, {kind: bought, paid: 4F}]
  warnings: [order.idle-squad]

- name: integration converts what the city makes
  rule: integration
  given: {a: {city: {size: 3, doctrines: [integration]}}}
  orders: {a: {integration: {alpha: {from: 2F 2P, to: 4J}}}}
  pool: {a: 8F 8P 10T 14J}

- name: integration cannot convert the rest of the empire's points, nor more than 4
  rule: integration
  given: {a: {city: {size: 3, doctrines: [integration]}}, b: {city: {size: 3, doctrines: [integration]}}}
  orders: {a: {integration: {alpha: {from: 3F, to: 3J}}}, b: {integration: {beta: {from: 2F 2P 1T, to: 5J}}}}
  errors: [order.not-made, order.bad-conversion]

- name: equilibrium copies Will at once, or else gives 1J
  rule: equilibrium
  given: {campaign: {turn: 4}, a: {city: {doctrines: [equilibrium]}}, b: {city: {doctrines: [equilibrium]}}}
  orders: {a: {equilibrium: {alpha: will}}}
  state: {a.cities.alpha.size: 4, a.cities.alpha.doctrines: [equilibrium]}
  pool: {a: 11F 10P 10T 10J, b: 10F 10P 10T 11J}

- name: equilibrium copies neither Purity nor Integration
  rule: equilibrium
  given: {a: {city: {doctrines: [equilibrium]}}, b: {city: {doctrines: [equilibrium]}}, c: {}}
  orders: {a: {equilibrium: {alpha: purity}}, b: {equilibrium: {beta: integration}}, c: {equilibrium: {gamma: will}}}
  errors: [order.too-dear, order.too-dear, order.no-power]

- name: equilibrium copies each of the seven cheaper doctrines
  rule: equilibrium
  given:
    a: {city: {doctrines: [equilibrium]}, cities: {two: {at: B7, doctrines: [equilibrium]}, three: {at: H7, doctrines: [equilibrium]}}}
    b: {city: {doctrines: [equilibrium]}, cities: {two: {at: O7, doctrines: [equilibrium]}}}
    c: {city: {doctrines: [equilibrium]}, cities: {two: {at: W3, doctrines: [equilibrium]}}}
    d: {city: {doctrines: [equilibrium]}}
  orders:
    a: {equilibrium: {alpha: encapsulation, two: materialism, three: noocracy}}
    b: {equilibrium: {beta: hierarchy, two: will}}
    c: {equilibrium: {gamma: dispersion, two: might}, orders: [{recruit: x, city: two, duty: patrol}]}
  pool: {a: 11F 11P 11T 11J, b: 11F 10P 10T 10J, d: 9F 9P 9T 10J}
  spent: {c: 0}

- name: a second will cannot give to a city that the first has filled
  rule: will
  given:
    campaign: {turn: 4}
    a: {city: {size: 3}, cities: {west: {at: B7, size: 6, doctrines: [will]}, east: {at: H7, size: 6, doctrines: [will]}}}
  orders: {a: {will: {west: alpha, east: alpha}}}
  errors: [order.cannot-grow]

- name: a doctrine's project takes a slot that was gained meanwhile
  rule: imperial-efficiency R5
  given: {a: {city: {doctrines: [might]}}}
  orders: {a: [{adopt: will, pay: 2F 2P 2J}]}
  then:
    - gm: {rulings: [{points: 2J, empire: a, reason: means}]}
      orders: {a: [{cast: imperial-efficiency, city: alpha}, {adopt: will}]}
      state: {a.cities.alpha.doctrines: [might, will]}

- name: without a new slot a doctrine's project replaces the old one
  rule: L90 R5
  given: {a: {city: {doctrines: [might]}}}
  orders: {a: [{adopt: will, pay: 2F 2P 2J}]}
  then: [{orders: {a: [{adopt: will}]}, state: {a.cities.alpha.doctrines: [will]}}]
