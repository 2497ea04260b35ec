# What the forms of several verbs share.
terms:
  filler: на этой неделе | на эту неделю | на неделю | официально | если что | тоже | также | еще | уже | конечно |
    банда | банды | банде | банду | бандой | this week | also | too | gang
  cue:
    later: следующий неделя | =след неделе | =через неделю | =послезавтра | =потом | =next week
    earlier: прошлый кампания | прошлый сезон | =напоминаю | =висит | =ютубе | =батреп | =reminder
    hedge: =давай | =давайте | =го | =надо | =пора | =хз | =мб | =думал | =думала | =хотел | =хотела |
      =чуть не | =почти | =let's | =almost
    gm: =ой | =неправда | врать | =вообще-то | =точнее | =вернее | ошибся | перепутал | записывать | засчитывать |
      техпобеда | =итоги | =апкип | =upkeep | внес | вносил | дедлайн | продлить | отсрочка | =walkover | =deadline | =extension
    upkeep: =итоги | =апкип | =доход | внес | вносил | внесен | =неделей | =upkeep | =income | =entered
    negation: =никого | =нету | =неа | =nobody | =nope
  # Each is some stakes, and several together are those that they share.
  stakes:
    unexplored: неразведанный | неразведанка | =неразведка | =неразведку | =неразвед | неисследованный |
      =не разведанную | неизвестный | разведка | рандомный | случайный | =рандом | новый территория | новый терра | =unexplored |
      =random | new territory
    neutral: ничейка | ничейный | нейтралка | нейтральный | =neutral | =unclaimed
    land: территория | терра | =терру | =терры | земля | локация | territory | =land
    captive: пленный | пленник | пленница | спасение | спасать | спасти | =спасаю | вызволять | вызволить |
      captive | prisoner | rescue
  question: "=?"
  # A role only describes the fighter who is named.
  role: чемпион | чемпионка | лидер | боец | гангер | =джув | champion | leader | ganger | juve | fighter

patterns:
  clock: '\d\d?:\d\d'

lists:
  # What players call the rulebook's territories and houses.
  nicknames:
    old-ruins: руины | развалины | ruins
    rogue-doc-shop: лавка | лавка дока | doc shop
    promethium-cache: тайник | прометий | cache
    wastes: пустошь
    sludge-sea: море | sludge
    workshop: воркшоп
    collapsed-dome: купол | dome
    refuse-drift: наносы | свалка | помойка | drift
    corpse-farm: ферма | farm
    bone-shrine: святилище | shrine
    drinking-hole: бар | пивнушка | таверна | hole | pub | bar
    gambling-den: притон | казино | игорка | den | casino
    synth-still: перегонка
    stinger-mould-sprawl: заросли | плесень | mould | sprawl
    narco-den: притон | нарко | den
    slag-furnace: печь | печка | furnace
    fighting-pit: яма | арена | pit
    smelting-works: плавилка | smelter
    mine-workings: шахта | рудник | выработки | mine
    tunnels: тоннели | туннель
    toll-crossing: переправа | платка | toll | crossing
    generatorium: генератор | generator
    archaeotech-device: археотех | archaeotech
    tech-bazaar: базар | техно базар | техбазар | bazaar
    cawdor: кавдоры | кавдорцы
    delaque: делак | делаки
    escher: эшеры | эшерка | эшерки
    goliath: голиафы | голики | качки
    orlock: орлок | орлоки
    van-saar: ван саары | вансаары | саары
    genestealer-cult: генокрады | genestealers
    chaos-cult: хаоситы | helots
    corpse-grinder-cult: мясники | grinders
    enforcers: энфорсеры | паланиты | palanites
    squat-prospectors: скваты | squats

rules:
  us: "[=от | =from] {own:us}+"
  for: =за | =for | ставка | stake | =на кону
  stakes: "([<for>] [=его | =ее | =их | =his | =her | =their] [{role}] {stake}+)+"
