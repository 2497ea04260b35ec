event:
  name: A Comet
  options:
    feast: {effects: [{type: income, value: 1J, duration: 3}]}
    study: {effects: [{type: grant, value: 3P}]}
rulings:
  - {points: 2F, empire: vale, reason: A prize}
