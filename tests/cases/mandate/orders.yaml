- name: spare P covers what research lacks, after the other orders
  rule: R11 L138
  given: {rules: {numbers: {base_income: 8F 12P 8T 1J}}}
  orders: {a: [{build: temple, at: F7}, {research: P1}, {build: forge, at: D7}]}
  spent: {a: 1F 9P 4T 2J}
  state: {a.technologies: [P1]}
  events: [{kind: bought, paid: 8P, stood_in: 1J}]

- name: P that a later order needs is not spare
  rule: R11
  given: {rules: {numbers: {base_income: 8F 7P 8T 1J}, annexes: {camp: {price: 1P}}}}
  orders: {a: [{cast: weightless-steps, squad: x}, {recruit: x}, {research: P1}, {build: camp, at: D7}]}
  errors: [order.short]

- name: a squad with no city comes from one that reaches its target
  rule: R30
  given: {a: {cities: {far: {at: W7}}}, map: {owners: {W7+1: a}}}
  orders: {a: [{recruit: x, design: m, expand: [Y7]}, {recruit: y, design: m, expand: {toward: A7}}]}
  events: [{kind: mustered, squad: x, city: a/far}, {kind: mustered, squad: y, city: a/alpha}]

- name: a squad with no target comes from the capital
  rule: R30
  given: {a: {cities: {far: {at: W7}}}, map: {owners: {W7+1: a}}}
  orders: {a: [{recruit: x, duty: patrol}]}
  events: [{kind: mustered, city: a/alpha}]

- name: a miracle with no god comes from the only one that offers it
  rule: R32
  given: {a: {god: {open: [insight]}}}
  orders: {a: [{cast: body-and-soul}]}
  state: {a.god.faith: 0, b.god.faith: 6}

- name: of two gods, the player must name one
  rule: R32
  given: {a: {god: {open: [insight]}}, c: {}}
  orders: {a: [{cast: body-and-soul}]}
  errors: [order.which-god]

- name: a custom order waits for the GM
  rule: L360
  orders: {a: [{custom: We hold a fair}]}
  errors: [gm.question]

- name: the GM replies to a custom order in prose, and by a ruling
  rule: L360
  orders: {a: [{custom: We hold a fair}, {recruit: x, custom: Guard the fair}]}
  gm:
    answers: [{text: we hold a fair, reply: It pays.}, {text: Guard the fair, order: {duty: patrol}}]
    rulings: [{points: 2T, empire: a, reason: The fair}]
  pool: {a: 9F 9P 11T 9J}
  events: [{kind: mustered, task: patrol}, {kind: replied, who: a, number: 1, text: It pays.}]

- name: a renamed city keeps its id
  rule: S4
  given: {a: {aliases: [Vasya], city: {name: Old, name_ru: Старый}}}
  orders: {a: [{rename: Старый, name: Новый}]}
  state: {a.cities.alpha.name: Новый, a.cities.alpha.name_ru: null, a.aliases: [Vasya]}

- name: a city cannot take the name of another of its empire
  rule: S4
  given: {a: {cities: {far: {at: W7}}}, map: {owners: {W7+1: a}}}
  orders: {a: [{rename: alpha, name: Far}]}
  errors: [order.city-exists]

- name: nothing can be given until an effect allows it
  rule: trade
  orders: {a: [{give: b, amount: 1F}]}
  errors: [order.no-trade]

- name: a gift arrives with the next income, and has a limit for the turn
  rule: trade L30
  given: {a: {effects: [{type: trade, value: 3}, {type: credit, value: 5F}]}}
  orders: {a: [{give: b, amount: 2F}, {give: b, amount: 1T}]}
  spent: {a: 2F 1T}
  state: {b.windfall: 2F 1T}
  then:
    - orders: {a: [{give: b, amount: 2F}, {give: b, amount: 2T}]}
      errors: [order.too-much-given]
