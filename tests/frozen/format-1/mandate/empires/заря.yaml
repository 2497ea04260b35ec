name: Заря  # as on the forum
player: player-z
tag: z
god: {name: Sky, domains: [balance, mind], open: [antithesis, insight], closed: [body-and-soul], faith: 6}
windfall: 3P
capital: яр
cities:
  яр:
    name: Яр
    at: L4
    size: 3
    annexes:
      M4: forge
  нива:
    name: Нива
    at: J2
    size: 1
    founded: 2
technologies: [T1]
designs:
  pikes: {name: Pikes, weapon: melee-1}
