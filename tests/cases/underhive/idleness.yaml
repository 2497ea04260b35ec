- name: the ladder takes one rung a week
  rule: M13
  rulings: [1, 3]
  example: 1
  given:
    gangs: {a: {reputation: 12, last_fought: 11}}
    land: {toll-1: a, toll-2: a, toll-3: a, toll-4: a, toll-5: a, toll-6: a}
  steps:
    - {upkeep: {}, expect: {reputation: {a: 12}, land: {a: 6}}}
    - {upkeep: {idle/a: 4}, expect: {reputation: {a: 11}, land: {a: 6}}}
    - {upkeep: {idle/a: 4}, expect: {reputation: {a: 9}, land: {a: 5}}}
    - {upkeep: {}, expect: {reputation: {a: 6}, land: {a: 4}}}
    - {upkeep: {}, expect: {reputation: {a: 1}, land: {a: 2}, unexplored: 3}}

- name: a five loses land in the second idle week, and voids its challenges
  rule: M13
  rulings: [1, 3, 7]
  given:
    gangs: {a: {last_fought: 10}}
    land: {toll-1: a}
    challenges: [[b, toll-1, 12]]
  steps:
    - {upkeep: {idle/a: 5}, expect: {holders: {toll-1: neutral}, challenges: []}}

- name: reputation stops at nothing and the Settlement stays
  rule: M13
  rulings: [3, 4]
  example: 2
  given:
    gangs: {a: {reputation: 3, last_fought: 7}}
    land: {hole-1: a}
  steps:
    - {enter: [], expect: {with_boons: {a: 5}}}
    - upkeep: {income/a/settlement: 2}
      expect: {land: {a: 0}, line: {a: {reputation: -3, credits: 20}}, with_boons: {a: 1}}
    - {upkeep: {}, expect: {line: {a: {reputation: 0}}, reputation: {a: 0}}}

- name: winning by expiry is not activity
  rule: M13
  rulings: [1, 2]
  example: 3
  given: {land: {toll-1: b}}
  steps:
    - enter: [{join: f, player: player-f, house: escher}, {challenge: f, stake: toll-1}]
    - {upkeep: {}, expect: {line: {f: {reputation: 0}}}}
    - {upkeep: {}, expect: {line: {f: {reputation: 0}}}}
    - {upkeep: {idle/f: 1}, expect: {line: {f: {reputation: -1}}, holders: {toll-1: f}}}

- name: a friendly game is activity and a concession is not
  rule: M13
  rulings: [2]
  given:
    gangs: {a: {last_fought: 10}, b: {last_fought: 10}, c: {last_fought: 10}}
    land: {toll-1: c}
    challenges: [[d, toll-1, 11]]
  steps:
    - enter: [{fight: [a, b], winner: draw}, {concede: c, stake: toll-1}]
    - {upkeep: {}, expect: {line: {a: {reputation: 0}, b: {reputation: 0}, c: {reputation: -1}}}}

- name: a due challenger gets the land before idleness can take it
  rule: M13
  example: 9
  given:
    gangs: {a: {last_fought: 8}}
    land: {toll-1: a}
    challenges: [[b, toll-1, 10]]
  steps:
    - upkeep: {income/b/toll-1: 4, income/b/settlement: 1}
      expect: {holders: {toll-1: b}, line: {b: {credits: 30}, a: {reputation: -3}}}

- name: the overlay changes a rung
  rule: M13
  given:
    rules: {idleness: {2: {reputation: 4, territories: 0}}}
    gangs: {a: {last_fought: 10}}
    land: {toll-1: a}
  steps:
    - {upkeep: {}, expect: {reputation: {a: 1}, land: {a: 1}}}
