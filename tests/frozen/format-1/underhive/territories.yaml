unexplored: 4
drawn: [mine-workings, toll-crossing]
territories:
  mine-1: {type: mine-workings, holder: vale}
  toll-1: {type: toll-crossing, holder: заря}
