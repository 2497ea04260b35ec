- name: deadlines count the week of issue
  rule: C6
  rulings: [5, 6]
  example: 4
  given: {land: {toll-1: b}, captives: {a4: c}}
  steps:
    - enter:
        - {challenge: a, stake: a4}
        - {challenge: a, stake: toll-1}
        - {challenge: a, stake: unexplored}
    - {upkeep: {}, expect: {challenges: [a a4, a toll-1, a unexplored]}}
    - {upkeep: {}, expect: {challenges: [a toll-1, a unexplored], captives: []}}
    - {upkeep: {}, expect: {challenges: [a unexplored], holders: {toll-1: a}}}
    - {upkeep: {}, expect: {challenges: [a unexplored], unexplored: 3}}

- name: a change of holder voids rival challenges
  rule: C5
  rulings: [7]
  given: {land: {toll-1: a}, challenges: [[b, toll-1, 11], [c, toll-1, 11]]}
  steps:
    - enter: [{fight: [a, b], winner: b, stake: toll-1}]
      expect: {challenges: [], holders: {toll-1: b}}
    - {enter: [{challenge: c, stake: toll-1}], refused: [challenge.ended-this-week]}
    - upkeep: {}
    - {enter: [{challenge: c, stake: toll-1}], expect: {queue: {b: [toll-1]}}}
    - {enter: [{challenge: c, stake: toll-1}], refused: [challenge.twice]}

- name: other challenges outlive a defence or a draw
  rule: C5
  rulings: [7]
  given: {land: {toll-1: a}, challenges: [[b, toll-1, 11], [c, toll-1, 11]]}
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: toll-1}], expect: {challenges: [c toll-1]}}
    - enter: [{fight: [a, c], winner: draw, stake: toll-1}]
      expect: {challenges: [], holders: {toll-1: a}}

- name: what cannot be challenged for
  rule: C5
  given: {land: {toll-1: a}, captives: {b4: c}, unexplored: 0}
  steps:
    - {enter: [{challenge: a, stake: toll-1}], refused: [challenge.own-land]}
    - {enter: [{challenge: a, stake: b4}], refused: [challenge.not-its-fighter]}
    - {enter: [{challenge: b, stake: a}], refused: [stake.is-gang]}
    - {enter: [{challenge: a, stake: Settlement}], refused: [stake.settlement]}
    - {enter: [{challenge: a, stake: unexplored}], refused: [stake.none-unexplored]}
    - {enter: [{challenge: b, stake: toll-1, against: c}], refused: [challenge.other-holder]}
    - {enter: [{withdraw: b, stake: toll-1}], refused: [challenge.none]}
    - {enter: [{concede: a, stake: toll-1}], refused: [challenge.unchallenged]}

- name: a rescue leads the queue and two leading games clear it
  rule: C8
  rulings: [8, 9]
  example: 5
  given:
    land: {toll-1: a, toll-2: a, toll-3: a}
    captives: {e4: a}
    challenges: [[b, toll-1, 11], [c, toll-2, 11], [d, toll-3, 11], [b, unexplored, 11]]
  steps:
    - enter: [{challenge: e, stake: e4}]
      expect: {queue: {a: [e4, toll-1, toll-2, toll-3], b: []}, overloaded: [a]}
    - enter: [{fight: [a, e], winner: a, stake: e4}, {fight: [a, b], winner: a, stake: toll-1}]
      expect: {queue: {a: []}, land: {a: 3}, overloaded: []}
    - {enter: [{challenge: e, stake: toll-1}], refused: [challenge.protected]}
    - upkeep: {}
    - {enter: [{challenge: e, stake: toll-1}], expect: {queue: {a: [toll-1]}}}

- name: four due challenges cost two territories
  rule: C8
  rulings: [9]
  example: 6
  given:
    land: {toll-1: a, toll-2: a, toll-3: a, toll-4: a}
    challenges: [[b, toll-1, 10], [c, toll-2, 10], [d, toll-3, 10], [e, toll-4, 10]]
  steps:
    - {upkeep: {}, expect: {holders: {toll-1: b, toll-2: c, toll-3: a, toll-4: a}, challenges: []}}
    - {enter: [{challenge: d, stake: toll-3}], expect: {queue: {a: [toll-3]}}}

- name: rescues survive a clearing and allow one neutral battle
  rule: C8
  rulings: [10]
  example: 7
  given:
    land: {toll-1: a}
    captives: {b4: a, c4: a, d4: a}
    challenges:
      - [a, unexplored, 11]
      - [e, unexplored, 11]
      - [e, unexplored, 12]
      - [b, b4, 12]
      - [c, c4, 12]
      - [d, d4, 12]
      - [e, toll-1, 12]
  steps:
    - enter: [{fight: [a, b], winner: a, stake: b4}, {fight: [a, c], winner: a, stake: c4}]
      expect: {queue: {a: [d4]}}
    - {enter: [{fight: [a, e], winner: draw, stake: unexplored}], expect: {claims: {unexplored: [e]}}}
    - {enter: [{fight: [a, e], day: 2, winner: a, stake: unexplored}], refused: [battle.has-queue]}
    - {upkeep: {}, expect: {queue: {a: [d4]}}}
    - {upkeep: {}, expect: {queue: {a: []}, captives: [b4 a, c4 a]}}

- name: the pass for one neutral battle outlasts the week
  rule: C8
  rulings: [10]
  given:
    captives: {b4: a, c4: a, d4: a}
    challenges: [[a, unexplored, 11], [b, b4, 12], [c, c4, 12], [d, d4, 12]]
  steps:
    - enter: [{concede: a, stake: b4}, {concede: a, stake: c4}]
    - upkeep: {}
    - {enter: [{fight: [a, e], winner: a, stake: unexplored}], expect: {land: {a: 1}}}

- name: an overload lapses when a challenge is voided
  rule: C8
  rulings: [9]
  example: 8
  given:
    land: {mine-1: a, dome-1: a}
    challenges: [[b, mine-1, 11], [c, mine-1, 11], [d, dome-1, 11]]
  steps:
    - enter: [{concede: a, stake: mine-1}]
      expect: {holders: {mine-1: b}, challenges: [d dome-1], overloaded: []}
    - {enter: [{challenge: e, stake: dome-1}], expect: {queue: {a: [dome-1, dome-1]}}}

- name: a game out of order stands but does not count, and the count outlasts the week
  rule: C8
  rulings: [9]
  given:
    land: {toll-1: a, toll-2: a, toll-3: a, toll-4: a}
    challenges: [[b, toll-1, 12], [c, toll-2, 12], [d, toll-3, 12], [e, toll-4, 12]]
  steps:
    - enter: [{fight: [a, e], winner: e, stake: toll-4}]
      warns: [challenge.out-of-order]
      expect: {holders: {toll-4: e}}
    - enter: [{fight: [a, b], winner: a, stake: toll-1}]
      expect: {queue: {a: [toll-2, toll-3]}, overloaded: [a]}
    - {upkeep: {}, expect: {overloaded: [a]}}
    - {enter: [{concede: a, stake: toll-2}], expect: {challenges: [], holders: {toll-3: a}}}

- name: neutral land needs a claim and empty queues
  rule: C7
  rulings: [11, 14]
  given: {land: {toll-1: null, mine-1: c}, challenges: [[d, mine-1, 12]]}
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: toll-1}], refused: [battle.no-claim]}
    - enter: [{challenge: a, stake: toll-1}]
    - {enter: [{concede: a, stake: toll-1}], refused: [challenge.claim-conceded]}
    - {enter: [{fight: [a, c], winner: a, stake: toll-1}], refused: [battle.has-queue]}
    - {enter: [{fight: [a, b, e], winner: e, stake: toll-1}], expect: {holders: {toll-1: e}}}

- name: a challenged claimant goes to the back for good
  rule: C8
  rulings: [12, 13]
  example: 10
  given:
    land: {toll-1: null, mine-1: a}
    challenges: [[a, toll-1, 11], [b, toll-1, 11], [c, toll-1, 11]]
  steps:
    - {enter: [{challenge: d, stake: mine-1}], expect: {claims: {toll-1: [b, c, a]}}}
    - {enter: [{withdraw: d, stake: mine-1}], expect: {claims: {toll-1: [b, c, a]}}}
    - {upkeep: {}, expect: {claims: {toll-1: [b, c, a]}}}
    - {enter: [{challenge: e, stake: toll-1}], expect: {claims: {toll-1: [b, c, a, e]}}}
    - enter: [{fight: [a, c], winner: a, stake: toll-1}]
      warns: [battle.passes-over]
      expect: {claims: {}, holders: {toll-1: a}}

- name: claims on unexplored land last while any is left
  rule: C5
  rulings: [13]
  example: 11
  given:
    unexplored: 2
    challenges: [[a, unexplored, 11], [b, unexplored, 11], [c, unexplored, 11], [d, unexplored, 11]]
  steps:
    - enter: [{fight: [a, b], winner: a, stake: unexplored}]
      expect: {claims: {unexplored: [c, d]}, unexplored: 1}

- name: claims on unexplored land end with the last of it
  rule: C5
  rulings: [13]
  example: 11
  given:
    unexplored: 1
    challenges: [[a, unexplored, 11], [b, unexplored, 11], [c, unexplored, 11], [d, unexplored, 11]]
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: unexplored}], expect: {claims: {}, unexplored: 0}}

- name: land and captives can be won without a challenge
  rule: C3
  rulings: [14]
  given: {land: {toll-1: b}, captives: {a4: b}}
  steps:
    - {enter: [{fight: [a, c], winner: a, stake: toll-1}], refused: [battle.side-absent]}
    - {enter: [{fight: [b, c], winner: c, stake: a4}], refused: [battle.side-absent]}
    - enter: [{fight: [a, b], winner: a, stake: toll-1}, {fight: [a, b], game: 2, winner: a, stake: a4}]
      expect: {holders: {toll-1: a}, captives: [], free: {a: 3}}

- name: who attacks
  rule: M36
  rulings: [14]
  given: {land: {toll-1: b, mine-1: c}, captives: {d4: e}, challenges: [[b, mine-1, 12]]}
  steps:
    - enter:
        - {ruling: roll, label: prebattle/a.b/1/attacker, value: b, reason: case}
        - {ruling: roll, label: prebattle/c.d/1/attacker, value: d, reason: case}
    - run: prebattle a b
      events: [{how: friendly}, {how: attacker, who: b}, {how: for-land, who: a, stakes: [toll-1]}]
    - {run: prebattle c b, events: [{how: stake, stake: mine-1}, {how: attacker, who: b}]}
    - {run: prebattle e d --stake d4, events: [{how: attacker, who: d}]}
    - {run: prebattle c d, events: [{how: attacker, who: d}]}
    - {run: prebattle a d --stake unexplored, refused: [battle.no-claim]}

- name: crossing challenges both end after one game
  rule: C9
  rulings: [15]
  example: 12
  given: {land: {toll-1: a, mine-1: b}, challenges: [[a, mine-1, 11], [b, toll-1, 11]]}
  steps:
    - enter: [{ruling: roll, label: crossing/a.mine-1/b.toll-1, value: a, reason: case}]
    - {run: prebattle a b, events: [{how: crossing, stake: mine-1}, {how: attacker, who: a}]}
    - enter: [{fight: [a, b], winner: b}]
      expect: {holders: {toll-1: a, mine-1: b}, challenges: []}
      events: [{kind: battle, stake: mine-1}]

- name: a crossing game for the other stake stands with a warning
  rule: C9
  rulings: [15]
  given: {land: {toll-1: a, mine-1: b}, challenges: [[a, mine-1, 11], [b, toll-1, 11]]}
  steps:
    - enter:
        - {ruling: roll, label: crossing/a.mine-1/b.toll-1, value: a, reason: case}
        - {fight: [a, b], winner: b, stake: toll-1}
      warns: [battle.against-lot]
      expect: {land: {a: 0, b: 2}, challenges: []}

- name: crossing challenges that are never played both expire, and a rescue crosses nothing
  rule: C9
  rulings: [15]
  given:
    land: {toll-1: a, mine-1: b}
    captives: {a4: b}
    challenges: [[a, mine-1, 10], [b, toll-1, 10], [a, a4, 12]]
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: a4}], expect: {challenges: [a mine-1, b toll-1]}}
    - {upkeep: {}, expect: {holders: {toll-1: b, mine-1: a}}}

- name: slots are counted when the week opens
  rule: C4
  rulings: [16]
  given:
    gangs:
      a:
        fighters:
          - {name: a1, role: leader}
          - {name: a2, role: champion}
          - {name: a3, role: champion, status: recovery}
          - {name: a4, role: champion, status: dead}
    land: {toll-1: b, toll-2: b}
    captives: {a2: c}
    challenges: [[a, unexplored, 3]]
  steps:
    - {enter: [{report: a, recovered: [a3]}], expect: {slots: {a: 2}, free: {a: 1}}}
    - {enter: [{challenge: a, stake: toll-1}, {withdraw: a, stake: toll-1}], expect: {free: {a: 0}}}
    - {enter: [{challenge: a, stake: toll-2}], refused: [challenge.no-slot]}
    - {upkeep: {}, expect: {slots: {a: 3}, free: {a: 2}}}

- name: a casualty withdraws the newest challenge
  rule: C4
  rulings: [17]
  example: 13
  given:
    land: {toll-1: b, toll-2: c, toll-3: d}
    challenges: [[a, toll-1, 11], [a, toll-2, 11], [a, toll-3, 12]]
  steps:
    - enter: [{fight: [a, b], winner: b, stake: toll-1, reports: {a: {dead: [a2]}}}]
      expect: {slots: {a: 2}}
    - {upkeep: {}, expect: {challenges: [a toll-2]}}

- name: under excess a casualty within the slots withdraws none
  rule: C4
  rulings: [17]
  example: 13
  given:
    settings: {withdrawal: excess}
    land: {toll-1: b, toll-2: c, toll-3: d}
    challenges: [[a, toll-1, 11], [a, toll-2, 11], [a, toll-3, 12]]
  steps:
    - enter: [{fight: [a, b], winner: b, stake: toll-1, reports: {a: {dead: [a2]}}}]
    - {upkeep: {}, expect: {challenges: [a toll-2, a toll-3]}}

- name: under excess a death in a friendly game withdraws one
  rule: C4
  rulings: [17]
  example: 13
  given:
    settings: {withdrawal: excess}
    land: {toll-1: b, toll-2: c, toll-3: d}
    challenges: [[a, toll-1, 11], [a, toll-2, 11], [a, toll-3, 12]]
  steps:
    - enter: [{fight: [a, e], winner: e, reports: {a: {dead: [a2]}}}]
    - {upkeep: {}, expect: {challenges: [a toll-1, a toll-2]}}

- name: the player may choose the withdrawal, and a rescue goes last
  rule: C4
  rulings: [17]
  given:
    land: {toll-1: b, toll-2: c}
    captives: {a4: d}
    challenges: [[a, toll-1, 11], [a, toll-2, 11], [a, a4, 12]]
  steps:
    - enter:
        - {fight: [a, e], winner: e, reports: {a: {recovery: [a1, a2, a5]}}}
        - {withdraw: a, stake: toll-1}
    - {upkeep: {}, expect: {challenges: [a a4]}}

- name: one player's gangs never meet
  rule: M4
  rulings: [18]
  given: {gangs: {b: {player: Player-A}}, land: {toll-1: b}}
  steps:
    - {enter: [{challenge: a, stake: toll-1}], refused: [gang.same-player]}
    - {enter: [{fight: [a, c, b], winner: c}], refused: [gang.same-player]}
    - {enter: [{ruling: move, stake: toll-1, to: a, reason: gift}], refused: [gang.same-player]}
    - {run: prebattle a b, refused: [gang.same-player]}

- name: a concession that names the challenger says who gives way
  rule: C8
  given: {land: {toll-1: a}, challenges: [[b, toll-1, 11]]}
  steps:
    - enter: [{concede: b, stake: toll-1}]
      warns: [challenge.conceded-to]
      expect: {holders: {toll-1: b}}

- name: expiry costs an overloaded gang two territories at most, though a rescue heads its queue
  rule: C8
  rulings: [9, 10]
  example: 6
  given:
    land: {toll-1: a, toll-2: a, toll-3: a, toll-4: a}
    captives: {b4: a}
    challenges: [[b, toll-1, 10], [c, toll-2, 10], [d, toll-3, 10], [e, toll-4, 10], [b, b4, 12]]
  steps:
    - {upkeep: {}, expect: {holders: {toll-1: b, toll-2: c, toll-3: a, toll-4: a}, challenges: [b b4]}}

- name: freeing a captive concedes its rescue
  rule: C8
  rulings: [9]
  given:
    land: {toll-1: a, toll-2: a, toll-3: a}
    captives: {b4: a}
    challenges: [[c, toll-1, 10], [d, toll-2, 10], [e, toll-3, 10], [b, b4, 12]]
  steps:
    - enter: [{captive: b4, action: free}]
      events: [{kind: challenge-ended, how: conceded}, {kind: freed}]
    - {upkeep: {}, expect: {holders: {toll-1: c, toll-2: a, toll-3: a}, challenges: []}}

- name: staking challenged land against an outsider is a warning
  rule: C8
  rulings: [14]
  given: {land: {mine-1: a}, challenges: [[b, mine-1, 11], [c, mine-1, 11], [d, mine-1, 11]]}
  steps:
    - enter: [{fight: [a, e], stake: mine-1, winner: e}]
      warns: [battle.outsider]
      events: [{code: battle.outsider, rule: C8, gangs: [b, c, d]}]
      expect: {holders: {mine-1: e}, challenges: []}

- name: settling a challenge that had to be withdrawn is a warning
  rule: C4
  rulings: [17]
  given:
    land: {toll-1: b, toll-2: c}
    challenges: [[a, toll-1, 11], [a, toll-2, 11]]
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: toll-1, reports: {a: {dead: [a2]}}}], warns: []}
    - {enter: [{fight: [a, c], day: 2, winner: a, stake: toll-2}], warns: [challenge.owed]}

- name: so is having it conceded, after a casualty in a friendly game
  rule: C4
  rulings: [17]
  given:
    land: {toll-1: b, toll-2: c}
    challenges: [[a, toll-1, 11], [a, toll-2, 11]]
  steps:
    - enter: [{fight: [a, e], winner: a, reports: {a: {recovery: [a2]}}}, {concede: b, stake: toll-1}]
      warns: []
    - {enter: [{concede: c, stake: toll-2}], warns: [challenge.owed]}

- name: and so is playing it in a battle that waits for a report
  rule: C4
  rulings: [17, 42]
  given:
    land: {toll-1: b, toll-2: c}
    challenges: [[a, toll-1, 11], [a, toll-2, 11]]
  steps:
    - enter: [{fight: [a, b], winner: a, stake: toll-1, reports: {a: {dead: [a2]}}}]
    - enter:
        - {battle: [a, c], date: 2026-12-22, stake: toll-2, winner: a, reports: {c: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      warns: [challenge.owed, battle.waiting]

- name: each leader or champion whom the Dome hurts withdraws a challenge
  rule: C4
  rulings: [17, 21]
  given:
    land: {toll-1: b, toll-2: c, dome-1: {holder: a, dice: 2}}
    challenges: [[a, toll-1, 11], [a, toll-2, 11]]
  steps:
    - upkeep: {income/a/dome-1: [3, 3], victims/a/dome-1: [a1, a2], injury/a/dome-1/1: [6, 6], injury/a/dome-1/2: [3, 1]}
      expect: {challenges: [], slots: {a: 1}}
    - {upkeep: {income/a/dome-1: [1, 2]}, expect: {holders: {toll-1: b, toll-2: c}}}

- name: a casualty in battle is not charged again after the Dome's roll
  rule: C4
  rulings: [17]
  given:
    land: {toll-1: b, toll-2: c, toll-3: d, dome-1: {holder: a, dice: 2}}
    challenges: [[a, toll-1, 11], [a, toll-2, 11], [a, toll-3, 12]]
  steps:
    - enter: [{fight: [a, e], winner: e, reports: {a: {dead: [a3]}}}]
    - upkeep: {income/a/dome-1: [3, 3], victims/a/dome-1: [a1, a2], injury/a/dome-1/1: [6, 6], injury/a/dome-1/2: [2, 2]}
      expect: {challenges: [a toll-1]}

- name: with the setting, a challenge after Wednesday runs from next week
  rule: C6
  rulings: [5]
  example: 26
  given: {settings: {late_challenges: next-week}, land: {toll-1: b, toll-2: b}, captives: {a4: c}}
  steps:
    - enter:
        - {challenge: a, stake: a4, date: 2026-12-27}
        - {challenge: a, stake: toll-2, date: 2026-12-24}
        - {challenge: a, stake: toll-1, date: 2026-12-23}
      events: [{stake: toll-1, due: 14}, {stake: toll-2, due: 15}, {stake: a4, due: 14}]
    - upkeep: {}
    - {upkeep: {}, expect: {captives: [a4 c]}}
    - {upkeep: {}, expect: {captives: [], challenges: [a toll-2]}}

- name: without it, Sunday's rescue has one more week
  rule: C6
  rulings: [5]
  example: 26
  given: {captives: {a4: c}}
  steps:
    - {enter: [{challenge: a, stake: a4, date: 2026-12-27}], events: [{stake: a4, due: 13}]}

- name: gangs with crossing challenges that play for a third stake are warned
  rule: C9
  rulings: [15]
  given: {land: {toll-1: a, mine-1: b, toll-2: b}, challenges: [[a, mine-1, 11], [b, toll-1, 11]]}
  steps:
    - {enter: [{fight: [a, b], winner: a, stake: none}], warns: []}
    - enter: [{fight: [a, b], day: 2, winner: a, stake: toll-2}]
      warns: [battle.crossing-stays]
      expect: {holders: {toll-2: a}, challenges: [a mine-1, b toll-1]}
