- name: the pool refills when its last type is drawn
  rule: M17
  rulings: [19]
  example: 17
  given:
    unexplored: 0
    land: {mine-1: e}
    drawn: [old-ruins, rogue-doc-shop, promethium-cache, wastes, sludge-sea, workshop,
      collapsed-dome, refuse-drift, corpse-farm, bone-shrine, drinking-hole, gambling-den,
      needle-ways, synth-still, stinger-mould-sprawl, narco-den, slag-furnace, fighting-pit,
      smelting-works, mine-workings, toll-crossing, generatorium, archaeotech-device, tech-bazaar]
  steps:
    - enter: [{join: f, player: player-f, house: escher}, {disband: e}]
      expect: {unexplored: 3, holders: {mine-1: neutral}}
    - enter: [{challenge: a, stake: unexplored}, {fight: [a, b], winner: a, stake: unexplored}]
      expect: {holders: {tunnels-1: a}, drawn: [], unexplored: 2}
    - enter:
        - {ruling: roll, label: explore/b/1, value: mine-workings, reason: case}
        - {challenge: b, stake: unexplored}
        - {fight: [b, c], winner: b, stake: unexplored}
      expect: {holders: {mine-1: neutral, mine-2: b}, drawn: [mine-workings]}

- name: every territory's plain income
  rule: M11
  rulings: [20]
  given:
    gangs: {a: {fighters: [{name: a1, role: leader}, {name: guide, role: hanger-on, type: Dome Runner}]}}
    land: {ruins-1: a, drift-1: a, shrine-1: a, narco-1: a, furnace-1: a, smelter-1: a, toll-1: a,
      bazaar-1: a, wastes-1: a, ways-1: a, hole-1: a}
  steps:
    - upkeep: {income/a/settlement: 6, income/a/ruins-1: 3, income/a/drift-1: [1, 2],
        income/a/shrine-1: [3, 4], income/a/narco-1: 1, income/a/furnace-1: 2, income/a/smelter-1: 3,
        income/a/toll-1: 4, income/a/bazaar-1: 5, recruit/a/settlement: [6, 1]}
      # 60 + 40 + 15 + 35 + 5 + 10 + 15 + 20 + 50
      expect: {line: {a: {credits: 250, recruits: [juve]}}, with_boons: {a: 7}}

- name: enhanced boons replace basic ones of their kind
  rule: M11
  rulings: [20]
  given:
    gangs: {a: {house: cawdor}, b: {house: escher}, c: {house: goliath}, d: {house: van-saar}, e: {house: delaque}}
    land: {shrine-1: a, drift-1: a, narco-1: b, still-1: b, smelter-1: c, furnace-1: c, bazaar-1: d,
      hole-1: e}
  steps:
    - upkeep: {income/a/settlement: 1, income/a/shrine-1: [1, 2, 3, 4], income/a/drift-1: [2, 2],
        income/b/settlement: 1, income/b/narco-1: 4,
        income/c/settlement: 1, income/c/smelter-1: 4, income/c/furnace-1: 2,
        recruit/c/settlement: [1, 1], recruit/c/furnace-1: [6, 6],
        income/d/settlement: 1, income/d/bazaar-1: 3}
      expect:
        line:
          a: {credits: 80, mishaps: []}
          b: {credits: 50}
          c: {credits: 60, recruits: [ganger]}
          d: {credits: 40}
        with_boons: {a: 9, b: 8, c: 8, d: 7, e: 8}

- name: a double in the Refuse Drift keeps the income and costs a fighter a battle
  rule: M11
  given: {land: {drift-1: a}}
  steps:
    - upkeep: {income/a/settlement: 1, income/a/drift-1: [3, 3], victims/a/drift-1: a5}
      expect: {line: {a: {credits: 40, mishaps: [a5 sick]}}}

- name: the Gambling Den pays by suit and colour
  rule: M11
  rulings: [20]
  given: {land: {den-1: a, den-2: b, den-3: c}}
  steps:
    - enter: [{choose: den-2, suit: hearts}]
    - upkeep: {income/a/den-1: spades-14, income/b/den-2: diamonds-11, income/c/den-3: hearts-9,
        income/a/settlement: 1, income/b/settlement: 1, income/c/settlement: 1}
      expect: {line: {a: {credits: 150}, b: {credits: 65}, c: {credits: 10}}}

- name: a Joker sends the whole income to another player's gang
  rule: M11
  rulings: [18, 20]
  given:
    gangs: {b: {player: player-a}, c: {player: player-a}, d: {player: player-a}}
    land: {den-1: a, toll-1: a}
  steps:
    - upkeep: {income/a/den-1: joker-1, income/a/settlement: 3, income/a/toll-1: 2, income/e/settlement: 1}
      expect: {line: {a: {credits: 0}, e: {credits: 50}}}

- name: the Dome pays, or falls in
  rule: M11
  rulings: [21]
  example: 19
  given: {land: {dome-1: a}}
  steps:
    - {enter: [{choose: dome-1, dice: 7}], refused: [stake.choose-dice]}
    - {upkeep: {income/a/dome-1: 5, income/a/settlement: 1}, expect: {line: {a: {credits: 60}}}}
    - enter: [{choose: dome-1, dice: 3}]
    - {upkeep: {income/a/dome-1: [2, 4, 6], income/a/settlement: 1}, expect: {line: {a: {credits: 130}}}}
    - upkeep: {income/a/dome-1: [3, 5, 3], income/a/settlement: 1, idle/a: 1,
        victims/a/dome-1: [a2, a4, a5],
        injury/a/dome-1/1: [5, 2], injury/a/dome-1/2: [2, 6], injury/a/dome-1/3: [6, 6]}
      expect:
        line: {a: {credits: 10, mishaps: [a2 eye-injury, a4 out-cold, a5 memorable-death]}}
        fighters: {a: {a2: recovery, a4: alive, a5: dead}}
        slots: {a: 2}

- name: workers dig, and pass with the Mine
  rule: M11
  rulings: [22]
  example: 18
  given: {land: {mine-1: a}, captives: {b4: a, c4: a, d4: a}}
  steps:
    - enter: [{captive: b4, action: work}, {captive: c4, action: work}, {challenge: b, stake: b4}]
    - {enter: [{captive: c4, action: sell}], refused: [captive.worker]}
    - {upkeep: {income/a/mine-1: [2, 5, 6], income/a/settlement: 1}, expect: {line: {a: {credits: 140}}}}
    - enter: [{fight: [a, e], winner: e, stake: mine-1}]
      expect: {captives: [b4 e mine-1, c4 e mine-1, d4 a], challenges: []}

- name: workers go free when the Mine turns neutral or reaches their own player
  rule: M11
  rulings: [22]
  given:
    gangs: {c: {player: player-b, house: genestealer-cult}}
    land: {mine-1: a}
    captives: {b4: {holder: a, works: mine-1}, d4: {holder: a, works: mine-1}}
  steps:
    - enter: [{fight: [a, c], winner: c, stake: mine-1}]
      expect: {captives: [d4 c mine-1], with_boons: {c: 7}}
    - {enter: [{ruling: move, stake: mine-1, to: neutral, reason: flood}], expect: {captives: []}}

- name: a worker moved out of the Mine still cannot be sold
  rule: M11
  rulings: [22]
  given: {land: {mine-1: a}, captives: {b4: {holder: a, works: mine-1}}}
  steps:
    - enter: [{ruling: move, stake: b4, to: c, reason: a trade}]
    - upkeep: {}
    - {enter: [{captive: b4, action: sell}], refused: [captive.worker]}
    - {enter: [{captive: b4, action: work}], refused: [captive.no-mine]}

- name: the Corpse Farm pays for both sides' dead and for maimed dismissals
  rule: M32
  rulings: [23]
  given: {land: {farm-1: a}}
  steps:
    - enter:
        - {fight: [a, b], winner: a, reports: {a: {killed: 1, dead: [a4]}, b: {dead: [b4]}}}
        - {fight: [c, d], winner: c, reports: {c: {killed: 3}}}
        - {report: a, maimed: [a5], dismissed: [a5, a6]}
    - {upkeep: {income/a/farm-1: [1, 2, 3], income/a/settlement: 1}, expect: {line: {a: {credits: 70}}}}
    - {upkeep: {income/a/settlement: 1}, expect: {line: {a: {credits: 10}}}}

- name: a death told after one game and listed after the next is one corpse
  rule: M32
  rulings: [23]
  given: {gangs: {a: {house: cawdor}}, land: {farm-1: a}}
  steps:
    - enter:
        - {battle: [a, b], date: 2026-12-21, winner: a, reports: {a: {killed: 1}}}
        - {fight: [a, b], game: 2, winner: a, reports: {b: {dead: [b4]}}}
    - {upkeep: {income/a/farm-1: [1, 2], income/a/settlement: 1}, expect: {line: {a: {credits: 40}}}}

- name: a sale needs confirming while a rescue is live
  rule: C5
  rulings: [24]
  given:
    gangs: {b: {fighters: [{name: b1, role: leader}, {name: b4, cost: 85}]}}
    captives: {b4: a}
    challenges: [[b, b4, 12]]
  steps:
    - {enter: [{captive: b4, action: sell}], refused: [captive.rescue-live]}
    - enter: [{captive: b4, action: sell, confirmed: the player agreed}]
      expect: {captives: [], challenges: []}
    - upkeep: {income/a/settlement: 1}
      expect: {line: {a: {credits: 55}, b: {mishaps: [b4 sold]}}, fighters: {b: {b4: null}}}

- name: a fighter can be captive and in Recovery, whichever side reports it
  rule: R3
  rulings: [24]
  steps:
    - enter: [{fight: [a, b], winner: a, reports: {a: {captured: [b4]}, b: {recovery: [b4], lost: [b4]}}}]
    - {upkeep: {}, expect: {captives: [b4 a], fighters: {b: {b4: recovery}}}}
    - enter: [{fight: [b, c], winner: c, reports: {c: {captured: [b4]}}}]
      refused: [captive.already]
    - enter: [{fight: [b, c, d], winner: c, reports: {b: {lost: [b5]}}}]
      refused: [captive.whose]
    - enter: [{fight: [b, c, d], winner: c, reports: {b: {lost: [{fighter: b5, by: d}]}, c: {captured: [d6]}}}]
      expect: {captives: [b4 a, b5 d, d6 c]}
    - {enter: [{captive: b4, action: free}], expect: {captives: [b5 d, d6 c]}}

- name: Venators get Hunters, bounties and base boons
  rule: M38
  rulings: [25]
  given:
    rules: {territories: {mine-workings: {houses: [venators]}}}
    gangs: {a: {house: venators}}
    land: {mine-1: a}
    captives: {b4: a}
  steps:
    - enter: [{captive: b4, action: sell}, {fight: [a, c], winner: a, reports: {c: {dead: [c4]}}}]
      events: [{kind: bounty, who: a, credits: 50}]
    - upkeep: {recruit/a/settlement: [6, 6], recruit/a/settlement/profile: [4, 2],
        income/a/settlement: 1, income/a/mine-1: 1}
      expect: {line: {a: {credits: 170, recruits: [hunter-4, hunter-2]}}, with_boons: {a: 5}}

- name: the overlay adds a territory type
  rule: M11
  given:
    rules: {territories: {fungus-farm: {name: Fungus Farm, income: {dice: 2, times: 20}, reputation: 3}}}
    land: {fungus-1: {type: Fungus Farm, holder: a}}
  steps:
    - upkeep: {income/a/fungus-1: [1, 2], income/a/settlement: 1}
      expect: {line: {a: {credits: 70}}, with_boons: {a: 9}}
