- name: a report's territory list moves no land
  rule: M10
  rulings: [29]
  given: {land: {toll-1: a, mine-1: b}}
  steps:
    - enter: [{report: a, roster: {campaign_territories: [Settlement, Mine Workings]}}]
      warns: [report.other-land]
      expect: {holders: {toll-1: a, mine-1: b}, fighters: {a: {Redcap: alive, a1: null}}}

- name: entered weeks go and later ones stay
  rule: R2
  rulings: [30]
  example: 20
  given: {gangs: {a: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}}}
  steps:
    - {enter: [], expect: {balance: {a: 200}}}
    - {enter: [{report: a, roster: {credits: 25}, entered: 10}], expect: {balance: {a: 65}}}
    - enter: [{report: a, roster: {credits: 25}, entered: 10}]
      warns: [roster.repeated]
      expect: {balance: {a: 65}}
    - {upkeep: {income/a/settlement: 1}, expect: {balance: {a: 75}, on_roster: {a: [25, 6]}}}
    - {enter: [{report: a, roster: {credits: 25}, entered: 12}], expect: {balance: {a: 75}}}

- name: a report that does not say what is entered is refused
  rule: R2
  rulings: [30]
  example: 21
  given: {gangs: {a: {unentered: [{week: 11, credits: 60}]}}}
  steps:
    - {enter: [{report: a, roster: {credits: 160}}], refused: [report.entered]}
    - {enter: [{report: a, roster: {credits: 160}, entered: 12}], refused: [report.entered-early]}
    - {enter: [{report: a, credits: 160}], refused: [report.entered]}
    - {enter: [{report: a, roster: {credits: 160}, entered: 0}], expect: {balance: {a: 220}}}
    - {enter: [{report: a, roster: {credits: 160, wealth: 1}, entered: 11}], expect: {balance: {a: 160}}}

- name: reported reputation loses the boons of the land held before the battle
  rule: R3
  rulings: [31]
  given: {gangs: {a: {house: orlock}, b: {house: orlock}}, land: {mine-1: a}}
  steps:
    - enter: [{fight: [a, b], winner: b, stake: mine-1, reports: {a: {reputation: 9}, b: {reputation: 9}}}]
      expect: {reputation: {a: 6, b: 8}, with_boons: {a: 7, b: 11}}

- name: sides report apart, and a battle without both does not count
  rule: R1
  rulings: [32]
  given: {gangs: {a: {last_fought: 11}}, land: {toll-1: b}}
  steps:
    - enter:
        - battle: [a, b]
          date: 2026-12-22
          stake: toll-1
          winner: a
          reports: {a: {rating: 700, wealth: 700, credits: 0, reputation: 5}}
      warns: [battle.waiting]
      expect: {holders: {toll-1: b}, rating: {a: 700}, last_fought: {a: 11}}
    - enter:
        - {battle: [b, a], date: 22.12.2026, reports: {b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}}
      expect: {holders: {toll-1: a}, rating: {a: 700, b: 1}, last_fought: {a: 12}}
    - enter: [{battle: [c, d], date: 2026-12-22, winner: c}]
    - {upkeep: {}, events: [{kind: uncounted, missing: [c, d]}]}
    - {enter: [{fight: [c, d], week: 12, day: 2, winner: c}], events: [{kind: battle, late: false}]}
    - {enter: [{fight: [a, b], week: 12, day: 2, winner: a}], refused: [battle.counted-before]}

- name: upkeep waits while reports disagree
  rule: M10
  rulings: [32]
  given: {land: {toll-1: b}}
  steps:
    - enter:
        - {fight: [a, b], winner: a, stake: toll-1}
        - {battle: [a, b], date: 2026-12-21, winner: b}
      warns: [battle.dispute]
    - {upkeep: {}, refused: [battle.dispute]}
    - enter: [{battle: [a, b], date: 2026-12-21, winner: b, accepted: I watched the game}]
      warns: [battle.overruled]
    - {upkeep: {}, expect: {holders: {toll-1: b}}}

- name: a second accepted game without its number does not replace the first
  rule: M10
  rulings: [32]
  given: {land: {toll-1: b, toll-2: b}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-21, winner: a, stake: toll-1, accepted: seen}
        - {battle: [a, b], date: 2026-12-21, winner: a, stake: toll-2, accepted: seen}
      warns: [battle.dispute]
      expect: {holders: {toll-1: a, toll-2: b}}

- name: one last roster covers a day's games
  rule: R1
  rulings: [32]
  given: {land: {toll-1: b, toll-2: b}}
  steps:
    - enter: [{battle: [a, b], date: 2026-12-21, winner: a, stake: toll-1}]
      expect: {land: {a: 0}}
    - enter: [{fight: [a, b], day: 2, winner: a}]
      expect: {land: {a: 0}}
    - enter: [{fight: [a, b], game: 2, winner: a, stake: toll-2}]
      expect: {land: {a: 2}}

- name: a late report counts for the week played, and its fine is refunded
  rule: M13
  rulings: [33]
  example: 23
  given: {gangs: {a: {last_fought: 11}}, land: {toll-1: b}}
  steps:
    - upkeep: {}
    - {upkeep: {}, expect: {line: {a: {reputation: -1}}}}
    - enter: [{fight: [a, b], week: 13, winner: a, stake: toll-1, reports: {a: {reputation: 6}}}]
      expect: {last_fought: {a: 13}, holders: {toll-1: a}, reputation: {a: 5}}
    - {upkeep: {}, expect: {line: {a: {reputation: 1}}, reputation: {a: 5}}}

- name: a late win keeps a stake that upkeep had given away
  rule: M10
  rulings: [33]
  given: {land: {toll-1: b}, captives: {c4: d}, challenges: [[a, toll-1, 10], [c, c4, 11]]}
  steps:
    - {upkeep: {}, expect: {holders: {toll-1: a}, captives: []}}
    - enter:
        - {fight: [a, b], week: 12, day: 7, winner: b, stake: toll-1}
        - {fight: [c, d], week: 12, winner: d, stake: c4}
      warns: []
      expect: {holders: {toll-1: b}, captives: [c4 d]}

- name: a late report comes before newer figures
  rule: R1
  rulings: [33]
  steps:
    - enter: [{fight: [a, b], day: 5, winner: a, reports: {a: {rating: 900}}}]
    - upkeep: {}
    - enter: [{fight: [a, c], week: 12, day: 2, winner: a, reports: {a: {rating: 700, wealth: 800, dead: [a5], recovery: [a6]}, c: {rating: 650, wealth: 750}}}]
      warns: []
      expect: {rating: {a: 900, c: 650}, fighters: {a: {a5: dead, a6: alive}}}

- name: a week is closed once, and in order
  rule: M11
  example: 25
  steps:
    - upkeep: {}
    - {run: upkeep --week 12, refused: [week.closed]}
    - {run: upkeep --week 14, refused: [week.not-open]}

- name: a late report from before an entered upkeep loses no income
  rule: R2
  rulings: [30, 33]
  given: {gangs: {a: {last_fought: 10, unentered: [{week: 11, credits: 60}]}}}
  steps:
    - enter: [{report: a, rating: 600, wealth: 760, credits: 160, reputation: 5, entered: 11}]
    - {upkeep: {income/a/settlement: 1}, expect: {balance: {a: 170}}}
    - enter: [{fight: [a, b], week: 11, winner: a, reports: {a: {credits: 100, entered: 10}}}]
      warns: [report.stale]
      expect: {balance: {a: 170}, last_fought: {a: 11}}

- name: entered never goes back
  rule: R2
  rulings: [30]
  given: {gangs: {a: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}}}
  steps:
    - enter: [{report: a, roster: {credits: 200}, entered: 11}]
    - {enter: [{report: a, roster: {credits: 160}, entered: 10}], refused: [report.entered-back]}
    - enter: [{fight: [a, b], winner: a, reports: {a: {entered: 10}}}]
      refused: [report.entered-back]
    - {enter: [{report: a, roster: {credits: 160}, entered: 11}], expect: {balance: {a: 160}}}

- name: a later game's report with nothing entered, sent before an earlier game's, loses no income in silence
  rule: R2
  rulings: [30]
  given: {gangs: {a: {unentered: [{week: 11, credits: 60}]}}}
  steps:
    - enter:
        - {fight: [a, c], day: 3, winner: a, reports: {a: {credits: 100, entered: 0}}}
        - {fight: [a, b], day: 2, winner: a, reports: {a: {credits: 160, wealth: 760, entered: 11}}}
      warns: [report.entered-none]

- name: an older roster sent again changes nothing
  rule: R1
  rulings: [30]
  steps:
    - enter: [{report: a, roster: {credits: 10}}, {report: a, roster: {credits: 90}}]
    - {upkeep: {income/a/settlement: 1}, expect: {balance: {a: 100}}}
    - enter: [{report: a, roster: {credits: 10}, entered: 12}]
      warns: [roster.repeated]
      expect: {balance: {a: 100}}

- name: a late report's reputation includes the boons of land lost since
  rule: R3
  rulings: [31, 33]
  given: {gangs: {a: {house: orlock}}, land: {mine-1: a}, challenges: [[c, mine-1, 10]]}
  steps:
    - {upkeep: {}, expect: {holders: {mine-1: c}}}
    - enter: [{fight: [a, b], week: 12, winner: a, reports: {a: {reputation: 9}}}]
      expect: {reputation: {a: 6}, with_boons: {a: 7}}

- name: a boon is in a reported reputation only once the player was told to enter it
  rule: R3
  rulings: [31]
  given: {gangs: {a: {house: orlock, reputation: 2}}, land: {mine-1: b}}
  steps:
    - enter:
        - {fight: [a, b], stake: mine-1, winner: a, reports: {a: {reputation: 3}}}
        - {fight: [a, c], day: 2, winner: a, reports: {a: {reputation: 3}}}
      expect: {with_boons: {a: 5}}
    - upkeep: {}
    - {enter: [{report: a, reputation: 3, entered: 0}], expect: {with_boons: {a: 5}}}
    - {enter: [{report: a, reputation: 5, entered: 12}], expect: {with_boons: {a: 5}}}

- name: a lost boon stays in it until then
  rule: R3
  rulings: [31]
  given: {gangs: {a: {house: orlock, reputation: 2}}, land: {mine-1: a}}
  steps:
    - enter:
        - {fight: [a, b], stake: mine-1, winner: b, reports: {a: {reputation: 5}}}
        - {fight: [a, c], day: 2, winner: a, reports: {a: {reputation: 5}}}
      expect: {with_boons: {a: 3}}

- name: the later figure stands
  rule: R3
  rulings: [32]
  steps:
    - enter: [{fight: [a, b], winner: a, reports: {a: {wealth: 745, credits: 145}}}]
    - enter:
        - {battle: [a, b], date: 2026-12-21, reports: {a: {rating: 600, wealth: 745, credits: 45, reputation: 5}}}
      warns: [battle.corrected]
      expect: {balance: {a: 45}}
    - {enter: [{battle: [a, b], date: 2026-12-21, reports: {a: {rating: 640}}}], expect: {rating: {a: 640}}}
    - {upkeep: {income/a/settlement: 1}, expect: {balance: {a: 55}}}

- name: a side has reported once its four figures are in
  rule: R3
  rulings: [32]
  given: {land: {mine-1: b}}
  steps:
    - enter:
        - battle: [a, b]
          date: 2026-12-21
          stake: mine-1
          winner: a
          reports: {a: {rating: 600, wealth: 700}, b: {rating: 1, wealth: 1, credits: 0, reputation: 5}}
      expect: {holders: {mine-1: b}}
    - enter: [{battle: [a, b], date: 2026-12-21, reports: {a: {credits: 30, reputation: 5}}}]
      expect: {holders: {mine-1: a}, balance: {a: 30}}

- name: one figure, or the week entered, may come alone
  rule: R2
  rulings: [44]
  given:
    gangs: {a: {unentered: [{week: 10, credits: 60, reputation: -1}, {week: 11, credits: 40}]}}
  steps:
    - {enter: [{report: a, rating: 640}], expect: {rating: {a: 640}, balance: {a: 200}}}
    - enter: [{report: a, entered: 10}]
      expect: {on_roster: {a: [160, 4]}, balance: {a: 200}, reputation: {a: 4}}
    - enter: [{report: a, credits: 45, entered: 11}]
      expect: {on_roster: {a: [45, 4]}, balance: {a: 45}, rating: {a: 640}}

- name: figures that cannot be right stand, with a warning
  rule: R3
  rulings: [44]
  steps:
    - {enter: [{report: a, credits: 900}], warns: [report.above-wealth], expect: {balance: {a: 900}}}
    - {enter: [{report: b, rating: 600, wealth: 650, credits: 100, reputation: 5}], warns: [report.short-wealth]}
    - {enter: [{report: c, credits: -5}], warns: [report.negative]}

- name: a death without figures leaves them owed
  rule: R1
  rulings: [44]
  steps:
    - {enter: [{report: a, dead: [a4]}], warns: [report.figures-owed], expect: {rating: {a: 600}}}
    - enter: [{report: a, rating: 500}]
    - {upkeep: {}, warns: []}

- name: a game reported two weeks late undoes the fines that it would have spared
  rule: M13
  rulings: [33]
  given: {gangs: {a: {last_fought: 10}}, land: {toll-1: a}}
  steps:
    - upkeep: {idle/a: 1}
    - {upkeep: {idle/a: 6}, expect: {reputation: {a: 2}, land: {a: 0}}}
    - enter: [{fight: [a, b], week: 12, winner: a, reports: {a: {reputation: 6}}}]
      expect: {reputation: {a: 5}, land: {a: 1}}
    - {upkeep: {idle/a: 1}, expect: {line: {a: {reputation: 2}}}}

- name: old lines are added up, and entered as one
  rule: R2
  rulings: [30]
  given:
    week: 13
    gangs:
      a:
        unentered:
          [{week: 1, credits: 10, recruits: [juve]}, {week: 2, credits: 10, recruits: [juve]}, {week: 3},
           {week: 4}, {week: 5}, {week: 6}, {week: 7}, {week: 8}, {week: 9}, {week: 10},
           {week: 11, credits: 10, reputation: -1}, {week: 12, credits: 5}]
  steps:
    - upkeep: {income/a/settlement: 2}
      expect: {balance: {a: 155}, reputation: {a: 4}, lines: {a: [8, 9, 10, 11, 12, 13]}}
    - {enter: [{report: a, entered: 2}], refused: [report.entered-within]}
    - {enter: [{report: a, entered: 11}], expect: {on_roster: {a: [130, 4]}, balance: {a: 155}}}

- name: an assumed week counts as a stated one does, and is logged
  rule: R3
  rulings: [30]
  given:
    gangs:
      a: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}
      b: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}
      c: {unentered: [{week: 10, credits: 60}, {week: 11, credits: 40}]}
  steps:
    - enter:
        - {report: a, credits: 25, entered: 10, assumed: true}
        - fight: [b, c]
          winner: b
          reports: {b: {entered: 11, assumed: true}, c: {entered: 0, assumed: true}}
      expect: {balance: {a: 65, b: 100, c: 200}}
      events:
        - {kind: assumed, who: a, how: only, week: 10}
        - {kind: assumed, who: b, how: entered, week: 11}
        - {kind: assumed, who: c, how: unentered, week: 10}
    - {enter: [{report: a, entered: 10}], warns: [], events: [{kind: assumed, who: a, how: stated}]}
    - {enter: [{report: b, entered: 10}], warns: [report.assumed-wrong], expect: {balance: {b: 100}}}
    - upkeep: {}

- name: a part that is sent again replaces that gang's earlier ones, and no other's
  rule: R1
  rulings: [32]
  steps:
    - enter: [{fight: [a, b], winner: a, reports: {a: {dead: [a4], captured: [b4]}, b: {dead: [b6]}}}]
    - enter:
        - battle: [a, b]
          date: 2026-12-21
          reports: {a: {rating: 500, wealth: 600, credits: 100, reputation: 5, dead: [a5], captured: [b5], again: true}}
      expect: {captives: [b5 a], rating: {a: 500}, fighters: {a: {a4: alive, a5: dead}, b: {b6: dead}}}
    - enter: [{battle: [a, b], date: 2026-12-21, reports: {a: {dead: [a6]}}}]
      expect: {fighters: {a: {a4: alive, a5: dead, a6: dead}}}
    - enter: [{battle: [a, b], date: 2026-12-21, reports: {a: {rating: 400, again: true}}}]
      expect: {captives: [], waiting: [a b], fighters: {a: {a5: alive, a6: alive}}}

- name: an earlier roster stays under a part that is sent again, even in an accepted battle
  rule: R1
  rulings: [32]
  steps:
    - enter:
        - {fight: [a, b], winner: a, accepted: seen, reports: {a: {roster: {credits: 40}, credits: 7, captured: [b4]}}}
        - {battle: [a, b], date: 2026-12-21, reports: {a: {captured: [b5], again: true}}}
      expect: {captives: [b5 a], balance: {a: 40}, fighters: {a: {Redcap: alive}}}

- name: a part that is sent again replaces the captures that wait from a closed week
  rule: R1
  rulings: [32]
  steps:
    - enter:
        - battle: [a, b]
          date: 2026-12-21
          winner: a
          reports: {a: {rating: 500, wealth: 600, credits: 100, reputation: 5, dead: [a4], captured: [b4]}}
    - upkeep: {}
    - enter: [{fight: [a, b], week: 12, reports: {a: {captured: [b5], again: true}}}]
      expect: {captives: [b5 a], waiting: [], fighters: {a: {a4: alive}}}

- name: a sick fighter misses the gang's next battle, whenever its upkeep is entered
  rule: M11
  rulings: [35, 48]
  given: {gangs: {b: {rating: 1100}}, land: {drift-1: a}}
  steps:
    - upkeep: {income/a/drift-1: [3, 3], victims/a/drift-1: a5}
    - {enter: [{report: a, entered: 12}], expect: {sick: {a: [a5]}}}
    - {run: underdog a b, expect: {shares: [1, 1, 1, 1, 1]}}
    - {enter: [{fight: [a, b], week: 12, winner: a}], expect: {sick: {a: [a5]}}}
    - {enter: [{fight: [a, c], week: 13, winner: a}], expect: {sick: {a: []}}}

- name: Recovery ends with the next battle, which the fighter misses
  rule: C4
  rulings: [16, 35, 48]
  given: {gangs: {b: {rating: 1000}}}
  steps:
    - enter: [{fight: [a, c], winner: a, reports: {a: {recovery: [a2, a4]}}}]
    - {upkeep: {}, expect: {slots: {a: 2}, fighters: {a: {a2: recovery}}}}
    - enter: [{fight: [a, b], week: 13, winner: a, reports: {a: {recovery: [a4, a5]}}}]
      expect: {slots: {a: 2}, fighters: {a: {a2: alive, a4: recovery, a5: recovery}}}
    - {run: underdog a b, expect: {shares: [1, 1, 1, 1]}}
    - {upkeep: {}, expect: {slots: {a: 3}}}

- name: it ends for both sides of a battle that waits, and only once
  rule: C4
  rulings: [42, 48]
  steps:
    - enter:
        - {report: a, recovery: [a4]}
        - {report: b, recovery: [b4]}
        - {battle: [a, b], date: 2026-12-22, winner: a, reports: {a: {rating: 1, wealth: 1, credits: 0, reputation: 5, recovery: [a5]}}}
    - {upkeep: {}, expect: {fighters: {a: {a4: alive, a5: recovery}, b: {b4: alive}}}}
    - enter: [{battle: [a, b], date: 2026-12-22, accepted: b has gone quiet}]
      expect: {fighters: {a: {a5: recovery}}}

- name: a roster says who is in Recovery, and a Dome injury that was sat out is not put back
  rule: R2
  rulings: [29, 48]
  given:
    gangs: {a: {last_fought: 11, unentered: [{week: 11, mishaps: [{fighter: Boss, result: hobbled}]}]}}
  steps:
    - enter: [{report: a, entered: 0, roster: {gangers: [[1, Boss, Leader], [2, Kid, Juve, 50, Recovery]]}}]
      expect: {fighters: {a: {Boss: recovery, Kid: recovery}}}
    - enter:
        - fight: [a, b]
          winner: a
          reports: {a: {roster: {credits: 70, gangers: [[1, Boss, Leader], [2, Kid, Juve, 50, Recovery]]}}}
      expect: {fighters: {a: {Boss: alive, Kid: recovery}}}
