# Actions that a campaign's rules offer, and events whose options take a target. Model-written.
- name: an action buys a bare hex across the border, with no war
  rule: R42
  given:
    rich: true
    a: {technologies: [P1]}
    b: {structures: {I6: extractor}}
    rules:
      actions:
        bribe:
          price: 4P
          needs: P1
          target: hex
          requires: {land: foreign, border: true, empty: true}
          effects: [{type: add, of: land}]
  orders: {a: [{use: bribe, at: I7}]}
  spent: {a: 4P}
  owners: {I7: a, J7: b}
  state: {campaign.wars: [], a.god.faith: 0}
  events: [{kind: bought, who: a, order: {verb: use, what: bribe, at: I7}, paid: 4P}]

- name: an action is used once a turn unless the rules say otherwise
  rule: R42
  given:
    rich: true
    a: {technologies: [P1]}
    b: {structures: {I6: extractor}}
    rules:
      actions:
        bribe:
          price: 4P
          needs: P1
          target: hex
          requires: {land: foreign, border: true, empty: true}
          effects: [{type: add, of: land}]
  orders: {a: [{use: bribe, at: I7}, {use: bribe, at: I7}]}
  errors: [order.used-up]

- name: an action's target must meet its requirements, and its user must have its technology
  rule: R42
  given:
    rich: true
    a: {technologies: [P1]}
    b: {structures: {I6: extractor}}
    rules:
      actions:
        bribe:
          price: 4P
          needs: P1
          target: hex
          requires: {land: foreign, border: true, empty: true}
          effects: [{type: add, of: land}]
  orders: {a: [{use: bribe, at: J7}, {use: bribe, at: I6}, {use: bribe, at: H7}], b: [{use: bribe, at: H7}]}
  errors: [order.unmet, order.unmet, order.unmet, order.needs-technology]

- name: of two empires that take one hex by actions, the first in initiative keeps it
  rule: R42
  given: {rules: {actions: {settle: {target: hex, requires: {land: neutral}, effects: [{type: add, of: land}]}}}}
  orders: {a: [{use: settle, at: T7}], b: [{use: settle, at: T7}]}
  initiative: [b, a]
  owners: {T7: b}
  events: [{kind: deed, who: b}, {kind: no-deed, who: a}]

- name: an action with a cooldown waits, and one for once never comes again
  rule: R42
  given:
    rules:
      actions:
        feast: {cooldown: 2, effects: [{type: victory-points, value: 1}]}
        crown: {once: true, effects: [{type: victory-points, value: 10}]}
  orders: {a: [{use: feast}, {use: crown}]}
  state: {a.used: {feast: 1, crown: 1}}
  then:
    - orders: {a: [{use: feast}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.too-soon}]
    - orders: {a: [{use: feast}, {use: crown}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.only-once}]
      state: {a.victory_points: 12}

- name: a miracle takes an action's limits
  rule: R42
  given: {rich: true, rules: {miracles: {body-and-soul: {times: 1}}}}
  orders: {a: [{cast: body-and-soul}, {cast: body-and-soul}]}
  errors: [order.used-up]

- name: an action's points come at once, in the Forces that the player names
  rule: R42
  given: {rules: {actions: {barter: {price: 3T, times: 2, effects: [{type: grant, value: 2 any}]}}}}
  orders: {a: [{use: barter, gain: 2J}, {use: barter, gain: 1F 1P}]}
  spent: {a: 6T}
  events: [{kind: granted, amount: 2J}, {kind: granted, amount: 1F 1P}]

- name: an Edict does not shut out an action, and a price effect may name one
  rule: R42
  given:
    rich: true
    a: {technologies: [F4]}
    b: {city: {size: 3}}
    rules:
      technologies: {F4: {effects: [{type: price, of: poison, value: -1T}]}}
      actions: {poison: {price: 3T, target: city, effects: [{type: size, value: -1}]}}
  orders: {a: [{use: poison, city: b/beta}], b: [{cast: edict-of-eternity, city: beta}]}
  spent: {a: 2T}
  state: {b.cities.beta.size: 2}

- name: an action strengthens a squad for the turn
  rule: R42
  given:
    war: true
    rich: true
    rules: {actions: {rouse: {price: 1P, target: own-squad, effects: [{type: attack, value: 3}]}}}
  orders: {a: [{use: rouse, squad: x}, {recruit: x, design: m, attack: I7}], b: [{recruit: y, duty: patrol}]}
  rolls: {a.x/b.y/1: win}
  figures: {a.x: [5/0]}

- name: an action gives the thing that the player picks
  rule: R42
  given:
    rules: {actions: {endow: {target: own-city, choices: [camp, forge], effects: [{type: add, of: chosen}]}}}
  orders: {a: [{use: endow, city: alpha, item: forge}]}
  events: [{kind: deed, effect: {of: [forge]}}]

- name: a thing that an action does not offer is refused
  rule: R42
  given:
    rules: {actions: {endow: {target: own-city, choices: [camp, forge], effects: [{type: add, of: chosen}]}}}
  orders: {a: [{use: endow, city: alpha, item: temple}, {use: endow, city: alpha}]}
  errors: [file.bad-choice, order.cast-needs]

- name: the words for what an order names mean nothing where it names no such thing
  rule: R42
  given: {rules: {actions: {odd: {effects: [{type: faith, value: 1, affects: partner}]}}}}
  errors: [file.bad-choice]

- name: an event's option falls on the neighbour whom the player names
  rule: R42
  given: {c: {}}
  gm:
    event:
      name: Envoys
      options:
        gift:
          target: empire
          partner: neighbours
          effects: [{type: grant, value: 3T}, {type: victory-points, value: 1, affects: caster}]
        keep: {effects: [{type: grant, value: 1T}]}
  orders: {a: {choice: gift, target: b}, b: {choice: keep}}
  state: {a.windfall: null, a.victory_points: 1, b.windfall: 4T}
  events: [{kind: aimed, who: a, empires: [b]}]

- name: an event's target must be given, must fit, and must be wanted
  rule: R42
  given: {c: {}}
  gm:
    event:
      name: Envoys
      options:
        gift:
          target: empire
          partner: neighbours
          effects: [{type: grant, value: 3T}, {type: victory-points, value: 1, affects: caster}]
        keep: {effects: [{type: grant, value: 1T}]}
  orders: {a: {choice: gift, target: c}, b: {choice: gift}, c: {choice: keep, target: a}}
  errors: [order.no-partner, order.which-target, order.no-target]

- name: an event's option falls on a city or a hex
  rule: R42
  gm:
    event:
      options:
        fair: {target: own-city, effects: [{type: growth, value: 1, duration: 1}]}
        vein: {target: hex, requires: {land: own}, effects: [{type: add, of: copper}]}
  orders: {a: {choice: fair, target: alpha}, b: {choice: vein, target: J7}}
  events: [{kind: deed, who: b, hexes: [J7]}]
  then: [{state: {a.cities.alpha.size: 4, b.cities.beta.size: 3}}]

- name: nobody names a target in a vote
  rule: R42
  gm: {event: {kind: global, options: {gift: {target: empire, effects: [{type: grant, value: 3T}]}}}}
  errors: [rules.unnamed-target]

- name: a price in any Forces is paid as the player says, or from the fullest
  rule: R42
  given:
    a: {windfall: 20J}
    rules: {actions: {feast: {price: 1F 2 any, effects: [{type: victory-points, value: 1}]}}}
  orders: {a: [{use: feast}], b: [{use: feast, pay: 1F 1P 1T}]}
  spent: {a: 1F 2J, b: 1F 1P 1T}

- name: such a payment must be the whole price
  rule: R42
  given:
    a: {windfall: 20J}
    rules: {actions: {feast: {price: 1F 2 any, effects: [{type: victory-points, value: 1}]}}}
  orders: {a: [{use: feast, pay: 3J}], b: [{use: feast, pay: 1F}]}
  errors: [order.other-price, order.other-price]
