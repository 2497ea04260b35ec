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

- name: a long holiday stops the clocks every week, and may pay nothing
  rule: M10
  rulings: [34]
  given: {gangs: {a: {last_fought: 11}}, land: {toll-1: a}, challenges: [[b, toll-1, 10]]}
  steps:
    - enter: [{ruling: pause, weeks: 3, income: false, reason: summer}]
    - {run: board, expect: {gangs: {a: {penalty: null}}}}
    - upkeep: {}
    - upkeep: {}
    - {upkeep: {}, expect: {balance: {a: 100}, reputation: {a: 5}, challenges: [b toll-1]}}
    - upkeep: {income/a/settlement: 2}
      expect: {holders: {toll-1: b}, balance: {a: 120}, reputation: {a: 5}}

- name: a mistaken death is taken back, with the slot that it cost
  rule: C4
  rulings: [45]
  given: {land: {toll-1: b}, challenges: [[a, toll-1, 12]]}
  steps:
    - {enter: [{report: a, dead: [a2]}], expect: {slots: {a: 2}}}
    - {enter: [{ruling: revive, gang: a, fighter: a3, reason: a slip}], refused: [gang.not-dead]}
    - enter: [{ruling: revive, gang: a, fighter: a2, reason: a slip}]
      expect: {slots: {a: 3}, fighters: {a: {a2: alive}}}
    - {upkeep: {}, expect: {challenges: [a toll-1]}}

- name: a ransom frees the captive and moves the money
  rule: C5
  rulings: [24]
  given: {captives: {b4: a}, challenges: [[b, b4, 12]]}
  steps:
    - {enter: [{captive: b4, action: ransom}], refused: [file.missing-key]}
    - {enter: [{captive: b4, action: ransom, credits: 60}], warns: [], expect: {captives: [], challenges: []}}
    - {upkeep: {income/a/settlement: 1, income/b/settlement: 1}, expect: {balance: {a: 170, b: 50}}}

- name: a campaign that has ended takes nothing more
  rule: M8
  rulings: [46]
  steps:
    - enter: [{ruling: end, reason: the season is over}]
    - {upkeep: {}, events: [{kind: ended, week: 12}]}
    - {enter: [{challenge: a, stake: unexplored}], refused: [week.over]}
    - {upkeep: {}, refused: [week.over]}

- name: no event comes twice running, and the arbitrator is asked for one
  rule: M12
  rulings: [38]
  given: {settings: {events: vary}}
  steps:
    - {upkeep: {}, warns: [week.name-event], expect: {event: ""}}
    - enter: [{ruling: event, event: Fog, reason: a vote}]
    - {upkeep: {}, warns: [], expect: {event: holy-day}}

- name: without the setting the one event repeats
  rule: M12
  rulings: [38]
  steps:
    - {upkeep: {}, warns: [], expect: {event: holy-day}}

- name: a note changes nothing, not even the order of other entries
  rule: M10
  given: {land: {toll-1: b}}
  steps:
    - enter:
        - {ruling: note, reason: "Yes, you may.", date: 2026-12-22, time: "23:00"}
        - {challenge: a, stake: toll-1, date: 2026-12-22}
        - {challenge: c, stake: toll-1, date: 2026-12-22, time: "20:00"}
      expect: {challenges: [a toll-1, c toll-1]}
      events: [{kind: note, text: "Yes, you may."}]
    - upkeep: {}
