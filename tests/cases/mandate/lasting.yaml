# Effects that last for a time on a chosen place. Model-written.
- name: an own hex has the deposit that the player picks, for three turns
  rule: R42
  given:
    a: {structures: {G7: extractor}}
    rules:
      deposits: {salt: {effects: [{type: income, value: 7T}]}}
      actions:
        dowse:
          price: 5J
          target: hex
          requires: {land: own}
          choices: [salt, copper]
          effects: [{type: add, of: chosen, duration: 3}]
  gm: {rulings: [{empire: a, reason: Funds, effects: [{type: income, value: 5J, duration: 1}]}]}
  orders: {a: [{use: dowse, at: G7, item: salt}]}
  spent: {a: 5J}
  state: {campaign.loans: [{item: salt, at: G7, until: 4}]}
  then:
    - events: [{kind: yield, at: G7, amount: 7T}]
    - events: [{kind: yield, at: G7, amount: 7T}]
    - events: [{kind: yield, at: G7, amount: 7T}, {kind: expired, who: a, item: salt, at: G7}]
      state: {campaign.loans: []}
    - absent: [{kind: yield, at: G7}]

- name: a structure stands for a time
  rule: R42
  gm: {rulings: [{empire: a, reason: A loan, effects: [{type: add, of: extractor, at: G7, duration: 2}]}]}
  state: {a.structures: {G7: extractor}}
  then: [{state: {a.structures: {}, campaign.loans: []}}]

- name: only what can be taken back is given for a time
  rule: R42
  given: {rules: {actions: {lend: {choices: [copper, T1], effects: [{type: add, of: chosen, duration: 2}]}}}}
  errors: [rules.not-for-a-time]

- name: the largest city does not grow next turn
  rule: R42
  given: {a: {city: {size: 2}, cities: {second: {at: E10}}}}
  gm: {event: {options: {plague: {effects: [{type: growth, value: -100, per: largest-city, duration: 1}]}}}}
  orders: {a: {choice: plague}}
  events: [{kind: deed, who: a, hexes: [E7]}]
  then:
    - state: {a.cities.alpha.size: 2, a.cities.second.size: 3, a.effects: []}
    - state: {a.cities.alpha.size: 4, a.cities.second.size: 5}

- name: an action's effect lasts in a city of its target, drawn by lot
  rule: R42
  given:
    b: {cities: {second: {at: L10}}}
    rules: {actions: {unrest: {target: empire, effects: [{type: growth, value: -1, per: city, random: 1, duration: 1}]}}}
  orders: {a: [{use: unrest, empire: b}]}
  rolls: {lot/b/1: [L10]}
  then: [{state: {b.cities.beta.size: 3, b.cities.second.size: 2}}]

- name: the glow of all neutral hexes is lower for two turns
  rule: R42
  gm:
    event:
      name: Dusk
      kind: global
      options: {dusk: {effects: [{type: shift-glow, value: -1, per: hex, requires: {land: neutral}, duration: 2}]}}
  state: {campaign.glow_spells.0.value: -1, campaign.glow_spells.0.hexes.0: A1, campaign.glow_spells.0.until: 4}
  glow: {all: 0}
  then:
    - state: {campaign.glow_spells.0.value: -1}
    - state: {campaign.glow_spells: []}

- name: glow that is shifted for a time counts for just so many incomes
  rule: R42
  gm: {event: {options: {dusk: {effects: [{type: shift-glow, value: -1, per: capital, duration: 2}]}}}}
  orders: {a: {choice: dusk}}
  then:
    - events: [{kind: yield, at: E7, glow: -1}]
    - events: [{kind: yield, at: E7, glow: -1}]
    - events: [{kind: yield, at: E7, glow: 0}]

- name: an action's effect lasts around the hex that the player names
  rule: R42
  given:
    war: true
    rich: true
    rules: {actions: {entrench: {target: hex, effects: [{type: defence, value: 2, within: 0, duration: 2}]}}}
  orders: {b: [{use: entrench, at: I7}]}
  then:
    - orders: {a: [{recruit: x, design: m, attack: I7}], b: [{recruit: y, duty: patrol}]}
      rolls: {a.x/b.y/1: lose}
      figures: {b.y: [0/2]}
      state: {b.effects: []}

- name: miracles give double Faith for two turns
  rule: R42
  given: {rules: {miracles: {body-and-soul: {price: 1J}}}}
  gm: {event: {kind: global, options: {zeal: {effects: [{type: number, of: faith_per_point, value: 1, duration: 2}]}}}}
  then:
    - {orders: {a: [{cast: body-and-soul}]}, state: {a.god.faith: 2}}
    - {orders: {b: [{cast: body-and-soul, god: a}]}, state: {a.god.faith: 4}}
    - {orders: {a: [{cast: body-and-soul}]}, state: {a.god.faith: 5}}
