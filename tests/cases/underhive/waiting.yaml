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

- name: a half-reported battle holds its challenge past the deadline, and the late half completes it
  rule: C6
  rulings: [6, 42]
  given: {land: {mine-1: a}, challenges: [[b, mine-1, 10]]}
  steps:
    - enter:
        - battle: [a, b]
          date: 2026-12-22
          stake: mine-1
          winner: a
          reports: {a: {rating: 650, wealth: 700, credits: 50, reputation: 5, captured: [b4]}}
    - upkeep: {income/a/settlement: 1, income/a/mine-1: 2}
      expect: {holders: {mine-1: a}, challenges: [b mine-1], balance: {a: 80}, captives: []}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      warns: []
      expect: {holders: {mine-1: a}, challenges: [], balance: {a: 80}, captives: [b4 a], waiting: []}

- name: a waiting battle costs the side that reported neither idleness nor the stake
  rule: M13
  rulings: [2, 42]
  given:
    gangs: {a: {last_fought: 8}, b: {last_fought: 8}}
    land: {mine-1: b}
    challenges: [[a, mine-1, 10], [c, mine-1, 10]]
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - upkeep: {}
      expect: {holders: {mine-1: b}, line: {a: {reputation: 0}, b: {reputation: -3}}}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      warns: []
      expect: {holders: {mine-1: a}, challenges: [], reputation: {b: 4}}

- name: the arbitrator counts a battle whose other half never comes
  rule: M10
  rulings: [42]
  given: {land: {mine-1: a}, challenges: [[b, mine-1, 10]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - upkeep: {}
    - {upkeep: {}, warns: [battle.still-waiting], expect: {waiting: [a b], holders: {mine-1: a}}}
    - enter: [{battle: [a, b], date: 2026-12-22, accepted: b has gone quiet}]
      expect: {holders: {mine-1: a}, challenges: [], waiting: []}

- name: or strikes it, and the challenge expires
  rule: M10
  rulings: [42]
  given: {land: {mine-1: a}, challenges: [[b, mine-1, 10]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - upkeep: {}
    - {enter: [{ruling: strike, gangs: [a, c], reason: none}], refused: [battle.none-waiting]}
    - {enter: [{ruling: strike, gangs: [b, a], reason: never played}], expect: {waiting: []}}
    - {upkeep: {}, warns: [], expect: {holders: {mine-1: b}}}

- name: a casualty in a waiting battle withdraws another challenge, and is buried once
  rule: C4
  rulings: [17, 23, 42]
  given: {land: {mine-1: b, toll-1: c, farm-1: a}, challenges: [[a, toll-1, 11], [a, mine-1, 12]]}
  steps:
    - enter:
        - battle: [a, b]
          date: 2026-12-22
          stake: mine-1
          winner: a
          reports: {a: {rating: 500, wealth: 600, credits: 100, reputation: 5, dead: [a2]}}
    - {upkeep: {}, expect: {challenges: [a mine-1]}}
    - enter: [{fight: [a, b], week: 12, day: 2, reports: {a: {dead: [a2]}}}]
      expect: {holders: {mine-1: a}}
    - {run: report --week 12, events: [{kind: income, stake: farm-1, corpses: 1}]}

- name: a roster from before the battle is no report of it
  rule: R1
  rulings: [32]
  given: {land: {mine-1: b}}
  steps:
    - enter: [{join: f, player: p, roster: {credits: 40}}]
    - enter: [{fight: [b, f], stake: mine-1, winner: f, reports: {f: {roster: {credits: 40}}}}]
      warns: [roster.repeated, battle.waiting]
      expect: {holders: {mine-1: b}}
    - enter: [{battle: [b, f], date: 2026-12-21, reports: {f: {roster: {credits: 90}}}}]
      expect: {holders: {mine-1: f}, balance: {f: 90}}

- name: one roster serves a day's games, and no later day's unless it is accepted
  rule: R1
  rulings: [32]
  given: {land: {toll-1: b, toll-2: c, mine-1: d}}
  steps:
    - enter:
        - {fight: [a, b], stake: toll-1, winner: a, reports: {a: {roster: {credits: 40}}}}
        - {fight: [a, c], stake: toll-2, winner: a, reports: {a: {roster: {credits: 40}}}}
        - {fight: [a, d], day: 2, stake: mine-1, winner: a, reports: {a: {roster: {credits: 40}}}}
      expect: {holders: {toll-1: a, toll-2: a, mine-1: d}}
    - {enter: [{battle: [a, d], date: 2026-12-22, accepted: nothing changed}], expect: {land: {a: 3}}}

- name: a claimant whose game waits for a report is not passed over
  rule: C8
  rulings: [12, 32]
  given: {unexplored: 3, challenges: [[a, unexplored, 11], [c, unexplored, 11]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-21, stake: unexplored, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {fight: [c, d], date: 2026-12-22, winner: draw, stake: unexplored}
      warns: [battle.waiting]

- name: a captive whose rescue waits for a report cannot be sold, ransomed or freed
  rule: R1
  rulings: [24, 42]
  given: {captives: {b4: a}, challenges: [[b, b4, 12]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: b4, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - {enter: [{captive: b4, action: sell, confirmed: asked}], warns: [battle.holds-stake]}
    - upkeep: {}
    - enter: [{captive: b4, action: ransom, credits: 10}, {captive: b4, action: free}]
      warns: [battle.holds-stake, battle.holds-stake]
      expect: {captives: [b4 a]}
    - upkeep: {}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      expect: {captives: [], waiting: [], fighters: {b: {b4: alive}}}

- name: nor does a sale stand that was entered before the battle was known
  rule: R1
  rulings: [42]
  given: {captives: {b4: a}}
  steps:
    - {enter: [{captive: b4, action: sell, date: 2026-12-23}], expect: {captives: []}}
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: b4, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      expect: {captives: [b4 a]}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      expect: {captives: [], fighters: {b: {b4: alive}}}

- name: a waiting battle whose captive is gone can still be completed in the open week
  rule: R1
  rulings: [40, 42]
  given: {captives: {b4: a}}
  steps:
    - enter:
        - {captive: b4, action: sell}
        - {battle: [a, b], date: 2026-12-22, stake: b4, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - upkeep: {}
    - enter:
        - {battle: [a, b], date: 2026-12-22, postponed: true, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      events: [{code: battle.changed-hands}]
      expect: {waiting: []}

- name: an outsider's later game for its land then moves nothing
  rule: R1
  rulings: [40, 42]
  given: {land: {toll-1: a}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: toll-1, winner: b, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
        - {fight: [a, c], day: 2, stake: toll-1, winner: c}
    - upkeep: {}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      expect: {waiting: [], holders: {toll-1: b}}

- name: land that a waiting battle is for cannot be conceded to a rival
  rule: R1
  rulings: [42]
  given: {land: {toll-1: a}, challenges: [[c, toll-1, 11], [b, toll-1, 11]]}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: toll-1, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - {enter: [{concede: a, stake: toll-1, to: c}], warns: [battle.holds-stake]}
    - upkeep: {}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      expect: {holders: {toll-1: b}}

- name: a Mine does not take with it a worker whose rescue waits for a report
  rule: R1
  rulings: [22, 42]
  given:
    gangs: {a: {last_fought: 7}}
    land: {mine-1: a}
    captives: {b4: {holder: a, works: mine-1}}
    challenges: [[c, mine-1, 10]]
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: b4, winner: b, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
    - {enter: [{concede: a, stake: mine-1}], warns: [battle.holds-stake]}
    - {upkeep: {}, expect: {holders: {mine-1: a}}}
    - enter:
        - {battle: [a, b], date: 2026-12-22, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, entered: 0}}}
      expect: {captives: []}
