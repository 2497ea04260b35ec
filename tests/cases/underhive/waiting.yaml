# A battle is played on one day, and its second report comes after the week has moved on.
- name: a challenge issued after a neutral battle does not undo it
  rule: C7
  rulings: [11, 32]
  given: {land: {toll-1: a, mine-1: null}, challenges: [[a, mine-1, 11], [d, mine-1, 12]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {challenge: c, stake: toll-1}
    - enter: [{battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}]
      warns: []
      expect: {holders: {mine-1: a}, challenges: [c toll-1]}

- name: a challenge issued after the battle does not cross the one played
  rule: C9
  rulings: [15, 32]
  given: {land: {toll-1: a, mine-1: b}, challenges: [[a, mine-1, 11]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {challenge: b, stake: toll-1}
    - enter: [{battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}]
      expect: {holders: {toll-1: a, mine-1: a}, challenges: [b toll-1]}

- name: a friendly game moves no land for challenges that crossed after it
  rule: C9
  rulings: [15, 32]
  given: {land: {toll-1: a, mine-1: b}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {challenge: a, stake: mine-1}
        - {challenge: b, stake: toll-1}
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      warns: []
      expect: {holders: {toll-1: a, mine-1: b}, challenges: [a mine-1, b toll-1]}

- name: a slow report keeps its place ahead of a later game for the same stake
  rule: M10
  rulings: [32, 33]
  given: {gangs: {a: {last_fought: 10}}, land: {mine-1: b}, captives: {c4: d}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {battle: [c, d], date: 2026-12-22, stake: c4, winner: c, reports: {c: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {fight: [b, e], day: 3, stake: mine-1, winner: e}
        - {captive: c4, action: free}
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {battle: [c, d], date: 2026-12-22, reports: {d: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      warns: [battle.changed-hands, week.overtaken, name.unknown]
      expect: {holders: {mine-1: a}, captives: [], last_fought: {a: 12}, rating: {a: 1, b: 600, d: 1}}

- name: a battle counts though the loser disbanded while it waited
  rule: M8
  rulings: [27, 32]
  given: {gangs: {a: {last_fought: 10}}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, winner: a, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {disband: b}
        - {battle: [a, b], date: 2026-12-22, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      expect: {last_fought: {a: 12}}
    - {enter: [{fight: [a, b], day: 4, winner: a}], refused: [gang.left]}

- name: a disputed battle takes effect at its date once the arbitrator settles it
  rule: C5
  rulings: [7, 32]
  given: {land: {mine-1: b}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {battle: [a, b], date: 2026-12-22, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {challenge: c, stake: mine-1}
      expect: {queue: {b: [mine-1]}}
    - enter: [{battle: [a, b], date: 2026-12-22, winner: a, accepted: I watched}]
      warns: []
      expect: {holders: {mine-1: a}, queue: {a: [mine-1], b: []}}

- name: reputation includes the boons held at the battle, not at its last report
  rule: R3
  rulings: [31, 32]
  given: {gangs: {a: {house: orlock}}, land: {mine-1: a}, challenges: [[c, mine-1, 11]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 9}}}
        - {concede: a, stake: mine-1}
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      expect: {reputation: {a: 6}, with_boons: {a: 7}}
