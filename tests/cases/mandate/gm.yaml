- name: in an imperial event each empire picks, and the effect starts next turn
  rule: R39 L543
  events: [{kind: next-event, turn: 2, event: imperial}]
  then:
    - gm:
        event:
          name: Harvest
          options:
            feast: {name: Пир, effects: [{type: income, value: 2F, duration: 1}]}
            store: {effects: [{type: grant, value: 3T}, {type: victory-points, value: 1}]}
      orders: {a: {choice: пир}, b: {choice: store}}
      pool: {a: 10F 10P 10T 10J}
    - {pool: {a: 13F 11P 10T 10J, b: 11F 11P 13T 10J}, score: {b: {bonus: 1}}}
    - pool: {a: 11F 11P 11T 11J, b: 11F 11P 11T 11J}

- name: in a global event the most votes win, for everyone and for good
  rule: R39 L544
  given:
    campaign: {turn: 3}
    rules: {events: {comet: {turn: 3, options: {pray: {effects: [{type: income, value: 1J}]}, run: {}}}}}
    c: {}
  orders: {a: {vote: pray}, b: {vote: run}, c: {vote: pray}}
  state: {b.effects.0.value: 1J, b.effects.0.until: null}

- name: a roll breaks a tied vote
  rule: R39
  given: {campaign: {turn: 6}, rules: {events: {comet: {options: {pray: {}, run: {}, hide: {}}}}}}
  gm: {event: comet}
  orders: {a: {vote: pray}, b: {vote: run}}
  rolls: {vote: run}
  events: [{kind: roll, label: vote, sides: [2]}, {kind: voted, option: run}]

- name: an empire that picks nothing gets the default, and the report says so
  rule: R39 defaults-shown
  given: {campaign: {turn: 5}}
  gm: {event: {default: wait, options: {wait: {effects: [{type: grant, value: 1F}]}, act: {}}}}
  warnings: [order.no-ballot]
  events: [{kind: chose, option: wait, default: true}]
  state: {a.windfall: 1F}

- name: the GM is warned of a missing event
  rule: R39
  given: {campaign: {turn: 8}}
  warnings: [gm.no-event]
  events: [{kind: no-event, turn: 8, event: imperial}, {kind: no-event, turn: 9, event: global}]

- name: a ballot must fit the event
  rule: R39
  given: {campaign: {turn: 2}}
  gm: {event: {options: {wait: {}}}}
  orders: {a: {vote: wait}, b: {choice: hurry}}
  errors: [order.no-event, order.no-option]

- name: tied empires take the better place, and zero scores nothing
  rule: R40 L555
  given: {a: {god: {faith: 30}}, b: {god: {faith: 30}}, c: {god: {faith: 12}}, d: {god: {faith: 1}}, e: {}}
  score: {a: {faith: 10, technologies: 0, glow: 3}, b: {faith: 10}, c: {faith: 5}, d: {faith: 2}, e: {faith: 0}}

- name: each category has its own measure
  rule: R40 L562 L611
  given:
    map: {terrain: {A7: "~"}, owners: {A7: a}, glow: {L7+3: -1, L7+1: 0, T4: 1}, deposits: {K7: mirite, T3: copper}}
    a: {windfall: 50J, technologies: [T1], city: {size: 3, doctrines: [purity]}}
    b: {technologies: [F1, F2], city: {size: 2, doctrines: [will], annexes: {K7: library}}}
    c: {city: {doctrines: [might], annexes: {U3: camp, S3: camp}}}
  orders: {a: {purity: alpha, orders: [{cast: brightest-night, at: L7}]}}
  score:
    a: {doctrines: 5, population: 3, territory: 3, deposits: 0, technologies: 3, glow: 2, fortitude: 2, prudence: 2, temperance: 3, justice: 3}
    b: {doctrines: 3, population: 2, territory: 2, deposits: 5, technologies: 5, glow: 1, fortitude: 2, prudence: 3, temperance: 2, justice: 2}
    c: {doctrines: 1, population: 1, territory: 1, deposits: 3, technologies: 0, glow: 3, fortitude: 3, prudence: 1, temperance: 2, justice: 2}

- name: rulings change points, ownership, size and glow before the orders
  rule: L395
  given: {b: {city: {annexes: {K7: camp}}}}
  gm:
    rulings:
      - {points: 3F -2J, empire: a, reason: a slip last turn}
      - {victory_points: 2, empire: a, reason: a fine story}
      - {faith: 4, empire: b, reason: a hymn}
      - {owner: a, at: [K7, H6], reason: a treaty}
      - {owner: nobody, at: O7, reason: a flood}
      - {size: 3, city: alpha, reason: settlers}
      - {glow: -1, at: L7, reason: a curse}
  orders: {a: [{build: extractor, at: H6}]}
  pool: {a: 13F 10P 10T 8J, b: 8F 8P 8T 8J}
  owners: {K7: a, O7: .}
  state: {b.cities.beta.annexes: {}, b.god.faith: 4, a.victory_points: 2}

- name: no ruling hands a city over
  rule: R9
  gm: {rulings: [{owner: a, at: L7, reason: conquest}]}
  errors: [gm.city-hex]

- name: a GM changes prices and adds an annex, a doctrine and equipment
  rule: R17
  given:
    rules:
      numbers: {city_price: 6}
      annexes: {Лагерь: {price: 1F}, mill: {price: 1T, effects: [{type: income, value: 1T 1 any}, {type: growth, value: 1}]}}
      doctrines: {thrift: {price: 1P, effects: [{type: price, value: -1T, of: [annex]}, {type: price, value: -2 any, of: [technology]}]}}
      equipment: {boots: {slot: armour, price: 1T, defence: 1, effects: [{type: reach, value: 2}]}}
  orders:
    a:
      designs: {scouts: {armour: boots}}
      orders: [{build: camp, at: F7}, {build: mill, at: D7}, {adopt: thrift}, {recruit: x, design: scouts}, {found: second, at: B7, pay: 6J}]
  spent: {a: 3F 1P 2T 6J}
  events: [{kind: mustered, figures: +0/+1, reach: 8}]
  then:
    - orders: {a: [{build: forge, at: E6}, {build: forge, at: B6}, {research: F2}]}
      events: [{kind: grew, size: 4}, {paid: 1F 2T}, {paid: 1F 3T}, {paid: 5F 1J}]

- name: a blank technology can use the whole vocabulary
  rule: R16
  given:
    war: true
    campaign: {turn: 4}
    map: {deposits: {F7: copper}}
    rules:
      annexes: {wall: {price: 1T, locked: true, effects: [{type: defence, value: 2, requires: {role: city-defender}}]}}
      technologies:
        F6:
          effects:
            - {type: size-limit, value: 1}
            - {type: income, value: 1P, per: building, of: [camp]}
            - {type: income, value: 1T, per: deposit}
            - {type: income, value: 5J, requires: {at_war: false}}
            - {type: credit, value: 1F, of: [equipment]}
            - {type: unlock, of: [wall]}
            - {type: attack, value: 1, requires: {land: own, against: squad}}
            - {type: claim-budget, value: 3}
            - {type: lasting-squads, value: 1}
            - {type: doctrine-slots, value: 1, requires: {size: 7}}
            - {type: manual, text: May rename the sea.}
    a: {technologies: [F6], city: {size: 6, doctrines: [will], annexes: {F7: camp}}}
  orders:
    a: [{build: wall, at: D7}, {adopt: might}, {recruit: g, design: l, duty: garrison}, {recruit: x, expand: [H6, H5, H4]}]
    b: [{recruit: y, attack: E7}]
  rolls: {b.y/a.g/1: lose}
  pool: {a: 14F 12P 12T 11J}
  spent: {a: 8F 2T 1J}
  figures: {a.g: [1/6]}
  owners: {H4: a}
  state: {a.cities.alpha.size: 7, a.cities.alpha.doctrines: [will, might], a.kept: {g: {design: l, city: alpha}}}
  events: [{kind: manual, who: a, source: F6}]
  then: [{events: [{kind: manual, who: a}]}]

- name: a timed effect of a technology runs from next turn
  rule: R3
  given: {rules: {technologies: {F1: {effects: [{type: income, value: 4P, duration: 1, scope: everyone}]}}}}
  orders: {a: [{research: F1}]}
  then:
    - {orders: {b: [{research: F1}]}, pool: {a: 10F 14P 10T 10J, b: 10F 14P 10T 10J}}
    - pool: {a: 11F 11P 10T 10J}

- name: a GM adds simple miracles
  rule: R32
  given:
    rules:
      domains: {plague: {name: Plague}}
      miracles:
        blight: {domain: plague, price: 3J, target: empire, effects: [{type: income, value: -2T, duration: 2}]}
        fury: {domain: war, price: 1J, target: own-squad, effects: [{type: attack, value: 2}]}
    war: true
    a: {god: {open: [blight, fury]}}
  orders: {a: [{cast: blight, empire: b}, {cast: fury, squad: x}, {recruit: x, attack: I7}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: win}
  figures: {a.x: [2/0]}
  then:
    - pool: {b: 10F 10P 8T 10J}
    - pool: {b: 11F 11P 8T 10J}
    - pool: {b: 11F 11P 11T 11J}

- name: mistakes in an overlay are all reported
  rule: R16
  given:
    rules:
      annexes: {mill: {effects: [{type: reach}]}}
      technologies: {F4: {effects: [{type: unlock, of: [mil]}, {type: extract}, {type: growth, value: 1, radius: 2}, {type: movement, value: 0}]}}
      miracles: {rebirth: {target: hex}, insight: {price: 2F}}
  errors: [rules.incomplete, file.missing-key, name.unknown, rules.misplaced-effect, rules.needless-key, rules.number, file.bad-choice, rules.miracle-price]

- name: a wrong answer is the GM's error, and is not dropped with the players'
  rule: R36
  orders: {a: [{recruit: x, design: m, custom: go east}]}
  gm: {answers: [{text: go east, order: {expand: [AA1]}}]}
  flags: {skip_invalid: true}
  errors: [order.too-far]

- name: the twelve steps come in order
  rule: S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12
  given:
    war: true
    rich: true
    campaign: {turn: 2}
    map: {glow: {B7: -3}}
    a: {city: {moves_to: F7, doctrines: [equilibrium]}, cities: {dim: {at: B7}}, projects: [{research: P1, paid: 1P}]}
    b: {city: {doctrines: [integration]}}
  gm: {event: {options: {wait: {}}}, rulings: [{faith: 1, empire: a, reason: a hymn}]}
  orders:
    a:
      equilibrium: {alpha: might}
      choice: wait
      orders:
        - {offer-peace: b}
        - {research: T1}
        - {recruit: x, design: m, city: alpha, attack: I7, expand: H6}
        - {cast: black-whirlwind, empire: b}
        - {cast: true-flame, city: b/beta}
        - {cast: eternal-conflict, squad: x}
    b:
      integration: {beta: {from: 1F, to: 1J}}
      orders: [{recruit: y, design: m, expand: H6}, {cast: edict-of-eternity, city: a/dim}, {cast: antithesis, empire: b, amount: 1}]
  rolls:
    strike/true-flame/b.y/1/attack: 3
    strike/black-whirlwind/b.y/1/attack: 3
    a.x/b.y/1: win
  events:
    - {kind: ruling}
    - {kind: moved}
    - {kind: copied}
    - {kind: grew}
    - {kind: yield}
    - {kind: converted}
    - {kind: cast, order: {what: antithesis}}
    - {kind: cast, order: {what: edict-of-eternity}}
    - {kind: cast, order: {what: black-whirlwind}}
    - {kind: bought}
    - {kind: mustered}
    - {kind: strike, item: true-flame}
    - {kind: strike, item: black-whirlwind}
    - {kind: fight, at: H6}
    - {kind: captured}
    - {kind: withered}
    - {kind: learned}
    - {kind: lapsed}
    - {kind: chose}
    - {kind: declared}
    - {kind: kept}
    - {kind: ledger}
