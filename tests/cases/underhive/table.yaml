- name: underdog experience goes round evenly, the absent leader included
  rule: M5
  rulings: [35]
  example: 14
  steps:
    - run: underdog --gap 1270 --fielded 7 --leader-absent
      expect: {shares: [3, 3, 3, 3, 2, 2, 2, 2], hunters: 1}

- name: underdog aid rounds down
  rule: M5
  rulings: [35]
  example: 15
  steps:
    - {run: underdog --gap 99 --fielded 5, expect: {experience: {}, hunters: 0}}
    - {run: underdog --gap 999 --fielded 5, expect: {shares: [2, 2, 2, 2, 1], hunters: 0}}
    - {run: underdog --gap 1000 --fielded 5, expect: {shares: [3, 3, 3, 3, 3], hunters: 1}}
    - {run: underdog --gap 2000 --fielded 5, expect: {shares: [6, 6, 6, 6, 6], hunters: 2}}

- name: unpainted models lose their share
  rule: M18
  rulings: [35]
  example: 16
  given: {gangs: {b: {rating: 1200}}}
  steps:
    - {run: underdog --gap 600 --fielded 6 --unpainted 2, expect: {shares: [1, 1, 1, 1, 0, 0]}}
    - run: underdog b a --unpainted a5 --unpainted a6
      expect: {gang: a, experience: {a1: 1, a2: 1, a3: 1, a4: 1, a5: 0, a6: 0}}
    - {run: underdog a b --fighter a4 --fighter a5, expect: {experience: {a1: 2, a4: 2, a5: 2}}}
    - {run: underdog a b --fighter a1 --fighter a5, expect: {shares: [3, 3]}}
    - {run: prebattle a b, events: [{how: underdog, who: a, spread: 6, flat: 0}]}
    - enter: [{fight: [a, b], winner: a}]
    - {run: underdog a b, expect: {gap: 600}}
    - {run: underdog a b --game 2, expect: {gap: 0}}

- name: horrors and guards
  rule: M6
  rulings: [36]
  steps:
    - {run: table horrors 14 14, expect: {triggers: 0, guards: false}}
    - {run: table horrors 15 14, expect: {triggers: 1}}
    - {run: table horrors 15 16 --scenario, expect: {triggers: 3}}
    - {run: table horrors 15 16 --scenario --arbitrator, expect: {triggers: 1, guards: true}}
    - {run: table horrors 9 9 --arbitrator, expect: {guards: false}}
    - {run: table guards 2, expect: {needs: null}}
    - {run: table guards 3 --roll 5, expect: {needs: 6, come: false}}
    - {run: table guards 4 --roll 5, expect: {needs: 5, come: true}}

- name: Looters takes credits, then items, and gives no change
  rule: M33
  rulings: [37]
  example: 22
  steps:
    - {run: "looters 70 --credits 40 --items 5,5,20,100", expect: {credits: 40, items: [5, 5, 20], total: 70}}
    - {run: looters 70 --credits 40 --items 100, expect: {total: 140}}
    - {run: looters 70 --credits 40 --items 5, expect: {total: 45}}
    - {run: looters 70 --gang a --items 5, expect: {credits: 70, items: []}}

- name: a stray blast stops at the first obstacle that rolls low
  rule: M39
  steps:
    - {run: "table stray 3 --roll 4,3", expect: {obstacle: 2}}
    - {run: "table stray 2 --roll 4,6", expect: {obstacle: null}}
    - {run: "table stray 3 --roll 4,6", refused: [table.faces]}

- name: the injury table's edges
  rule: M32
  steps:
    - run: "table injury 6 --roll 11,26,31,45,61,66"
      expect:
        injuries:
          - {roll: 11, result: lesson-learned}
          - {roll: 26, result: out-cold}
          - {roll: 31, result: grievous-injury}
          - {roll: 45, result: grievous-injury}
          - {roll: 61, result: critical-injury}
          - {roll: 66, result: memorable-death}

- name: Holy Day feeds every gang, and a real Slopper better
  rule: M12
  rulings: [38]
  given:
    gangs:
      a: {fighters: [{name: a1, status: recovery}]}
      b: {fighters: [{name: b1, status: recovery}, {name: cook, type: Slopper}]}
  steps:
    - {run: table slopper a --dry-run --roll 5, expect: {needs: 6, fighters: [{fighter: a1, face: 5, recovered: false}]}}
    - {run: table slopper b --dry-run --roll 5, expect: {needs: 5, fighters: [{fighter: b1, face: 5, recovered: true}]}}
    - enter: [{ruling: event, event: Fog, reason: a vote}]
    - {run: table slopper a --dry-run, expect: {needs: null}}
    - {run: table slopper b --dry-run, expect: {needs: 6}}
    - {enter: [{fight: [a, b], winner: a}, {prayer: a}], refused: [week.no-prayer]}

- name: a prayer's bonus waits for the next battle
  rule: M12
  rulings: [38]
  steps:
    - {enter: [{prayer: a}], refused: [week.prayer-needs-battle]}
    - enter: [{fight: [a, b], winner: a}, {prayer: a, rolled: 6}, {prayer: b, rolled: 5}]
    - {enter: [{prayer: b}], refused: [week.prayer-needs-battle]}
    - {upkeep: {}, expect: {inspired: {a: 2, b: 0}}}
    - {run: prebattle a c, events: [{how: inspired, who: a, bonus: 2}]}
    - {enter: [{fight: [a, c], winner: a}], expect: {inspired: {a: 0}}}

- name: scenario and House Favours
  rule: M36
  given:
    gangs: {a: {rating: 100, house: venators}, b: {rating: 900}}
    land: {toll-1: b}
  steps:
    - enter:
        - {ruling: roll, label: prebattle/a.b/1/scenario, value: 3, reason: case}
        - {ruling: roll, label: prebattle/a.b/1/favour/a, value: 6, reason: case}
        - {ruling: roll, label: prebattle/a.b/1/favour/a/profile, value: 3, reason: case}
        - {ruling: roll, label: prebattle/a.b/1/favour/b, value: 6, reason: case}
        - {ruling: roll, label: prebattle/a.b/1/favour/b/arms-shipment, value: 9, reason: case}
    - run: prebattle a b
      events:
        - {how: scenario-chosen, who: b}
        - {how: favour, who: a, bonus: 3, result: new-blood}
        - {how: favour-hunter, profile: 3}
        - {how: favour, who: b, bonus: 0, result: arms-shipment}
        - {how: favour-amount, amount: 90}

- name: those who fell in the game still share its underdog experience
  rule: M5
  rulings: [35]
  given: {gangs: {b: {rating: 1200}}, captives: {a6: c}}
  steps:
    - enter:
        - {fight: [a, b], winner: b, reports: {a: {recovery: [a2, a3]}, b: {captured: [a4]}}}
    - {run: underdog a b, expect: {gap: 600, shares: [2, 1, 1, 1, 1]}}

- name: prebattle says when a game would be out of turn
  rule: C8
  rulings: [9]
  given:
    land: {toll-1: a, toll-2: a, toll-3: a}
    challenges: [[b, toll-1, 11], [c, toll-2, 11], [d, toll-3, 12]]
  steps:
    - {run: prebattle a d, events: [{how: out-of-turn, who: a, stakes: [toll-1, toll-2]}]}
