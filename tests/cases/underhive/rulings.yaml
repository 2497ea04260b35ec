- name: the arbitrator extends and cancels
  rule: M10
  rulings: [34]
  given: {land: {toll-1: a, toll-2: a}, challenges: [[b, toll-1, 10], [c, toll-2, 10]]}
  steps:
    - enter:
        - {ruling: extend, gang: b, stake: toll-1, reason: illness}
        - {ruling: cancel, gang: c, stake: toll-2, reason: a mistake}
      events: [{how: extend, reason: illness, due: 13}, {how: cancel, reason: a mistake}]
    - {enter: [{ruling: extend, gang: b, stake: toll-1, reason: illness}], refused: [week.ruled-twice]}
    - {enter: [{ruling: extend, gang: b, reason: illness}], refused: [file.missing-key]}
    - {upkeep: {}, expect: {land: {a: 2}, challenges: [b toll-1]}}
    - {upkeep: {}, expect: {holders: {toll-1: b, toll-2: a}}}

- name: a waived week is not idle
  rule: M13
  rulings: [34]
  given: {gangs: {a: {last_fought: 9}}}
  steps:
    - enter: [{ruling: waive, gang: a, reason: away}]
    - {upkeep: {}, expect: {line: {a: {reputation: 0}}}}
    - {upkeep: {}, expect: {line: {a: {reputation: -2}}}}

- name: a holiday stops every clock and still pays
  rule: M10
  rulings: [34]
  given: {gangs: {a: {last_fought: 10}}, land: {wastes-1: b}, challenges: [[c, wastes-1, 10]]}
  steps:
    - enter: [{ruling: pause, reason: New Year}]
    - {run: board, expect: {gangs: {a: {penalty: null}}}}
    - upkeep: {income/a/settlement: 3}
      expect: {line: {a: {credits: 30, reputation: 0}}, holders: {wastes-1: b}}
    - {upkeep: {}, expect: {line: {a: {reputation: -1}}, holders: {wastes-1: c}}}

- name: an adjustment joins the week's line
  rule: M10
  rulings: [30, 34]
  steps:
    - enter: [{ruling: adjust, gang: a, credits: -25, reputation: -9, reason: a fine}]
    - upkeep: {income/a/settlement: 1}
      expect: {line: {a: {credits: -15, reputation: -5}}, on_roster: {a: [100, 5]}}

- name: the arbitrator moves a captive and gives unexplored land
  rule: M10
  rulings: [34]
  given: {captives: {b4: a}, challenges: [[b, b4, 12]]}
  steps:
    - enter: [{ruling: move, stake: b4, to: c, reason: traded}]
      expect: {captives: [b4 c], challenges: []}
    - {enter: [{ruling: move, stake: b4, to: b, reason: ransomed}], expect: {captives: []}}
    - enter: [{ruling: move, stake: unexplored, to: d, reason: a prize}]
      expect: {land: {d: 1}, unexplored: 2}

- name: events are drawn from the rules or named
  rule: M12
  rulings: [34, 38]
  given: {rules: {events: {holy-day: {pool: false}, fog: {name: Toxic Fog}}}}
  steps:
    - {upkeep: {}, expect: {event: fog}}
    - enter: [{ruling: event, event: Rat plague, next: true, reason: a vote}]
      expect: {event: fog}
    - {upkeep: {}, expect: {event: Rat plague}}
    - {enter: [{ruling: event, event: Imperium Holy Day, reason: a vote}], expect: {event: holy-day}}
