- name: only picked miracles are cast, and a closed one needs access
  rule: R32 L400
  given: {rich: true, b: {god: {open: [fertility], closed: [insight]}}}
  orders: {a: [{cast: body-and-soul, god: b}, {cast: insight, god: b}]}
  errors: [order.not-picked, order.closed-miracle]

- name: access is public, and counts from next turn
  rule: R32 L401
  given: {b: {god: {name: Morok, open: [fertility], closed: [body-and-soul]}}}
  orders: {b: {access: a}}
  then: [{orders: {a: [{cast: body-and-soul, god: Morok}]}, state: {b.god.faith: 6, a.god.faith: 0}}]

- name: Faith is the J paid, for untriggered and cancelled casts too
  rule: R33
  given: {rich: true, a: {technologies: [J2]}}
  orders:
    a: [{cast: body-and-soul, god: b}, {cast: blood-will-spill, god: b, empire: b}]
    b: [{cast: antithesis, empire: b, amount: 9}]
  state: {b.god.faith: 18, b.windfall: 2J}
  events: [{kind: countered}, {kind: untriggered}]

- name: grants and strikes stack, and like buffs do not
  rule: R34
  given: {rich: true, b: {city: {size: 6}}}
  orders:
    a:
      - {cast: body-and-soul}
      - {cast: body-and-soul}
      - {cast: age-of-conquest}
      - {cast: age-of-conquest}
      - {recruit: x, duty: patrol}
    b: [{cast: true-flame, city: beta}, {cast: true-flame, city: beta}]
  warnings: [order.no-stacking]
  events: [{kind: mustered, reach: 12}, {kind: ledger, who: a, granted: 10F}]
  state: {b.cities.beta.size: 2}

- name: Bloom is cast once a turn
  rule: R34 bloom-and-decay
  given: {a: {cities: {second: {at: B7}}}}
  orders: {a: [{cast: bloom-and-decay, city: alpha}, {cast: bloom-and-decay, city: second}]}
  errors: [order.once-a-turn]

- name: J2 takes 1J off what stays at home, and never off Antithesis
  rule: R35 J2
  given: {rich: true, a: {technologies: [J2]}}
  orders:
    a:
      - {cast: antithesis, empire: b, amount: 3}
      - {cast: body-and-soul}
      - {cast: fertility, city: alpha}
      - {cast: fertility, city: b/beta}
      - {cast: brightest-night, at: B7}
      - {cast: brightest-night, at: A1}
      - {cast: eye-for-an-eye, squad: home}
      - {cast: eye-for-an-eye, squad: away}
      - {recruit: home, duty: patrol}
      - {recruit: away, design: m, expand: H6}
  events: [{paid: 3}, {paid: 5}, {paid: 4}, {paid: 5}, {paid: 8}, {paid: 9}, {paid: 1}, {paid: 2}]

- name: a condition is checked before the dice and fires once, for a whole army
  rule: R36 divine-might
  given: {war: true, rich: true}
  orders:
    a:
      armies: {host: [x, y]}
      orders:
        - {recruit: x, attack: I7}
        - {recruit: y, attack: I7}
        - {recruit: z, attack: I7}
        - cast: divine-might
          squad: host
          attack: 6
          when: {all: [{hex: I7, enemy: b, role: attacker, fight: 1}, {any: [{city: b/beta}, {squad: b/p}]}], not: {enemy_defence: 1}}
    b: [{recruit: p, design: l, duty: patrol}]
  rolls: {a.x/b.p/1: lose, a.y/b.p/1: [3, 3, 18, 18], a.z/b.p/1: lose}
  figures: {a.x: [0/0], a.y: [6/0], a.z: [0/0]}

- name: free text needs the GM's answer, and all questions come at once
  rule: R36 L360
  orders: {a: [{recruit: x, custom: guard the ford}, {cast: divine-might, squad: x, attack: 6, when: if it looks bad}]}
  errors: [gm.question, gm.question]

- name: the GM's answers stand for the free text
  rule: R36
  given: {war: true}
  orders:
    a: [{recruit: x, custom: guard the ford}, {cast: divine-might, squad: x, attack: 6, when: if it looks bad}]
    b: [{recruit: y, design: r, attack: H7}]
  gm:
    answers:
      - {text: Guard the ford., order: {duty: patrol}}
      - {text: if it looks bad, empire: a, when: {enemy_attack: 3}}
  rolls: {b.y/a.x/1: lose}
  figures: {a.x: [6/0]}

- name: Antithesis of 7 cancels a cast of 4, and 1J returns
  rule: R37 antithesis
  orders: {a: [{cast: antithesis, empire: b, amount: 7}], b: [{cast: bloom-and-decay, city: beta}]}
  state: {a.windfall: 1J, b.cities.beta.exhausted: null}
  spent: {a: 7J, b: 4J}

- name: a cast of 8 spends an Antithesis of 7, which repays 3J
  rule: R37 antithesis
  given: {b: {windfall: 9J}}
  orders:
    a: [{cast: antithesis, empire: b, amount: 7J}]
    b: [{cast: freedom-of-the-soul, gain: 6F}, {cast: body-and-soul}]
  state: {a.windfall: 3J}
  events: [{kind: ledger, who: b, granted: 11F}]

- name: Antithesis watches the god, whoever pays, and catches a later Antithesis
  rule: R37
  given: {c: {}}
  orders:
    a: [{cast: antithesis, empire: b, amount: 5}, {cast: eternal-conflict, squad: x}, {recruit: x}]
    c: [{cast: antithesis, god: b, empire: a, amount: 4}]
  events: [{kind: countered, who: c}, {kind: kept, squad: x}]
  state: {c.windfall: null}

- name: an unused Antithesis returns half, and lasts one turn
  rule: R37
  orders: {a: [{cast: antithesis, empire: b, amount: 7}]}
  then: [{orders: {b: [{cast: body-and-soul}]}, pool: {a: 10F 10P 10T 13J}, absent: [{kind: countered}]}]

- name: an order left short invests what there is, unless it says to skip
  rule: R37 true-cause
  given: {c: {}, a: {effects: [{type: income, value: -9P}]}}
  orders:
    a: [{cast: body-and-soul}, {research: F2}, {research: F1}]
    b: [{cast: antithesis, empire: a, amount: 6}]
    c: [{cast: body-and-soul, god: b}]
  warnings: [order.hangs-on-miracle]
  state: {a.technologies: [F2], a.projects.0.paid: 2F 1T 1J}
  then:
    - orders:
        a: [{cast: body-and-soul}, {recruit: x, design: ml}, {recruit: y, design: ml}, {research: F1, if_short: skip}]
        b: [{cast: antithesis, empire: a, amount: 6}]
      events: [{kind: failed, code: order.short}]
      spent: {a: 8F 6J}

- name: an Edict blocks even helpful miracles of others, and not its caster's
  rule: R38 edict-of-eternity
  given: {rich: true}
  initiative: [b, a]
  orders:
    a: [{cast: fertility, city: alpha}, {cast: edict-of-eternity, city: alpha}, {recruit: x, duty: patrol}]
    b: [{cast: imperial-efficiency, city: a/alpha}, {cast: black-whirlwind, empire: a}, {cast: true-flame, city: a/alpha}]
  events: [{kind: warded, item: imperial-efficiency}, {kind: warded, item: true-flame}, {kind: warded, item: black-whirlwind}]
  then: [{state: {a.cities.alpha.size: 4, a.effects: []}}]

- name: a Darkest Day 4 hexes from an Edict darkens 6 hexes, for 9J
  rule: edict-of-eternity
  orders: {a: [{cast: edict-of-eternity, city: alpha}], b: [{cast: darkest-day, at: I7}]}
  spent: {b: 9J}
  state: {campaign.glow_spells.0.hexes: [H6, I6, I7, J7, H8, I8]}

- name: the first Edict keeps the hexes that a second would cover
  rule: R38
  given: {rich: true, b: {cities: {east: {at: I7}}}}
  orders:
    a: [{cast: edict-of-eternity, city: alpha}, {cast: brightest-night, at: H7}]
    b: [{cast: edict-of-eternity, city: east}]
  state: {campaign.glow_spells.0.hexes: [G6, G7, H7, G8]}

- name: an Edict keeps an attacker's own miracle out of the fight
  rule: R38
  given: {war: true, rich: true}
  orders:
    a: [{cast: edict-of-eternity, city: alpha}, {recruit: x, duty: patrol}]
    b: [{recruit: y, attack: H7}, {cast: divine-might, squad: y, attack: 6}]
  rolls: {b.y/a.x/1: lose}
  figures: {b.y: [0/0]}

- name: True Flame burns the city and strikes all around it once
  rule: true-flame R29
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {size: 5}}}
  orders:
    a: [{cast: true-flame, city: b/beta}, {recruit: x, attack: L7}, {recruit: safe, duty: patrol}]
    b: [{recruit: g, design: ml, duty: garrison}, {recruit: w, design: m, expand: P7}]
  rolls:
    strike/true-flame/b.g/1/attack: 13
    strike/true-flame/b.g/1/defence: 9
    strike/true-flame/a.x/1/attack: 3
    strike/true-flame/b.w/1/attack: 12
    strike/true-flame/b.w/1/defence: 10
    a.x/b.g/1: lose
  pool: {b: 61F 61P 60T 60J}
  state: {b.cities.beta.size: 3, b.fallen.w.design: m}
  figures: {b.g: [2/1], a.x: [0/-2]}
  absent: [{kind: strike, squad: a/safe}]

- name: Underground Kingdom gives a slot at once, and its annex shares the city's hex
  rule: underground-kingdom R3
  given: {map: {glow: {E7: 1}}}
  orders: {a: [{cast: underground-kingdom, city: alpha}, {build: camp, at: E7}]}
  spent: {a: 2F 2T 9J}
  then:
    - events: [{kind: yield, at: E7, amount: 5F 3P 3T 3J}]
    - {orders: {a: [{cast: underground-kingdom, city: alpha}]}, errors: [order.once-per-city]}

- name: Weightless Steps go 12 hexes over glow -3
  rule: weightless-steps
  given: {war: true, map: {glow: {all: -3, E7 L7: 0}, owners: {Q7 R7: b}}, b: {cities: {near: {at: Q7, size: 3}}}}
  orders: {a: [{recruit: x, attack: Q7}, {cast: weightless-steps, squad: x}]}
  events: [{kind: stormed, at: Q7}]

- name: Weightless Steps leave -4 closed, and Darkest Day's cost stays
  rule: weightless-steps
  given: {war: true, rich: true, map: {glow: {all: -1, O7+1: -1}, owners: {Q7: b}}, b: {cities: {near: {at: Q7}}}}
  orders:
    a: [{recruit: x, attack: Q7}, {cast: weightless-steps, squad: x}]
    b: [{cast: darkest-day, at: R7}]
  events: [{kind: move-failed, code: order.too-far}]

- name: nothing enters glow -4, weightless or not
  rule: weightless-steps
  given: {map: {glow: {H6: -4}}}
  orders: {a: [{recruit: x, design: m, expand: H6}, {cast: weightless-steps, squad: x}]}
  errors: [order.too-far]

- name: Bastion of Faith helps in the city, and not at its annex
  rule: bastion-of-faith
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {size: 5, annexes: {K7: camp}}}}
  orders:
    a: [{recruit: x, attack: L7}, {recruit: y, attack: K7}]
    b: [{recruit: f, design: ml, duty: fortify}, {cast: bastion-of-faith, city: beta}, {cast: endless-legion, squad: f}]
  rolls: {a.x/b.f/1: lose, a.y/b.f/1: lose}
  figures: {b.f: [3/7, 0/2]}
  state: {b.effects: []}

- name: with Egoism a substitute dies, and with none left the squad does
  rule: egoism
  given: {war: true, rich: true}
  orders:
    a: [{recruit: x, attack: I7}, {recruit: s}, {cast: egoism, squad: x}, {cast: egoism, squad: s}]
    b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}]
  rolls: {a.x/b.p/1: both, a.x/b.q/1: lose}
  figures: {a.x: [0/0, -2/-2]}
  events: [{kind: killed, squad: s}, {kind: killed, squad: p}, {kind: killed, squad: x}]

- name: Egoism spends the named squads, until its condition ends it
  rule: egoism
  given: {war: true, rich: true}
  orders:
    a:
      - {recruit: x, attack: I7}
      - {recruit: s}
      - {recruit: t, design: ml}
      - {cast: egoism, squad: x, substitutes: [t, s], until: {fight: 2}}
    b: [{recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: lose, a.x/b.p/2: lose}
  events: [{kind: killed, squad: t}, {kind: ended}, {kind: killed, squad: x}]
  absent: [{kind: killed, squad: s}]

- name: in Uncontrolled Slaughter both sides roll d20
  rule: uncontrolled-slaughter
  given: {war: true}
  orders: {a: [{recruit: x, attack: I7}, {cast: uncontrolled-slaughter, squad: x}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: [20, 20, 1, 1]}
  events: [{label: fight/a.x/b.p/1/attack, sides: [20]}, {label: fight/b.p/a.x/1/attack, sides: [20]}]

- name: Bloom gives the city's income now, and only its doctrine's next turn
  rule: bloom-and-decay
  given: {a: {technologies: [T1], city: {size: 3, doctrines: [purity], annexes: {F7: forge}}}}
  orders: {a: [{build: camp, at: D7}, {cast: bloom-and-decay, city: alpha}]}
  events: [{kind: granted, amount: 2F 2P 6T 2J}]
  then:
    - pool: {a: 8F 8P 8T 9J}
    - pool: {a: 13F 11P 15T 12J}

- name: Bloom counts worked deposits, and funds a later cast
  rule: bloom-and-decay
  given: {map: {deposits: {E7: threads-of-fate}}}
  orders: {a: [{cast: bloom-and-decay, city: alpha}, {cast: insight}]}
  spent: {a: 14J}

- name: Eye for an Eye strikes before the killer tires
  rule: eye-for-an-eye
  given: {war: true}
  orders: {a: [{recruit: x, design: m, attack: I7}, {cast: eye-for-an-eye, squad: x}], b: [{recruit: p, design: l, duty: patrol}]}
  rolls: {a.x/b.p/1: lose, fight/a.x/b.p/1/last-attack: 10, fight/b.p/a.x/1/last-defence: 11}
  events: [{kind: strike, blow: {defence: [[4, 4, 3], 2], hit: false}}]

- name: Eye for an Eye can kill, but not after a miracle's strike
  rule: eye-for-an-eye
  given: {war: true, rich: true}
  orders:
    a: [{recruit: x, design: m, attack: I7}, {recruit: y}, {cast: eye-for-an-eye, squad: x}, {cast: eye-for-an-eye, squad: y}]
    b: [{recruit: p, duty: patrol}, {cast: black-whirlwind, empire: a}]
  rolls:
    strike/black-whirlwind/a.y/1/attack: 18
    strike/black-whirlwind/a.y/1/defence: 3
    strike/black-whirlwind/a.x/1/attack: 3
    a.x/b.p/1: lose
    fight/a.x/b.p/1/last-attack: 18
  events: [{kind: killed, squad: y}, {kind: killed, squad: x}, {kind: killed, squad: p}]
  absent: [{kind: strike, number: 4}]

- name: Body and Soul turns 1F 6J into 6F, spendable now
  rule: body-and-soul
  given: {a: {windfall: -8F -9P -9T -3J}}
  orders: {a: [{recruit: x, design: m}, {recruit: y, design: m}, {cast: body-and-soul}]}
  pool: {a: 1F 6J}
  spent: {a: 6F 6J}

- name: Fertility adds to the growth of an attacked city
  rule: fertility R28
  given: {war: true, a: {city: {size: 3}}, b: {city: {size: 3}}}
  orders: {a: [{recruit: x, attack: L7}], b: [{cast: fertility, city: beta}]}
  state: {b.cities.beta.size: 2}
  then: [{state: {b.cities.beta.size: 4, b.effects: []}}]

- name: Rebirth brings a squad back for its equipment
  rule: rebirth
  given: {a: {fallen: {x: {design: ml, city: alpha}}}}
  orders: {a: [{command: x, expand: H6}, {cast: rebirth, squad: x}]}
  spent: {a: 2F 2J}
  owners: {H6: a}
  then: [{orders: {a: [{cast: rebirth, squad: x}]}, errors: [order.not-fallen]}]

- name: a cancelled Rebirth leaves the squad dead
  rule: rebirth true-cause
  given: {a: {fallen: {x: {design: ml, city: alpha}}}}
  orders: {a: [{cast: rebirth, squad: x}, {command: x, expand: H6}], b: [{cast: antithesis, empire: a, amount: 2}]}
  events: [{kind: failed, code: order.not-revived}]

- name: Black Whirlwind strikes the four weakest, and tires nobody
  rule: black-whirlwind
  given: {war: true, rich: true, b: {technologies: [T2]}}
  orders:
    a: [{cast: black-whirlwind, empire: b}, {recruit: x, attack: I7}]
    b: [{recruit: four, design: ml, duty: patrol}, {recruit: spared, design: mh}, {recruit: three, design: m2}, {recruit: two, design: m}, {recruit: zero}]
  rolls:
    strike/black-whirlwind/b.zero/1/attack: 12
    strike/black-whirlwind/b.zero/1/defence: 10
    strike/black-whirlwind/b.two/1/attack: 3
    strike/black-whirlwind/b.three/1/attack: 3
    strike/black-whirlwind/b.four/1/attack: 3
    a.x/b.four/1: lose
  events: [{kind: killed, squad: zero}]
  absent: [{kind: strike, squad: b/spared}]
  figures: {b.four: [2/2]}

- name: Blood Will Spill costs 4 Defence a fight, and leaves double misses alone
  rule: blood-will-spill
  given: {war: true, rich: true, b: {technologies: [T2]}}
  orders:
    a: [{cast: blood-will-spill, empire: b, when: {hex: H7}}, {recruit: p, duty: patrol}, {recruit: q, duty: patrol}]
    b: [{recruit: y, design: m2l, attack: H7}]
  rolls: {b.y/a.p/1: win, b.y/a.q/1: miss, b.y/a.q/2: lose}
  figures: {b.y: [3/2, 1/-2, 1/-4]}

- name: Brightest Night lets a city be founded, and lasts through its first income
  rule: brightest-night R19
  given: {rich: true, map: {glow: {B7+1: -2}}}
  orders: {a: [{cast: brightest-night, at: B7}, {found: second, at: B7}]}
  then:
    - events: [{kind: yield, at: B7, amount: 1F 1P 1T 1J}]
    - {orders: {a: {any: {second: 2T}}}, events: [{kind: yield, at: B7, amount: 2T}]}

- name: Darkest Day shrinks a city now, and blanks its next income
  rule: darkest-day
  given: {map: {glow: {E7: -2}}, a: {city: {size: 4}}}
  orders: {b: [{cast: darkest-day, at: E7}]}
  pool: {a: 9F 8P 8T 8J}
  state: {a.cities.alpha.size: 3}
  then: [{pool: {a: 8F 8P 8T 8J}, state: {a.cities.alpha.size: 5, campaign.glow_spells: []}}]

- name: Divine Might lasts one exchange, and leaves the budget alone
  rule: divine-might
  given: {war: true}
  orders:
    a: [{recruit: x, design: ml, attack: I7}, {cast: divine-might, squad: x, attack: 4, defence: 2}]
    b: [{recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: miss, a.x/b.p/2: win}
  figures: {a.x: [6/4, 2/0]}
  events: [{kind: mustered, budget: 8}]

- name: Age of Conquest and Materialism reach 19, or 38 when weightless
  rule: age-of-conquest
  given:
    war: true
    rich: true
    map: {glow: {all: 0}, owners: {X7 AD7: b}}
    a: {city: {size: 3, doctrines: [materialism]}}
    b: {cities: {near: {at: X7, size: 2}, far: {at: AD7, size: 2}}}
  orders: {a: [{cast: age-of-conquest}, {recruit: x, attack: X7}, {recruit: y, attack: AD7}, {cast: weightless-steps, squad: y}]}
  events: [{kind: mustered, reach: 19}, {kind: stormed, at: X7}, {kind: stormed, at: AD7}]

- name: Eternal Conflict keeps a squad free and fresh for one more turn
  rule: eternal-conflict
  given: {war: true}
  orders: {a: [{recruit: x, design: ml, attack: I7}, {cast: eternal-conflict, squad: x}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: win}
  then:
    - orders: {a: [{command: x, attack: J7}], b: [{recruit: p, duty: patrol}]}
      rolls: {a.x/b.p/1: win}
      figures: {a.x: [2/2]}
      spent: {a: 0}
      state: {a.kept: null}

- name: Eternal Conflict is wasted on the dead, and a kept squad needs an order
  rule: eternal-conflict
  given: {war: true, b: {kept: {old: {design: m, city: beta}}}}
  orders: {a: [{recruit: x, attack: I7}, {cast: eternal-conflict, squad: x}], b: [{recruit: p, duty: patrol}]}
  rolls: {a.x/b.p/1: lose}
  warnings: [order.idle-squad]
  state: {a.kept: null, b.kept: null}

- name: Endless Legion waives the Defence of two steps of fatigue, and no double miss
  rule: endless-legion L492
  given: {war: true, rich: true}
  orders:
    a: [{recruit: x, attack: I7}, {cast: endless-legion, squad: x}]
    b: [{recruit: p, duty: patrol}, {recruit: q, duty: patrol}, {recruit: r, duty: patrol}, {recruit: s, duty: patrol}]
  rolls: {a.x/b.p/1: miss, a.x/b.p/2: win, a.x/b.q/1: win, a.x/b.r/1: win, a.x/b.s/1: win}
  figures: {a.x: [0/0, 0/-2, -2/0, -4/0, -6/-2]}

- name: Insight finishes P1, and its ninth point is lost
  rule: insight R11
  given: {a: {windfall: 1J}}
  orders: {a: [{cast: insight, into: P1}]}
  state: {a.technologies: [P1]}
  events: [{kind: ledger, who: a, lost: 9F 9P 9T, credits: [[insight, 1P]]}]

- name: Insight cannot go to P2 in the turn that finishes P1
  rule: insight
  given: {a: {windfall: 1J}}
  orders: {a: [{cast: insight, into: [P1, P2]}]}
  errors: [order.needs-all]

- name: Insight may be shared out, and tops up an order
  rule: insight
  given: {a: {windfall: 1J}}
  orders: {a: [{cast: insight, into: {F1: 4, F2: 5}}, {research: F2, credit: 0, pay: 3F}]}
  state: {a.technologies: [F2], a.projects.0.paid: 4F}

- name: with Fabrication two Forges still need 2F
  rule: fabrication
  orders: {a: [{cast: fabrication}, {research: T2}, {adopt: noocracy}, {build: forge, at: F7}, {build: forge, at: D7}]}
  events: [{paid: 3F 5T}, {paid: 3P 1T 2J}, {paid: 1F}, {paid: 1F}]

- name: Fabrication pays for cities and equipment, where it is directed
  rule: fabrication
  orders:
    a:
      - {cast: fabrication, into: [x, second]}
      - {build: forge, at: F7}
      - {recruit: x, design: mh}
      - {found: second, at: B7, pay: 7P 5T}
  events: [{paid: 1F 3T}, {paid: 4F}, {paid: 7P}]

- name: Freedom of the Soul gives 6 other points
  rule: freedom-of-the-soul
  orders: {a: [{cast: freedom-of-the-soul, gain: 3F 3P}]}
  events: [{kind: granted, amount: 3F 3P}]
  then: [{orders: {a: [{cast: freedom-of-the-soul, gain: 5F 1J}]}, errors: [order.bad-gain]}]

- name: True Movement takes a Camp off its Copper
  rule: true-movement
  given: {map: {deposits: {F7: copper}}, a: {city: {annexes: {F7: camp}}}}
  orders: {a: [{cast: true-movement, city: alpha, at: C7}]}
  events: [{kind: yield, at: F7, amount: 3F}]
  then:
    - {events: [{kind: moved}, {kind: yield, at: D7, amount: 2F}], state: {a.cities.alpha.at: C7, a.cities.alpha.moves_to: null}}

- name: a city does not move to a site that was lost, and gets no refund
  rule: true-movement acts-on-lost
  given: {war: true}
  orders: {a: [{cast: true-movement, city: alpha, at: H7}], b: [{recruit: x, attack: H7}]}
  then:
    - {events: [{kind: not-moved, code: order.not-own}], state: {a.cities.alpha.at: E7}, pool: {a: 10F 10P 10T 10J}}

- name: Imperial Efficiency gives a second doctrine, paid apart and not a repeat
  rule: imperial-efficiency
  given: {rich: true, a: {city: {doctrines: [might]}}}
  orders: {a: [{cast: imperial-efficiency, city: alpha}, {adopt: noocracy}]}
  spent: {a: 3P 1T 14J}
  then:
    - {orders: {a: [{adopt: will, replace: noocracy}]}, state: {a.cities.alpha.doctrines: [might, will]}}
    - {orders: {a: [{adopt: might}, {adopt: noocracy}]}, errors: [order.has-doctrine, order.no-doctrine-slot]}

- name: a cancelled Imperial Efficiency does not cost the first doctrine
  rule: imperial-efficiency
  given: {rich: true, a: {city: {doctrines: [might]}}}
  orders: {a: [{cast: imperial-efficiency, city: alpha}, {adopt: noocracy}], b: [{cast: antithesis, empire: a, amount: 12}]}
  state: {a.cities.alpha.doctrines: [might]}

- name: Predestination sets a natural roll, and bonuses still count
  rule: predestination
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {size: 5}}}
  orders:
    a: [{recruit: x, design: m, attack: L7}, {cast: predestination, squad: b/g, roll: defence, amount: 3}]
    b: [{recruit: g, design: mh, duty: garrison}]
  rolls: {a.x/b.g/1: [5, 3, 18, 0]}
  events: [{kind: fate, value: 3}, {kind: killed, squad: x}]
  absent: [{kind: killed, squad: g}]

- name: initiative settles rival Predestinations
  rule: predestination
  given: {war: true}
  initiative: [b, a]
  orders:
    a: [{recruit: x, attack: I7}, {cast: predestination, roll: fight/a.x/b.p/1/attack, amount: 18}]
    b: [{recruit: p, duty: patrol}, {cast: predestination, squad: a/x, roll: attack, amount: 3}]
  rolls: {a.x/b.p/1: [0, 3, 18, 10]}
  events: [{kind: overruled, who: a}, {kind: fate, who: b, value: 3}]

- name: Predestination settles a tied key race
  rule: predestination
  given: {rich: true, a: {technologies: [F3]}, b: {technologies: [F3]}}
  orders: {a: [{research: F4}], b: [{research: F5}, {cast: predestination, amount: F5}]}
  state: {a.technologies: [F3, F5]}
  absent: [{kind: roll, label: key/F4-F5}]

- name: Predestination sets neither initiative nor an impossible roll
  rule: predestination
  orders:
    a: [{cast: predestination, roll: initiative, amount: 3}]
    b: [{recruit: x}, {cast: predestination, squad: x, roll: attack, amount: 19}]
  errors: [order.which-roll, order.bad-roll]

- name: on a city, a Centre of Attraction holds its squads in 7 hexes
  rule: centre-of-attraction
  given: {map: {owners: {F7 G7: .}}}
  orders: {a: [{recruit: x, design: m, expand: [F7, G7]}], b: [{cast: centre-of-attraction, at: E7}]}
  owners: {F7: a, G7: .}
  events: [{kind: move-failed, code: order.trapped}]

- name: others go round a Centre of Attraction, or enter and stay
  rule: centre-of-attraction
  given: {rich: true, war: true, a: {city: {size: 3}}, b: {city: {size: 3}}}
  orders:
    a: [{recruit: x, design: m, attack: [I7, L7]}, {recruit: y, attack: L7}]
    b: [{cast: centre-of-attraction, at: J7}]
  events: [{kind: captured, at: I7}, {kind: move-failed, squad: x, code: order.trapped}, {kind: stormed, squad: y}]

- name: Astral Shock lowers each bonus of the four strongest, not below 0
  rule: astral-shock
  given: {war: true, rich: true, b: {technologies: [T2]}}
  orders:
    a: [{cast: astral-shock, empire: b}, {recruit: x, attack: I7}, {cast: endless-legion, squad: x}]
    b:
      - {recruit: p, design: r2l, duty: patrol}
      - {recruit: q, design: r2, duty: patrol}
      - {recruit: weak, design: m, duty: patrol}
      - {recruit: r, design: ml, duty: patrol}
      - {recruit: s, design: mh, duty: patrol}
  rolls: {a.x/b.p/1: win, a.x/b.q/1: win, a.x/b.weak/1: win, a.x/b.r/1: lose}
  figures: {b.p: [2/0], b.q: [2/-1], b.weak: [2/0], b.r: [0/0]}

- name: a miracle on a rival's squad that never musters is wasted
  rule: R33 true-cause
  orders: {a: [{cast: weightless-steps, squad: b/ghost}]}
  events: [{kind: no-squad, squad: b/ghost}]

- name: one player's orders never change another's property
  rule: R32
  given: {rich: true}
  orders:
    a:
      - {adopt: will, city: b/beta}
      - {cast: bloom-and-decay, city: b/beta}
      - {cast: true-movement, city: beta, at: B7}
      - {cast: eternal-conflict, squad: b/x}
      - {build: camp, at: K7}
  errors: [name.unknown, order.own-only, order.own-only, order.own-only, order.not-own]

- name: Weightless Steps stop at the twelfth hex
  rule: weightless-steps
  given: {war: true, map: {glow: {all: -3, E7 L7: 0}, owners: {R7: b}}, b: {cities: {near: {at: R7, size: 3}}}}
  orders: {a: [{recruit: x, attack: R7}, {cast: weightless-steps, squad: x}]}
  errors: [order.too-far]

- name: Rebirth cannot bring back a squad that was disbanded
  rule: rebirth
  orders: {a: [{recruit: x, duty: patrol}]}
  then: [{orders: {a: [{cast: rebirth, squad: x}]}, errors: [order.not-fallen]}]

- name: Predestination may name 20 in an Uncontrolled Slaughter
  rule: predestination uncontrolled-slaughter
  given: {war: true, rich: true}
  orders:
    a: [{recruit: x, attack: I7}, {cast: uncontrolled-slaughter, squad: x}, {cast: predestination, squad: x, roll: attack, amount: 20}]
    b: [{recruit: p, duty: patrol}]
  rolls: {a.x/b.p/1: [0, 20, 1, 20]}
  events: [{kind: fate, value: 20}]
  owners: {I7: a}

- name: a defender that never engaged is not held by a Centre of Attraction
  rule: centre-of-attraction
  given: {war: true, rich: true, a: {city: {size: 3}}, b: {city: {size: 3}}}
  orders:
    a: [{recruit: x, attack: I7}, {recruit: y, attack: L7}]
    b: [{cast: centre-of-attraction, at: I7}, {recruit: p, duty: patrol}, {recruit: q, duty: patrol}]
  rolls: {a.x/b.p/1: lose, a.y/b.q/1: lose}
  absent: [{kind: stormed}]

- name: a squad that brightens the middle of a Centre of Attraction stays in it
  rule: centre-of-attraction
  given: {map: {glow: {H4: -1}}}
  orders: {a: [{recruit: x, design: m, brighten: H4, expand: A7}], b: [{cast: centre-of-attraction, at: H4}]}
  rolls: {a.x/H4/1: win}
  events: [{kind: move-failed, at: A7, code: order.trapped}]

- name: Fertility may be cast turn after turn
  rule: fertility R34
  given: {rules: {numbers: {growth: 1}}}
  orders: {a: [{cast: fertility, city: alpha}]}
  then:
    - {orders: {a: [{cast: fertility, city: alpha}]}, calm: [order.no-stacking], state: {a.cities.alpha.size: 3}}
    - state: {a.cities.alpha.size: 5}
    - state: {a.cities.alpha.size: 6}
