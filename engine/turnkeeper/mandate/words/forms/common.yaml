# What the forms of several verbs share.
terms:
  filler: в этот ход | на этот ход | в этом ходу | на этом ходу | этим ходом | сейчас | пока |
    полностью | целиком | до конца | наконец | снова | опять | this turn | in full | fully | finally | *
  cue:
    later: следующий ход | =потом | =next turn
    earlier: прошлый ход | предыдущий ход | =вчера | =уже | =last turn |
      =already
    hedge: копить | =несколько | =немного | =пару-тройку | =several | =some | =saving
    condition: =хватит очков | =повезет | =afford
    negation: =не заявка
    gm: =приказы | =приказов | =пост
  force:
    F: =f | =бз | мужество | =fortitude
    P: =p | =р | =бу | благоразумие | =prudence
    T: =t | =т | =бт | умеренность | =temperance
    J: =j | =бд | справедливость | =justice
  id: []  # an empire's id, which may be an ordinary word, as `north` is
  there: =там | =туда | =в нем | =в ней | =при нем | =there
  capital: столица | столичный | capital
  rest: остаток | остатки | остальное | =все остальное | оставшийся | =все что осталось |
    =что останется | =the rest | =remainder | =leftovers | =what is left | =what's left |
    =everything else
  partly: =не до конца | =частично | =часть | проект | =задел | =partial | =partly | project

lists:
  # The Latin letters of a code that is typed by its sound. Look-alikes need no entry.
  letters: {Б: B, Ц: C, Д: D, Ф: F, Г: G, И: I, Ж: J, Й: J, Л: L, П: P, З: Z}
  # What an empire's people are called, by the stem of its name: «северяне», «ордынцы».
  peoples: яне | ане | йцы | ынцы | инцы

patterns:
  # Emoji that only decorate: no face that may mean a joke, and no sign of refusal.
  filler: '[🌀-🏿🐀-🐿👍👋👏👑💪💎💰📜🔥🔨🗡🛡🙂🙏😀😊😎🤝⚒⚔⚡☀⭐✨❤\ufe0f]'
  code: '[^\W\d_]{1,2}\d{1,3}\b|(?-i:[A-Z])-\d{1,3}\b(?! ?[\[A-ZБ])'
  range: '[^\W\d_]{1,2}\d{1,3} ?(?:-*>|[-–—→]|\.\.\.?| до ) ?[^\W\d_]{1,2}\d{1,3}\b|[^\W\d_]{1,2}\d{1,3}[-–]\d{1,3}\b(?! ?[\[FPTJБ])'
  amount:
    - '(?:(?:[-−+] ?)?\d{1,6} ?(?:очк\w+ |points? (?:of )?)?'
    - '(?:\[ ?(?:[FPTJРТ]|Б[ЗУТД]) ?\]|(?:Б[ЗУТД]|мужеств\w|благоразуми\w|умеренност\w|справедливост\w'
    - '|fortitude|prudence|temperance|justice|[FPTJРТ]|(?<=\d)[ФПЖ])(?![^\W\d]|\d+(?! ?[\dFPTJ\[])))'
    - '(?: ?(?=[-+−]? ?\d))?)+(?<! )'
  times: '\d{1,3} ?[xх×*](?!\w)|[×*] ?\d{1,3}|[xх] \d{1,3}\b(?! ?[\[FPTJБ])'
  progress: '\d{1,3} ?/ ?\d{1,3}|(?:из|of|out of) \d{1,3}(?![\w\[]| [БFPTJ])'
  turn:
    - '(?:ход[аеу]?|turn|round) ?[:№#]? ?\d{1,4}(?![\w\[]| [БFPTJ\[]\b)'
    - '|\d{1,4}(?:-?(?:[ыои]?й|о?м|о?го|о?му|st|nd|rd|th))? (?:ход[аеу]?|turn)\b'

rules:
  get: беру | возьму | покупать | купить | заказывать | делать | сделать | заявлять | начинать |
    начать | take | get | buy | start | begin
  finish: продолжать | продолжить | завершать | завершить | заканчивать | закончить | доделывать |
    доделать | добивать | добить | continue | resume | finish | complete
  pay: вкладывать | вложить | вкладываться | вносить | внести | платить | плачу | заплатить |
    оплачивать | оплатить | оплата | доплачивать | доплатить | тратить | трачу | потратить | выделять |
    инвестировать | вливать | закидывать | закинуть | докидывать | кидать | кладу | сливать | вложение |
    pay | payment | put | putting | invest | spend | sink | dump
  points: очко | ресурс | сила | =ед | point | =pts | resource
  hex: гекс | =хекс | =хексе | клетка | hex | tile
  town: город | city | town
  only: =только | =лишь | =only
  cost: <payment> [<progress>] | <price> [<progress>] | <progress>
  self: "[{self}] [=буду | =будем | решать | повелевать | приказывать | велеть | =will | =shall]"

phrases:
  payment: <pay> [<only>] {amount:pay}+
  price: "[=за | стоимость | цена | =итого | =всего | =по | =осталось | =for | cost | price] {amount:price}+
    [=each | каждый | =to go]"
  progress: "{progress} | {partly}"
  not-this: =не [<hex>] {thing:not}+ =а | =а (=не) [<hex>] {thing:not}+ | =not {thing:not}+ =but
  instead: (=вместо | =взамен | instead of | in place of | rather than) [<hex> | доктрина | doctrine] {thing:old}+
