terms:
  suit:
    spades: пики | =пик | =вини | =♠ | spades
    clubs: трефы | =треф | =крести | =♣ | =clubs
    hearts: черви | червы | =червей | =♥ | hearts
    diamonds: бубны | =буби | =бубей | =♦ | diamonds

patterns:
  throw: '\d ?[x×х]? ?[dдкk] ?6'

rules:
  pick: выбираю | ставлю | кидаю | бросаю | меняю | беру | =ставь | =ставьте | =кидайте | choose | pick | roll | set | switch

phrases:
  dice: "{number:dice} (куб | кубик | =дайса | =дайсов | =dice | =die) | {throw:dice}"
  old-suit: (=с | =from | =вместо) {suit:old}

verbs:
  dice:
    printed:
      en: "Dice for {dome}+: {number:dice}"
      ru: "Выбираю кубы: {number:dice}, территория — {dome}+"
    written: ([<pick>]; <dice>; [<us>] [{today}]; [=for] {dome}+)
    suggested: "(куб | кубик | =dice)"
  suit:
    printed:
      en: "Suit for {den}+: {suit}"
      ru: "Выбираю масть: {suit}, территория — {den}+"
    written:
      - ([<pick>]; (масть | suit) [=is]; [<old-suit>]; {suit}; [<us>] [{today}]; [[=for] {den}+])
      - ([<pick>]; {suit}; [<us>] [{today}]; [=for] {den}+)
    suggested: "[{suit}]"
