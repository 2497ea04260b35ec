# Week 12 runs from Monday 21 to Sunday 27 December 2026.
- name: a battle for neutral land counts though a later challenge was entered first
  rule: C7
  rulings: [11, 39]
  given: {land: {toll-1: b, mine-1: null}, challenges: [[a, mine-1, 11]]}
  steps:
    - enter: [{challenge: c, stake: toll-1, date: 2026-12-22}]
    - enter: [{fight: [a, b], day: 1, stake: mine-1, winner: a}]
      warns: []
      expect: {holders: {mine-1: a}, challenges: [c toll-1]}

- name: a challenge from before the battle bars it, whatever lies between their entries
  rule: C7
  rulings: [11, 39]
  given: {land: {toll-1: b, mine-1: null}, challenges: [[a, mine-1, 11]]}
  steps:
    - enter:
        - {challenge: c, stake: toll-1, date: 2026-12-22}
        - {ruling: adjust, gang: a, credits: 5, reason: a prize}
    - {enter: [{fight: [a, b], day: 3, stake: mine-1, winner: a}], refused: [battle.has-queue]}
    - {enter: [{fight: [a, b], day: 1, stake: mine-1, winner: a}], expect: {holders: {mine-1: a}}}

- name: the time orders one day's challenges
  rule: C8
  rulings: [8, 39]
  given: {land: {toll-1: a, toll-2: a, mine-1: a}}
  steps:
    - enter:
        - {challenge: b, stake: toll-1, date: 2026-12-21, time: "10:15"}
        - {challenge: c, stake: toll-2, date: 2026-12-21}
        - {challenge: d, stake: mine-1, date: 2026-12-21, time: "9:05"}
      expect: {queue: {a: [mine-1, toll-1, toll-2]}}
    - {enter: [{challenge: e, stake: toll-1, time: "10:00"}], refused: [file.missing-key]}

- name: a battle does not pass the undated claim that it needs
  rule: C7
  rulings: [39]
  given: {land: {mine-1: null}}
  steps:
    - enter:
        - {fight: [d, e], day: 5, winner: d}
        - {challenge: a, stake: mine-1}
        - {fight: [a, b], day: 2, stake: mine-1, winner: a}
      expect: {holders: {mine-1: a}}

- name: an entry that an earlier battle overtakes lapses, and keeps no report out
  rule: C5
  rulings: [40]
  given: {land: {mine-1: b}, challenges: [[a, mine-1, 11], [c, mine-1, 11]]}
  steps:
    - {enter: [{concede: b, stake: mine-1, to: c, date: 2026-12-23}], expect: {holders: {mine-1: c}}}
    - enter: [{fight: [a, b], day: 1, stake: mine-1, winner: a}]
      events: [{kind: warning, code: week.overtaken, who: b}]
      expect: {holders: {mine-1: a}, challenges: []}

- name: next week's challenge waits, and meets the winner of Sunday's game
  rule: C4
  rulings: [41]
  given: {land: {mine-1: b}}
  steps:
    - enter: [{challenge: c, stake: mine-1, date: 2026-12-28}]
      events: [{kind: postponed, week: 13}]
      expect: {challenges: [], free: {c: 3}}
    - enter: [{fight: [a, b], day: 7, stake: mine-1, winner: a}]
    - {upkeep: {}, expect: {challenges: []}}
    - enter: []
      events: [{kind: challenged, who: c, against: a, due: 15}]

- name: a report from after the week's end does not include that week's upkeep
  rule: R2
  rulings: [30, 41]
  steps:
    - enter: [{report: a, roster: {credits: 25}, date: 2026-12-29}]
      expect: {balance: {a: 100}}
    - upkeep: {income/a/settlement: 3}
    - {enter: [], expect: {balance: {a: 55}, fighters: {a: {Redcap: alive}}}}

- name: a postponed entry that the new week forbids lapses
  rule: C5
  rulings: [40, 41]
  given: {land: {mine-1: b}, challenges: [[a, mine-1, 10]]}
  steps:
    - enter: [{concede: b, stake: mine-1, date: 2026-12-28}]
    - {upkeep: {}, expect: {holders: {mine-1: a}}}
    - {enter: [], events: [{kind: warning, code: week.overtaken}]}
    - upkeep: {}

- name: an earlier game does not change the land announced for a later one
  rule: M17
  rulings: [19, 43]
  given: {challenges: [[a, unexplored, 11], [a, unexplored, 11]]}
  steps:
    - enter: [{fight: [a, b], day: 4, stake: unexplored, winner: a, rolls: {explore/a/1: tunnels}}]
    - enter: [{fight: [a, c], day: 1, stake: unexplored, winner: a, rolls: {explore/a/2: wastes}}]
      events:
        - {kind: battle, gangs: [a, c]}
        - {kind: explored, type: wastes}
        - {kind: battle, gangs: [a, b]}
        - {kind: explored, type: tunnels}

- name: the lot between crossing challenges holds past upkeep
  rule: C9
  rulings: [15, 43]
  given: {land: {toll-1: a, mine-1: b}, challenges: [[a, mine-1, 12], [b, toll-1, 12]]}
  steps:
    - enter: [{prebattle: [a, b], rolls: {crossing/a.mine-1/b.toll-1: a}}]
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, day: 7, winner: a}]
      events: [{kind: battle, stake: mine-1}]
      expect: {holders: {mine-1: a}, challenges: []}

- name: the other lot holds too, with the other rolls, until the game is played
  rule: C9
  rulings: [15, 43]
  given: {land: {toll-1: a, mine-1: b}, challenges: [[a, mine-1, 12], [b, toll-1, 12]]}
  steps:
    - enter:
        - prebattle: [a, b]
          rolls: {crossing/a.mine-1/b.toll-1: b, prebattle/a.b/1/scenario: [4, 5]}
    - upkeep: {}
    - run: prebattle a b
      events: [{how: crossing, stake: toll-1}, {how: scenario, faces: [4, 5]}]
    - enter: [{fight: [a, b], week: 12, day: 7, winner: b}]
      expect: {holders: {toll-1: b}, challenges: []}
    - {upkeep: {}, expect: {announced: {}}}

- name: a challenge dated in a closed week runs from the open one, and a long past date is queried
  rule: C6
  rulings: [39]
  given: {land: {mine-1: b, toll-1: d}}
  steps:
    - {enter: [{challenge: a, stake: mine-1, date: 2026-12-14}], warns: []}
    - {enter: [{challenge: c, stake: toll-1, date: 2026-11-03}], warns: [late.old-date]}
    - {upkeep: {}, expect: {challenges: [c toll-1, a mine-1]}}
