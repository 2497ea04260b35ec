# A report comes after its week has closed. Week 12 runs from 21 to 27 December.
# A Settlement gives 1 reputation, and a Mine gives an Orlock gang 2.
- name: a late battle does not replace figures that were sent after it
  rule: R1
  rulings: [33]
  steps:
    - enter: [{report: a, date: 2026-12-24, rating: 660, wealth: 700, credits: 40, reputation: 8}]
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, day: 2, winner: a}]
      warns: []
      expect: {on_roster: {a: [40, 7]}, rating: {a: 660}}
    - {enter: [{fight: [a, c], week: 12, day: 5, winner: a}], expect: {on_roster: {a: [100, 4]}}}

- name: nor those of a later battle that was struck
  rule: R1
  rulings: [33, 42]
  steps:
    - enter: [{battle: [a, c], date: 2026-12-24, winner: a, reports: {a: {rating: 660, wealth: 700, credits: 40, reputation: 8}}}]
    - upkeep: {}
    - enter: [{ruling: strike, gangs: [a, c], reason: no report}]
    - upkeep: {}
    - {enter: [{fight: [a, b], week: 12, day: 2, winner: a}], expect: {on_roster: {a: [40, 7]}}}

- name: a late battle that lacks an entered upkeep comes before the report that has it
  rule: R1
  rulings: [30, 33]
  given: {gangs: {a: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}}, land: {mine-1: b}}
  steps:
    - enter: [{report: a, date: 2026-12-24, entered: 11}]
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, stake: mine-1, winner: a, reports: {a: {credits: 160, wealth: 760, entered: 10}}}]
      warns: []
      expect: {on_roster: {a: [200, 4]}, holders: {mine-1: a}}

- name: the last game's reports cover a first game that comes a week later
  rule: R1
  rulings: [32, 33]
  given: {land: {mine-1: b}}
  steps:
    - enter: [{fight: [a, b], game: 2, winner: b, reports: {a: {credits: 40}}}]
    - upkeep: {}
    - enter: [{battle: [a, b], date: 2026-12-21, stake: mine-1, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 90, reputation: 5, entered: 0}}}]
      expect: {holders: {mine-1: a}, waiting: [], on_roster: {a: [40, 4]}}

- name: a lost boon stays in a reported reputation though the land has changed hands again
  rule: R3
  rulings: [31]
  given: {gangs: {a: {house: orlock}}, land: {mine-1: a}}
  steps:
    - enter:
        - {fight: [a, b], day: 2, stake: mine-1, winner: b, reports: {a: {reputation: 8}}}
        - {fight: [b, c], day: 3, stake: mine-1, winner: c}
    - upkeep: {}
    - {enter: [{report: a, reputation: 8, entered: 0}], expect: {reputation: {a: 5}}}
    - {enter: [{report: a, reputation: 6, entered: 12}], expect: {reputation: {a: 5}}}

- name: a boon that a late report won is told at the next upkeep, not at its own
  rule: R3
  rulings: [31, 33]
  given: {gangs: {a: {house: orlock}}, land: {mine-1: b}}
  steps:
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, day: 2, stake: mine-1, winner: a, reports: {a: {reputation: 6}}}]
    - upkeep: {}
    - {enter: [{report: a, reputation: 6, entered: 12}], expect: {reputation: {a: 5}, with_boons: {a: 8}}}
    - {enter: [{report: a, reputation: 8, entered: 13}], expect: {reputation: {a: 5}}}

- name: a late half has its own side's fine refunded, once
  rule: M13
  rulings: [33, 42]
  given: {gangs: {a: {last_fought: 10}}}
  steps:
    - {upkeep: {}, expect: {reputation: {a: 4}}}
    - enter: [{battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 6, entered: 0}}}]
      warns: [battle.waiting]
      expect: {reputation: {a: 5}}
    - {upkeep: {}, expect: {reputation: {a: 5}}}
    - enter: [{battle: [a, b], date: 2026-12-22, reports: {b: {rating: 600, wealth: 700, credits: 100, reputation: 5, entered: 0}}}]
    - {upkeep: {}, expect: {reputation: {a: 4}}}  # week 14 is its second with no game

- name: figures that include the week's upkeep count after it, and the fine in them comes back
  rule: R2
  rulings: [30, 33]
  given: {gangs: {a: {last_fought: 10}}}
  steps:
    - {upkeep: {income/a/settlement: 3}, expect: {balance: {a: 130}, reputation: {a: 4}}}
    - enter: [{fight: [a, b], week: 12, winner: a, reports: {a: {credits: 50, reputation: 5, entered: 12, dead: [a4]}}}]
      expect: {balance: {a: 50}, reputation: {a: 5}, lines: {a: [13]}, fighters: {a: {a4: dead}}}

- name: a late report must say whether its figures include the upkeep since
  rule: R2
  rulings: [30, 33]
  steps:
    - upkeep: {}
    - enter: [{battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 6}}}]
      refused: [report.entered]

- name: an overloaded gang's second win clears its queue, though the loser reports after upkeep
  rule: C8
  rulings: [33]
  given:
    land: {mine-1: a, toll-1: a, farm-1: a}
    challenges: [[b, mine-1, 10], [c, toll-1, 10], [d, farm-1, 10]]
  steps:
    - enter:
        - {fight: [a, b], day: 2, stake: mine-1, winner: a}
        - {battle: [a, c], date: 2026-12-24, stake: toll-1, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 5}}}
    - upkeep: {}
    - upkeep: {}
    - enter: [{battle: [a, c], date: 2026-12-24, reports: {c: {rating: 600, wealth: 700, credits: 100, reputation: 5, entered: 0}}}]
      expect: {challenges: [], holders: {mine-1: a, toll-1: a, farm-1: a}}

- name: a challenge and the battle that the defender won are both entered after upkeep
  rule: C4
  rulings: [33]
  given: {land: {mine-1: b}}
  steps:
    - upkeep: {}
    - enter: [{challenge: a, stake: mine-1, date: 2026-12-26}]
    - enter: [{fight: [a, b], week: 12, day: 7, stake: mine-1, winner: b}]
      expect: {challenges: [], holders: {mine-1: b}}

- name: a challenged gang gets no unexplored land by reporting late
  rule: C7
  rulings: [33]
  given: {land: {mine-1: a}, challenges: [[a, unexplored, 11]]}
  steps:
    - enter: [{challenge: b, stake: mine-1, date: 2026-12-21}]
    - upkeep: {}
    - {enter: [{fight: [a, c], week: 12, day: 3, stake: unexplored, winner: a}], refused: [battle.has-queue]}

- name: next week follows the game, and not its report
  rule: C4
  rulings: [33]
  given: {land: {mine-1: b}, challenges: [[a, mine-1, 11]], gangs: {a: {fighters: [{name: a1, role: leader}]}}}
  steps:
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, day: 7, stake: mine-1, winner: b}]
    - {enter: [{challenge: a, stake: mine-1}], expect: {challenges: [a mine-1]}}

- name: land that is won back stays so when the first game's second half comes late
  rule: C5
  rulings: [33, 42]
  given: {land: {mine-1: a}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-22, stake: mine-1, winner: b, reports: {b: {rating: 600, wealth: 700, credits: 100, reputation: 5}}}
        - {fight: [a, b], day: 4, stake: mine-1, winner: a}
    - upkeep: {}
    - enter: [{battle: [a, b], date: 2026-12-22, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 5, entered: 0}}}]
      expect: {holders: {mine-1: a}, waiting: []}

- name: a fine that took nothing is not offered back
  rule: M13
  rulings: [4, 33]
  given: {gangs: {a: {last_fought: 10, reputation: 0}}}
  steps:
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, winner: a, reports: {a: {reputation: 1, entered: 12}}}]
      warns: []

- name: a week that a waiting battle spared is no fine to refund
  rule: M13
  rulings: [33, 42]
  given: {gangs: {a: {last_fought: 10}}}
  steps:
    - enter: [{battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 6}}}]
    - {upkeep: {}, expect: {reputation: {a: 5}}}
    - enter: [{report: a, entered: 12}]
    - upkeep: {}
    - {enter: [{fight: [a, c], week: 12, day: 4, winner: a}], expect: {reputation: {a: 4}}}

- name: a late battle wins neutral land though its casualty has cost the claim since
  rule: C7
  rulings: [11, 17, 33]
  given: {land: {mine-1: null}, challenges: [[a, mine-1, 11]]}
  steps:
    - enter: [{report: a, date: 2026-12-24, recovery: [a2]}]
    - {upkeep: {}, expect: {challenges: []}}
    - {enter: [{fight: [a, b], stake: mine-1, winner: a}], refused: [battle.no-claim]}
    - enter: [{fight: [a, b], week: 12, stake: mine-1, winner: a}]
      warns: []
      expect: {holders: {mine-1: a}}

- name: a battle too old to be remembered counts with a warning
  rule: M10
  rulings: [33]
  steps:
    - {enter: [{fight: [a, b], week: 8, winner: a}], warns: []}
    - {enter: [{fight: [c, d], week: 7, day: 7, winner: c}], warns: [late.forgotten]}

- name: a half that names no stake is told that the challenge stays
  rule: C6
  rulings: [14, 42]
  given: {land: {mine-1: b, toll-1: d}, challenges: [[a, mine-1, 11], [c, toll-1, 12]]}
  steps:
    - enter: [{battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 600, wealth: 700, credits: 100, reputation: 5}}}]
      warns: [battle.challenge-stays, battle.waiting]
    - {enter: [{fight: [c, d], week: 11, winner: c}], warns: []}

- name: an entry from after the last week is said not to count
  rule: M8
  rulings: [41, 46]
  steps:
    - enter: [{challenge: a, stake: unexplored, date: 2026-12-28}, {ruling: end, reason: over}]
      warns: [late.after-end]
    - {upkeep: {}, expect: {challenges: []}}
    - {run: check}

- name: a bare word that upkeep is entered does not outdate a late battle's figures
  rule: R2
  rulings: [33]
  steps:
    - upkeep: {}
    - enter: [{report: a, entered: 12}]
    - enter: [{fight: [a, b], week: 12, day: 7, winner: a, reports: {a: {rating: 620, credits: 30, entered: 12}}}]
      expect: {rating: {a: 620}, balance: {a: 30}}

- name: a late game of the last week counts in the final standings
  rule: M8
  rulings: [33, 46]
  given: {land: {mine-1: b}}
  steps:
    - enter: [{ruling: end, reason: the season is over}]
    - upkeep: {}
    - {run: battle a b --date 2026-12-22 --stake mine-1 --winner a --accepted seen --dry-run, events: [{old: b, new: a}]}
