name: Vale  # as on the forum
player: player-v
tag: v
god: {name: Sky, domains: [balance, mind], open: [antithesis, insight], closed: [body-and-soul]}
capital: oak
cities:
  oak:
    name: Oak
    at: C4
    size: 3
    doctrines: [might]
    annexes:
      D4: camp
projects:
  - {research: P1, paid: 5P}
designs:
  pikes: {name: Pikes, weapon: melee-1}
effects:
  - {type: income, value: 1J, source: A Comet, until: 5}
