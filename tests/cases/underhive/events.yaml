- name: half income is taken from the gang's total, and rounded up to 5
  rule: M12
  rulings: [49, 50]
  given:
    event: lean
    rules: {events: {lean: {effects: [{income_percent: 50}]}}}
    land: {toll-1: a, toll-2: a, toll-3: b}
  steps:
    - enter: [{ruling: adjust, gang: c, credits: 100, reason: a prize}]
    - upkeep: {income/a/settlement: 2, income/a/toll-1: 1, income/a/toll-2: 1, income/b/settlement: 3, income/b/toll-3: 1, income/c/settlement: 6}
      expect: {line: {a: {credits: 15}, b: {credits: 20}, c: {credits: 130}}}
      events: [{kind: effect, who: b, how: income, event: lean, percent: 50, rolled: 35, credits: -15}]

- name: a share by territory changes only that land, and shares add up from what was rolled
  rule: M12
  rulings: [50]
  given:
    event: seam
    rules: {events: {seam: {effects: [{income_percent: 200, territory: Шахты}, {income_percent: 0, house: escher}, {income_percent: 50, house: escher}]}}}
    gangs: {b: {house: escher}}
    land: {mine-1: a}
  steps:
    - upkeep: {income/a/settlement: 1, income/a/mine-1: 4, income/b/settlement: 6, income/c/settlement: 2}
      expect: {line: {a: {credits: 90}, b: {credits: 0}, c: {credits: 20}}}
      events: [{kind: effect, who: a, how: land-income, stake: mine-1, credits: 40}]

- name: a Joker passes on the income as the event left it, and not the event's credits
  rule: M12
  rulings: [50]
  given:
    event: lean
    rules: {events: {lean: {effects: [{income_percent: 50, credits: 5}]}}}
    land: {den-1: a}
  steps:
    - upkeep: {income/a/settlement: 6, income/a/den-1: joker-1, joker/a: b, income/b/settlement: 2}
      expect: {line: {a: {credits: 5}, b: {credits: 45}}}

- name: credits come once for a gang, to the holder at upkeep, and conditions all apply
  rule: M12
  rulings: [49, 51]
  given:
    event: gift
    rules: {events: {gift: {effects: [{income_percent: 0}, {credits: 30, territory: [tunnels, workshop]}, {credits: 5, territory: tunnels, house: orlock}]}}}
    gangs: {a: {house: orlock}, d: {house: orlock}}
    land: {tunnels-1: a, workshop-1: a, tunnels-2: b}
  steps:
    - enter: [{ruling: move, stake: tunnels-2, to: c, reason: a swap}]
    - upkeep: {}
      expect: {line: {a: {credits: 35}, b: {credits: 0}, c: {credits: 30}, d: {credits: 0}}}

- name: an event takes no more credits or reputation than a gang has
  rule: M12
  rulings: [50]
  given:
    event: tax
    rules: {events: {tax: {effects: [{credits: -60, reputation: -2}]}}}
    gangs: {a: {credits: 15, reputation: 1}}
  steps:
    - upkeep: {income/a/settlement: 1, income/b/settlement: 1}
      expect: {balance: {a: 0, b: 50}, reputation: {a: 0, b: 3}, line: {a: {credits: -15, reputation: -1}}}

- name: standing is as the week opened, and those who tie are all in
  rule: M12
  rulings: [51]
  given:
    event: fame
    rules: {events: {fame: {effects: [{reputation: 1, top: 2}, {reputation: -1, bottom: 1}]}}}
    gangs: {b: {reputation: 6}, c: {reputation: 6}}
    land: {tunnels-1: a}
  steps:
    - enter:
        - {ruling: move, stake: tunnels-1, to: e, reason: a swap}
        - {join: f, name: New, player: player-f, house: orlock}
    - upkeep: {}
      expect: {line: {a: {reputation: 1}, b: {reputation: 1}, c: {reputation: 1}, d: {reputation: -1}, e: {reputation: -1}, f: {reputation: 0}}}

- name: recruit dice are added or taken, and Venators' free recruit is a Hunter
  rule: M12
  rulings: [50]
  given:
    event: hire
    rules: {events: {hire: {effects: [{recruit_dice: 1, house: orlock}, {recruit_dice: -3, recruit: ganger, house: [escher, venators]}]}}}
    gangs: {a: {house: orlock}, b: {house: escher}, c: {house: venators}}
  steps:
    - upkeep: {recruit/a/settlement: [1, 2, 6], hunter/c: 3}
      expect: {line: {a: {recruits: [juve]}, b: {recruits: [ganger]}, c: {recruits: [hunter-3]}}}
      events: [{how: recruit-dice, who: a, dice: 3}, {how: no-recruits, who: b}]

- name: slots change for the week, never below none, and live challenges stay
  rule: M12
  rulings: [49]
  given:
    event: curfew
    rules: {events: {curfew: {effects: [{slots: -2}, {slots: 3, territory: tunnels}]}}}
    gangs: {d: {fighters: [{name: d1, role: leader}]}}
    land: {tunnels-1: b, mine-1: e}
    challenges: [[c, mine-1, 11], [c, unexplored, 11]]
  steps:
    - {enter: [{challenge: a, stake: unexplored}], expect: {slots: {a: 1, b: 4, c: 1, d: 0}}}
    - {enter: [{challenge: a, stake: mine-1}], refused: [challenge.slots-cut]}
    - {enter: [{report: e, recovery: [e1, e2]}], expect: {slots: {e: 0}}}
    - {enter: [{ruling: move, stake: tunnels-1, to: a, reason: a swap}], expect: {slots: {a: 1, b: 4}}}
    - {enter: [{join: f, name: New, player: player-f, house: orlock}], expect: {slots: {f: 0}}}
    - upkeep: {event: holy-day}
      expect: {slots: {a: 3, b: 3}, challenges: [c mine-1, c unexplored, a unexplored]}
      events: [{how: slots, who: a, slots: -2}, {how: slots, who: b, slots: 1}]

- name: a new event changes the slots at once, and the next week's are announced
  rule: M12
  rulings: [49]
  given: {rules: {events: {feud: {effects: [{slots: 1}]}}}}
  steps:
    - {enter: [{ruling: event, event: feud, reason: a vote}], expect: {slots: {a: 4}}}
    - {enter: [{ruling: event, event: holy-day, reason: a recount}], expect: {slots: {a: 3}}}
    - {upkeep: {event: feud}, expect: {slots: {a: 4}}, events: [{kind: week-opened, slots: {a: 4}}]}

- name: the best Recovery roll is made once, and not for a captive or for a Dome's new victim
  rule: M12
  rulings: [49, 50]
  given:
    event: cure
    rules: {events: {cure: {effects: [{recovery_roll: 4}, {recovery_roll: 1, territory: collapsed-dome}]}}}
    gangs:
      a: {fighters: [{name: a1, role: leader, status: recovery}, {name: a2, status: recovery}, {name: a3, status: recovery}]}
      b: {fighters: [{name: b1, status: recovery}, {name: b2}]}
    land: {dome-1: {holder: b, dice: 2}}
    captives: {a3: c}
  steps:
    - upkeep: {recovery/a: [4, 3], income/b/dome-1: [1, 1], victims/b/dome-1: [b2, b1], injury/b/dome-1/1: [3, 1], injury/b/dome-1/2: [1, 2]}
      expect:
        fighters: {a: {a1: alive, a2: recovery, a3: recovery}, b: {b1: alive, b2: recovery}}
        slots: {a: 1}
        line: {a: {mishaps: [a1 recovered]}}

- name: a holiday without income stops all but the slots, and one with income stops nothing
  rule: M12
  rulings: [52]
  given:
    event: all
    rules: {events: {all: {effects: [{credits: 50, reputation: 1, recruit: juve, recovery_roll: 1, slots: 1}]}}}
    gangs: {a: {fighters: [{name: a1, role: leader}, {name: a2, status: recovery}]}}
  steps:
    - {enter: [{ruling: pause, income: false, reason: closed}], expect: {slots: {a: 2}}}
    - upkeep: {event: all}
      expect: {line: {a: {credits: 0, reputation: 0, recruits: [], mishaps: []}}}
    - enter: [{ruling: pause, reason: exams}]
    - upkeep: {income/a/settlement: 1, recruit/a/settlement: [1, 1]}
      expect: {line: {a: {credits: 60, reputation: 1, recruits: [juve], mishaps: [a2 recovered]}}}

- name: upkeep rolls Holy Day's Slopper on a 6, or 5+ with a real one, for those who have had no roll
  rule: M12
  rulings: [53]
  given:
    settings: {slopper: upkeep}
    gangs:
      a: {fighters: [{name: a1, status: recovery}, {name: a2, status: recovery}]}
      b: {fighters: [{name: b1, status: recovery}, {name: b2, status: recovery}, {name: cook, type: Slopper}]}
      c: {fighters: [{name: Twin, status: recovery}, {name: Twin, status: recovery}]}
  steps:
    - enter: [{report: c, fed: ["Twin#1"]}]
    - upkeep: {slopper/a: [5, 6], slopper/b: [5, 4], slopper/c: [6]}
      expect: {line: {a: {mishaps: [a2 recovered]}, b: {mishaps: [b1 recovered]}, c: {mishaps: ["Twin#2 recovered"]}}}

- name: a roster that lacks the upkeep does not undo a recovery, but a new battle's does
  rule: M12
  rulings: [53]
  given:
    settings: {slopper: upkeep}
    gangs: {a: {fighters: [{name: Redcap, role: leader, status: recovery, yaktribe: "11"}]}}
  steps:
    - upkeep: {slopper/a: 6}
    - enter: [{report: a, entered: 0, roster: {gangers: [[11, Redcap, Road Captain, 240, Recovery]]}}]
      expect: {fighters: {a: {Redcap: alive}}}
    - enter: [{fight: [a, b], winner: b, reports: {a: {roster: {gangers: [[11, Redcap, Road Captain, 250, Recovery]]}}}}]
      expect: {fighters: {a: {Redcap: recovery}}}

- name: a mistyped event is not taken in silence for one of the arbitrator's own
  rule: M12
  rulings: [38]
  steps:
    - {enter: [{ruling: event, event: Imperium Holly Day, reason: drawn}], warns: [week.own-event]}
    - {enter: [{ruling: event, event: Acid Rain, next: true, reason: drawn}], warns: []}
