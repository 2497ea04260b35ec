- name: a rating of 4000 only raises an alert
  rule: M28
  rulings: [26]
  given: {gangs: {a: {rating: 4000}}}
  steps:
    - {upkeep: {}, events: [{kind: mighty, who: a}], expect: {active: [a, b, c, d, e]}}
    - {enter: [{retire: a}], warns: [], expect: {active: [b, c, d, e]}}
    - {enter: [{retire: b}], warns: [gang.early-triumph]}

- name: a gang retires and its heir joins
  rule: M28
  rulings: [27, 28]
  example: 24
  given:
    unexplored: 10
    land: {toll-1: a, toll-2: a, mine-1: a, dome-1: b}
    captives: {b4: a, c4: a, a4: d}
    challenges: [[a, dome-1, 11], [c, toll-1, 11], [a, a4, 12]]
  steps:
    - {enter: [{join: f, heir_of: a, veterans: [a2]}], refused: [gang.heir-too-soon]}
    - enter: [{retire: a}]
      expect:
        holders: {toll-1: neutral, toll-2: neutral, mine-1: neutral}
        captives: [a4 d]
        challenges: []
    - {enter: [{challenge: a, stake: dome-1}], refused: [gang.left]}
    - {enter: [{join: f, heir_of: a}], refused: [gang.no-veterans]}
    - {enter: [{join: f, heir_of: a, veterans: [a4]}], refused: [gang.veteran-unfit]}
    - {enter: [{join: f, heir_of: a, veterans: [a2], player: other}], refused: [gang.heir-player]}
    - enter: [{join: f, heir_of: a, veterans: [a2, a5]}]
      expect: {unexplored: 10, land: {f: 0}, rating: {f: 200}, balance: {f: 800}, reputation: {f: 1}}
    - {enter: [{join: g, heir_of: a, veterans: [a3]}], refused: [gang.second-heir]}
    - upkeep: {income/f/settlement: 2}
      expect: {line: {a: null, f: {credits: 20}}, active: [b, c, d, e, f], captives: [a4 d]}

- name: rosters raise warnings of beasts, special weapons and Venator numbers
  rule: M35
  steps:
    - enter:
        - join: f
          player: player-f
          roster:
            gang_type: Venators
            gangers:
              - [1, Boss, Hunt Leader, 200, Alive, [], [Cyber-mastiff, Giant Rat, Caryatid]]
              - [2, One, Hunt Champion, 100, Alive, [], [Giant Rat, Caryatid, Plasma gun]]
              - [3, Two, Hunt Champion]
              - [4, Three, Hunt Champion]
              - [5, Four, Hunter, 100, Alive, [], [Flamer]]
              - [6, Five, Hunter, 100, Alive, [], [Grenade Launcher w/Frag]]
      warns: [roster.beasts, roster.venator-heads, roster.special-weapons, roster.venator-champions]
      expect: {slots: {f: 4}}

- name: namesakes are different fighters
  rule: R3
  rulings: [24]
  steps:
    - enter:
        - {join: f, player: p, house: escher, fighters: [{name: Nut, cost: 80}, {name: Nut, cost: 70}]}
      expect: {rating: {f: 150}}
    - enter: [{fight: [a, f], winner: a, reports: {a: {captured: [Nut]}}}]
      refused: [gang.namesakes]
    - enter: [{fight: [a, f], winner: a, reports: {a: {captured: ["Nut#2"]}}}]
    - enter: [{fight: [b, f], day: 2, winner: b, reports: {b: {captured: ["Nut#1"]}}}]
      expect: {captives: [nut a, nut-2 b]}
    - enter: [{fight: [c, f], day: 3, winner: c, reports: {c: {captured: ["Nut#1"]}}}]
      refused: [captive.already]
    - {enter: [{captive: nut, action: sell}], events: [{kind: sold, cost: 70, credits: 35}]}
    - {enter: [{captive: nut-2, action: sell}], events: [{kind: sold, cost: 80, credits: 40}]}

- name: an heir may keep the old gang's name
  rule: M28
  rulings: [28]
  given: {gangs: {a: {name: Riders, fighters: [{name: Redcap, role: leader}]}}, land: {toll-1: b}}
  steps:
    - enter: [{retire: a}]
    - {enter: [{join: f, player: p, roster: {gang_name: Riders}}], refused: [gang.name-of-old]}
    - enter: [{join: f, heir_of: Riders, roster: {gang_name: Riders}}, {challenge: Riders, stake: toll-1}]
      expect: {challenges: [f toll-1]}
    - upkeep: {}

- name: an unknown type is never taken for a leader
  rule: C4
  rulings: [16]
  steps:
    - enter:
        - join: f
          player: p
          roster: {gangers: [[1, Chief, Palanite Captain], [2, Mate, Palanite Companion]]}
      warns: [roster.unknown-type]
      expect: {slots: {f: 1}}

- name: a ganger who gains a special weapon is a warning, and one hired with it is not
  rule: M37
  rulings: [47]
  steps:
    - enter: [{report: a, roster: {gangers: [[1, Old, Ganger], [2, Gun, Ganger, 100, Alive, [], [Flamer]]]}}]
    - upkeep: {}
    - enter:
        - report: a
          entered: 12
          roster:
            gangers: [[1, Old, Ganger], [2, Gun, Ganger, 100, Alive, [], [Flamer]],
              [3, New, Ganger, 100, Alive, [], [Meltagun]]]
    - {run: check, warns: []}
    - enter: [{report: a, roster: {gangers: [[1, Old, Ganger, 100, Alive, [], [Plasma Gun]],
        [2, Gun, Ganger, 100, Alive, [], [Flamer]]]}}]
    - {run: check, warns: [roster.gained-weapon]}

- name: a gang answers to its aliases
  rule: R4
  given: {gangs: {b: {aliases: [bikers]}}, land: {toll-1: c}}
  steps:
    - {enter: [{alias: a, names: [Bikers]}], refused: [gang.alias-taken]}
    - enter: [{alias: a, names: [miners]}, {alias: b, names: [bikers], remove: true}]
    - upkeep: {}
    - {enter: [{challenge: Miners, stake: toll-1}], expect: {challenges: [a toll-1]}}
    - {enter: [{challenge: bikers, stake: toll-1}], refused: [name.unknown]}
