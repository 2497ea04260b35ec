empire: железный-каганат
turn: 2
choice: прогнать
designs: {нукеры: {name: Нукеры, weapon: melee-2, armour: light-1}}
orders:
  - {recruit: нукеры-1, design: нукеры, city: железные-врата, expand: [L16, L17, L18, L19, L20, M16, M17, K16]}
  - {research: F2}
  - {research: J1, pay: 1T 1J}
  - {build: camp, at: I10}
  - {build: forge, at: I12}
  - {adopt: materialism, city: железные-врата}
  - {found: южный-стан, name: Южный Стан, at: L15, pay: 9P 3J}
  - {cast: body-and-soul, god: болотники}
