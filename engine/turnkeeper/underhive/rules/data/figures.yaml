# The club's figures and the tables that its rules lean on. A campaign's rules.yaml overlays them.
joining: {territories: 3, credits: 1000, reputation: 1, special_weapons: 1, venator_champions: 2}
challenges: {rescue_weeks: 2, territory_weeks: 3, overload: 3, must_play: 2, unlisted_slots: 1}
idleness:  # by idle weeks; the highest rung holds from there on
  2: {reputation: 1, territories: 1, roll: 5}
  3: {reputation: 2, territories: 1, roll: 4}
  4: {reputation: 3, territories: 1}
  5: {reputation: 5, territories: 2}
triumph: {rating: 4000}
recruits: {dice: 2, roll: 6, hunter_profiles: 4}
prices: {sale_percent: 50, captive_bounty_percent: 100, dead_bounty_percent: 50, round_up_to: 5}
underdog: {spread_per: 100, flat_per: 1000, hunter_per: 1000}
table:
  horrors_fighters: 15
  guards_round: 3
  guards_roll: 6
  stray_hits_up_to: 3
  slopper_roll: 6
  favour_bonus: 3
  beasts: 1

events:
  holy-day:
    name: Imperium Holy Day
    name_ru: Священный день Империума
    text: Every gang eats as if it had a Slopper, and a real Slopper works on 5+. After a battle a leader may pray in place of other actions; on a 6 the gang has +2 to Bottle tests in its next battle.
    text_ru: Все банды сыты, как будто у них есть Slopper, а настоящий Slopper срабатывает на 5+. После боя лидер может помолиться вместо других действий; на 6 банда получает +2 к Bottle test в следующем бою.
    feast_roll: 5
    prayer_roll: 6
    prayer_bonus: 2

injuries:  # D66; a row runs from its number to the next row's
  lesson-learned: {from: 11, name: Lesson Learned, name_ru: Усвоенный урок, status: recovery, text: "Recovery, +D3 XP", text_ru: "Recovery, +D3 опыта"}
  out-cold: {from: 12, name: Out Cold, name_ru: Без сознания, text: no effect, text_ru: без последствий}
  grievous-injury: {from: 31, name: Grievous Injury, name_ru: Тяжёлое ранение, status: recovery, text: Recovery}
  humiliated: {from: 46, name: Humiliated, name_ru: Унижение, status: recovery, text: "Recovery, Ld and Cl worse by 1", text_ru: "Recovery, Ld и Cl хуже на 1"}
  head-injury: {from: 51, name: Head Injury, name_ru: Травма головы, status: recovery, text: "Recovery, Int and Wil worse by 1", text_ru: "Recovery, Int и Wil хуже на 1"}
  eye-injury: {from: 52, name: Eye Injury, name_ru: Травма глаза, status: recovery, maims: true, text: "Recovery, BS worse by 1", text_ru: "Recovery, BS хуже на 1"}
  hand-injury: {from: 53, name: Hand Injury, name_ru: Травма руки, status: recovery, maims: true, text: "Recovery, WS worse by 1", text_ru: "Recovery, WS хуже на 1"}
  hobbled: {from: 54, name: Hobbled, name_ru: Хромота, status: recovery, maims: true, text: "Recovery, M -1"}
  spinal-injury: {from: 55, name: Spinal Injury, name_ru: Травма позвоночника, status: recovery, maims: true, text: "Recovery, S -1"}
  enfeebled: {from: 56, name: Enfeebled, name_ru: Истощение, status: recovery, maims: true, text: "Recovery, T -1"}
  critical-injury: {from: 61, name: Critical Injury, name_ru: Критическое ранение, status: recovery, text: dies without the Doc, text_ru: без дока погибает}
  memorable-death: {from: 66, name: Memorable Death, name_ru: Славная смерть, status: dead, text: "dead; an attacker gains 1 XP", text_ru: "смерть; атаковавший получает 1 очко опыта"}

favours:  # 2D6 and the bonus
  displeasure: {from: 2, name: Displeasure, name_ru: Немилость, text: a Juve or Ganger leaves, text_ru: банду покидает джув или гангер}
  indifference: {from: 3, name: Indifference, name_ru: Безразличие, text: nothing, text_ru: ничего}
  arms-shipment: {from: 6, name: Arms Shipment, name_ru: Поставка оружия, amount: {dice: 2, times: 10}, text: House gear worth 2D6x10 for the stash, text_ru: снаряжение дома на 2D6x10 в стеш}
  new-blood: {from: 9, name: New Blood, name_ru: Свежая кровь, recruit: true, text: a free Juve whose gear must be bought, text_ru: "бесплатный джув, снаряжение за свой счёт"}
  house-trainer: {from: 11, name: House Trainer, name_ru: Наставник дома, amount: {sides: 3, plus: 1}, text: D3+1 fighters gain D6 XP each, text_ru: D3+1 бойцов получают по D6 опыта}
  old-pro: {from: 13, name: Old Pro, name_ru: Ветеран, recruit: true, amount: {dice: 2}, text: a free Ganger with 150 credits of gear and 2D6 XP, text_ru: бесплатный гангер со снаряжением на 150 кредитов и 2D6 опыта}

scenarios:  # 2D6
  larger-chooses: {from: 2, chooser: more, name: the gang with more territories chooses, name_ru: "выбирает банда, у которой больше территорий"}
  border-dispute: {from: 4, name: Border Dispute or Marauders, name_ru: Border Dispute или Marauders}
  stand-off: {from: 6, name: Stand-off or Tunnel Skirmish, name_ru: Stand-off или Tunnel Skirmish}
  sabotage: {from: 8, name: Sabotage or Sneak Attack, name_ru: Sabotage или Sneak Attack}
  smaller-chooses: {from: 10, chooser: fewer, name: the gang with fewer territories chooses, name_ru: "выбирает банда, у которой меньше территорий"}

fields: [Sector Mechanicus, Zone Mortalis]

houses:
  cawdor: {name: Cawdor, name_ru: Кавдор}
  delaque: {name: Delaque, name_ru: Делак}
  escher: {name: Escher, name_ru: Эшер}
  goliath: {name: Goliath, name_ru: Голиаф}
  orlock: {name: Orlock, name_ru: Орлок}
  van-saar: {name: Van Saar, name_ru: Ван Саар}
  genestealer-cult: {name: Genestealer Cult, name_ru: Генокульт, also: [Genestealer Cults]}
  chaos-cult: {name: Chaos Cult, name_ru: Культ Хаоса, also: [Chaos Cults, Helot Cult, Helot Chaos Cults, Chaos Helots]}
  corpse-grinder-cult: {name: Corpse Grinder Cult, name_ru: Культ трупорубов, also: [Corpse Grinder Cults]}
  enforcers: {name: Enforcers, name_ru: Силовики, also: [Palanite Enforcers, Badzone Enforcers]}
  squat-prospectors: {name: Squat Prospectors, name_ru: Скваты-старатели, also: [Ironhead Squat Prospectors, Ironhead Squats]}
  ash-waste-nomads: {name: Ash Waste Nomads, name_ru: Кочевники, also: [Ash Wastes Nomads, Ash Waste Nomad, Nomads, Номады]}
  slave-ogryns: {name: Slave Ogryns, name_ru: Огрины, also: [Slave Ogryn, Slave Ogryn Gang, Ogryns, Ogryn]}
  outcasts: {name: Underhive Outcasts, name_ru: Изгои, also: [Underhive Outcast, Outcast]}
  spyrers: {name: Spyrers, name_ru: Спайреры, also: [Spyrer, Spyre Hunters, Spyre Hunting Party, Spyrer Hunting Party]}
  malstrain: {name: Malstrain, name_ru: Малстрейн, also: [Malstrain Gang, Malstrain Genestealers]}
  venators: {name: Venators, name_ru: Венаторы, also: [Venator, Венатор], venators: true}
  other: {name: No house, name_ru: Без дома}

special_weapons: [Flamer, Grav Gun, Grenade Launcher, Long Las, Long Rifle, Meltagun, Melta Gun, Needle Rifle, Plasma Gun, Rad Gun, Storm-welder, Web Gun, Chem-thrower]
free_beasts: [Caryatid]

roles:  # by YakTribe's fighter type; model-labelled, as the export has no roles
  Leader: leader
  Hunt Leader: leader
  Cult Alpha: leader
  Cult Adept: leader
  Word-Keeper: leader
  Road Captain: leader
  Master of Shadow: leader
  Palanite Captain: leader
  Subjugator Captain: leader
  Charter Master: leader
  Butcher: leader
  Gang Queen: leader
  Forge Tyrant: leader
  Prime: leader
  Cult Demagogue: leader
  Redemptor Priest: leader
  Chieftain: leader
  Overboss: leader
  Spyre Hunt Master: leader
  Malstrain Alpha: leader
  Champion: champion
  Hunt Champion: champion
  Hybrid Acolyte: champion
  Firebrand: champion
  Deacon: champion
  Road Sergeant: champion
  Arms Master: champion
  Phantom: champion
  Nacht-Ghul: champion
  Palanite Sergeant: champion
  Subjugator Sergeant: champion
  Drill Master: champion
  Cutter: champion
  Gang Matriarch: champion
  Death-maiden: champion
  Forge Boss: champion
  Stimmer: champion
  Augmek: champion
  Archeotek: champion
  Cult Disciple: champion
  Cult Witch: champion
  Watcher: champion
  Stormcaller: champion
  Underboss: champion
  Spyre Hunter: champion
  Malstrain Genestealer: champion
  Malstrain Coalescence: champion
  Ganger: ganger
  Hunter: ganger
  Specialist: ganger
  Neophyte: ganger
  Aberrant: ganger
  Brethren: ganger
  Gunner: ganger
  Ghost: ganger
  Skinner: ganger
  Patrolman: ganger
  Gang Sister: ganger
  Sister: ganger
  Bruiser: ganger
  Tek: ganger
  Helot Cultist: ganger
  Warrior: ganger
  Ogryn: ganger
  Lobo-slave: ganger
  Outcast Hive Scum: ganger
  Outcasts Hive Scum: ganger
  Brood Scum: ganger
  Juve: juve
  Prospect: juve
  Bonepicker: juve
  Greenhorn: juve
  Shadow: juve
  Initiate: juve
  Palanite Rookie: juve
  Prospector Digger: juve
  Wrecker: juve
  Psy-Gheist: juve
  Little Sister: juve
  Wyld Runner: juve
  Bully: juve
  Forge-born: juve
  Subtek: juve
  Neotek: juve
  Zealot: juve
  Dust Rider: juve
  Dust Runner: juve
  Ambot: brute
  Servitor Ogryn: brute
  Piscean Spektor: brute
  Vartijan exo-driller: brute
  Sanctioner Automata: brute
  Duneskuttler: brute
  Psychic Familiar: beast
  Cyber-mastiff: beast
  Giant Rat: beast
  Caryatid: beast
  Psychoteric Wyrm: beast
  Tyramite: beast
  Slopper: hanger-on
  Rogue Doc: hanger-on
  Ammo-Jack: hanger-on
  Dome Runner: hanger-on
  Propagandist: hanger-on
  Whisper Merchant: hanger-on
  Prize Fighter: hanger-on
  Heretek: hanger-on
  Cadaver Merchant: hanger-on
  Hive Preacher: hanger-on
  Hive Watcher: hanger-on
  Hive Scum: hired
  Bounty Hunter: hired
