# Options for an empire, a city or a squad, and slots that only some things may fill. Model-written.
- name: an empire picks a philosophy, and may change it for a price once in three turns
  rule: R42
  given:
    rules:
      options:
        stoics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2F}]}
        sceptics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2P}]}
        mystics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2J}]}
  orders: {a: [{choose: stoics}]}
  spent: {a: 0}
  state: {a.options: [{option: stoics, since: 1}]}
  then:
    - events: [{kind: earned, who: a, source: stoics, amount: 2F}]
    - orders: {a: [{choose: mystics}]}
      flags: {skip_invalid: true}
      events: [{kind: skipped, code: order.too-soon}]
    - orders: {a: [{choose: mystics}]}
      spent: {a: 4P}
      events: [{kind: bought, replaced: stoics}]
    - events: [{kind: earned, who: a, source: mystics, amount: 2J}]
      absent: [{kind: earned, source: stoics}]

- name: an option is not taken twice, nor changed on the turn that it is taken
  rule: R42
  given:
    rules:
      options:
        stoics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2F}]}
        sceptics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2P}]}
        mystics: {group: school, switch_price: 4P, cooldown: 3, effects: [{type: income, value: 2J}]}
  orders: {a: [{choose: stoics}, {choose: stoics}], b: [{choose: stoics}, {choose: mystics}]}
  errors: [order.has-option, order.too-soon]

- name: a philosopher is hired into one city, and serves only that one
  rule: R42
  given:
    a: {cities: {second: {at: E10}}}
    rules:
      options:
        philosopher:
          target: own-city
          price: 3P
          requires: {has: {count: philosopher, at_most: 0}}
          effects: [{type: growth, value: 1}]
  orders: {a: [{choose: philosopher, city: second}]}
  spent: {a: 3P}
  then: [{state: {a.cities.alpha.size: 3, a.cities.second.size: 4}}]

- name: an option can be made unique
  rule: R42
  given:
    a: {cities: {second: {at: E10}}}
    rules:
      options:
        philosopher:
          target: own-city
          price: 3P
          requires: {has: {count: philosopher, at_most: 0}}
          effects: [{type: growth, value: 1}]
  orders: {a: [{choose: philosopher, city: second}, {choose: philosopher, city: alpha}]}
  errors: [order.unmet]

- name: a city's option goes with the city
  rule: R42
  given:
    war: true
    rich: true
    a: {city: {size: 6}}
    b: {options: [{option: philosopher, city: beta}]}
    rules: {options: {philosopher: {target: own-city, effects: [{type: growth, value: 1}]}}}
  orders: {a: [{recruit: x, design: m, attack: L7}]}
  state: {b.cities: {}, b.options: []}

- name: each of three tactics beats one other
  rule: R42
  given:
    war: true
    rich: true
    rules:
      options:
        wedge: {group: tactic, target: own-squad, effects: [{type: attack, value: 2, requires: {foe_option: line}}]}
        line: {group: tactic, target: own-squad, effects: [{type: attack, value: 2, requires: {foe_option: swarm}}]}
        swarm: {group: tactic, target: own-squad, effects: [{type: attack, value: 2, requires: {foe_option: wedge}}]}
  orders:
    a: [{recruit: x, design: m, attack: I7}, {choose: wedge, squad: x}]
    b: [{recruit: y, design: m, duty: patrol}, {choose: line, squad: y}]
  rolls: {a.x/b.y/1: win}
  figures: {a.x: [4/0], b.y: [2/0]}
  state: {a.options: [], b.options: []}

- name: a kept squad keeps its option
  rule: R42
  given:
    war: true
    rich: true
    rules: {options: {drill: {target: own-squad, effects: [{type: lasting-squads}, {type: attack, value: 1}]}}}
  orders: {a: [{recruit: x, design: m}, {choose: drill, squad: x}]}
  then:
    - orders: {a: [{command: x, attack: I7}], b: [{recruit: y, duty: patrol}]}
      rolls: {a.x/b.y/1: win}
      figures: {a.x: [3/0]}

- name: another effect may ask for an option
  rule: R42
  given:
    a: {technologies: [F4], cities: {second: {at: E10}}}
    rules:
      options: {haven: {target: own-city, effects: []}}
      technologies: {F4: {effects: [{type: growth, value: 1, requires: {option: haven}}]}}
  orders: {a: [{choose: haven, city: alpha}]}
  then: [{state: {a.cities.alpha.size: 4, a.cities.second.size: 3}}]

- name: the options of a group are for one kind of holder
  rule: R42
  given: {rules: {options: {one: {group: g, effects: []}, two: {group: g, target: own-city, effects: []}}}}
  errors: [rules.mixed-group, rules.mixed-group]

- name: a city has a slot for each two sizes, for a market or walls
  rule: R42
  given:
    rich: true
    a: {technologies: [T5], city: {size: 5}}
    rules:
      annexes: {bazaar: {price: 1T}, walls: {price: 1T}}
      technologies:
        T5: {effects: [{type: annex-slots, value: 1, of: [bazaar, walls], for_each: {count: population, in_city: true, every: 2}}]}
  orders: {a: [{build: bazaar, at: E7}, {build: walls, at: E7}]}
  state: {a.cities.alpha.inner_annexes: [bazaar, walls]}

- name: those slots take nothing else, and no more than there are
  rule: R42
  given:
    rich: true
    a: {technologies: [T5], city: {size: 5}}
    rules:
      annexes: {bazaar: {price: 1T}, walls: {price: 1T}}
      technologies:
        T5: {effects: [{type: annex-slots, value: 1, of: [bazaar, walls], for_each: {count: population, in_city: true, every: 2}}]}
  orders: {a: [{build: camp, at: E7}, {build: bazaar, at: E7}, {build: walls, at: E7}, {build: walls, at: E7}]}
  errors: [order.no-inner-slot, order.no-inner-slot]

- name: what fits a narrow slot leaves the open one free
  rule: R42
  given:
    rich: true
    a: {technologies: [T5]}
    rules: {technologies: {T5: {effects: [{type: annex-slots, value: 1}, {type: annex-slots, value: 1, of: forge}]}}}
  orders: {a: [{build: forge, at: E7}, {build: camp, at: E7}]}
  state: {a.cities.alpha.inner_annexes: [forge, camp]}

- name: a squad has a slot for a mount and one for a banner
  rule: R42
  given:
    rich: true
    a: {technologies: [F4]}
    rules:
      equipment:
        horse: {slot: gear, price: 1F, attack: 1}
        camel: {slot: gear, price: 1F, defence: 1}
        banner: {slot: gear, price: 1F, defence: 2}
      technologies:
        F4: {effects: [{type: gear-slots, value: 1, of: [horse, camel]}, {type: gear-slots, value: 1, of: banner}]}
  orders: {a: {designs: {riders: {gear: [horse, banner]}}, orders: [{recruit: x, design: riders}]}}
  events: [{kind: mustered, figures: +1/+2}]

- name: a second mount does not fit the banner's slot
  rule: R42
  given:
    rich: true
    a: {technologies: [F4]}
    rules:
      equipment:
        horse: {slot: gear, price: 1F, attack: 1}
        camel: {slot: gear, price: 1F, defence: 1}
        banner: {slot: gear, price: 1F, defence: 2}
      technologies:
        F4: {effects: [{type: gear-slots, value: 1, of: [horse, camel]}, {type: gear-slots, value: 1, of: banner}]}
  orders: {a: {designs: {riders: {gear: [horse, camel]}}, orders: [{recruit: x, design: riders}]}}
  errors: [order.no-slot]
