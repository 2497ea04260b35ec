- name: a bounty from a game of three is in the week's line
  rule: M38
  rulings: [25]
  given:
    gangs:
      a: {house: venators}
      b: {fighters: [{name: Boss, role: champion, cost: 200}, {name: Runt, cost: 40}]}
  steps:
    - enter: [{fight: [a, b, c], winner: a, reports: {a: {killed: 1}, b: {dead: [Boss]}}}]
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 110}}}}

- name: another gang's kill earns the Venators nothing
  rule: M38
  rulings: [25]
  given:
    gangs:
      a: {house: venators}
      b: {fighters: [{name: Boss, role: champion, cost: 200}, {name: Runt, cost: 40}]}
  steps:
    - enter: [{fight: [a, b, c], winner: a, reports: {a: {killed: 0}, b: {dead: [Boss]}, c: {killed: 1}}}]
      warns: []
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 10}}}}

- name: a kill that may be either gang's is left to the arbitrator
  rule: M38
  rulings: [25]
  given:
    gangs:
      a: {house: venators}
      b: {fighters: [{name: Boss, role: champion, cost: 200}, {name: Runt, cost: 40}]}
  steps:
    - enter:
        - {fight: [a, b, c], winner: a, reports: {a: {killed: 1}, b: {dead: [Boss, Runt]}, c: {killed: 1}}}
      warns: [battle.whose-bounty]
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 10}}}}

- name: a victim who is named after upkeep is paid for, once
  rule: M38
  rulings: [25]
  given:
    gangs:
      a: {house: venators}
      b: {fighters: [{name: Boss, role: champion, cost: 200}, {name: Runt, cost: 40}]}
  steps:
    - enter: [{fight: [a, b], winner: a, reports: {a: {killed: 1}}}]
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 10}}}}
    - enter: [{report: b, dead: [Boss]}, {report: b, dead: [Runt]}]
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 110}}}}

- name: a House Favour's gift is listed once its game is played
  rule: M38
  rulings: [25, 43]
  steps:
    - enter:
        - prebattle: [a, b]
          rolls: {prebattle/a.b/1/favour/a: [3, 4], prebattle/a.b/1/favour/a/arms-shipment: [2, 5]}
    - upkeep: {}
    - enter: [{fight: [a, b], winner: a}]
    - {upkeep: {}, events: [{kind: gift, who: a, result: arms-shipment, amount: 70}]}
