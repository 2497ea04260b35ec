terms:
  recruiting: набирать | набрать | наберу | нанимать | нанять | найму | вербовать | собирать | собрать |
    соберу | созывать | призывать | призвать | поднимать | поднять | создавать | создать | формировать |
    сформировать | снаряжать | выставлять | выставить | обучать | мобилизовать | набор | сбор | найм | новый |
    recruit | raise | hire | train | muster | levy | create | field | new
  unarmed: =без снаряжения | =без экипировки | =без всего | =без оружия и брони | безоружный | голый |
    =unarmed | =no equipment | =no gear | =without equipment
  duty:
    patrol: патруль | патрулировать | патрулирование | дозор | patrol
    fortify: фортификация | =фортиф | укрепляться | окапываться | fortify | fortification
    garrison: гарнизон | garrison
  # `seize` is `expand` or `attack`, by whose the land is.
  task:
    expand: экспансия | расширять | расширить | расширяться | расширение | присоединять |
      присоединить | колонизировать | осваивать | столбить | застолбить | expand | expansion | claim
    brighten: осветить | освещать | освещение | осветлять | подсветить | подсвечивать | свечение |
      поднимать свечение | поднять свечение | повышать свечение | повысить свечение | разгонять тьму | разогнать тьму |
      рассеивать тьму | бить тьму | =бьет тьму | сражаться с тьмой | brighten | raise the glow | raise glow | light up | =fight the dark
    attack: атака | атаковать | нападать | напасть | нападение | штурм | штурмовать | наступать |
      наступление | грабить | разграбить | разорять | набег | рейд | осаждать | бить | бью | удар |
      ударить | жечь | сжечь | attack | assault | storm | raid | pillage | invade | strike
    seize: захватывать | захватить | захват | занимать | занять | capture | seize | occupy
  another: другой | остальной | =the other | =another
  hunting: охота | охотиться | выслеживать | ловить | искать | перехват | перехватывать | hunt | chase
  surroundings: =и вокруг | =и рядом | =и около | и окрестность | и соседний | =and around | =and nearby
  toward: =к | =ко | =в сторону | =в направлении | =по направлению к | =вокруг | =около | =в районе |
    =toward | =towards | =around | =near

lists:
  # The stems of the ids of what a player leaves unnamed, in the campaign's language.
  unnamed-squad: {en: squad, ru: отряд}
  unnamed-design: {en: armed, ru: вооружённый}

patterns:
  label: '(?<=[^\W\d_])-\d{1,2}\b(?! ?[\[FPTJБ])'

rules:
  squad: отряд | юнит | полк | squad | unit
  send: отправлять | отправить | посылать | послать | шлю | высылать | направлять | ставить |
    поставить | сажать | идти | пойти | выступать | встать | вставать | =пусть | =будет | =будут |
    приказ | задача | задание | служба | send | deploy | go | order | task | duty
  troops: "[вражеский | =enemy] (войско | <squad> | армия | troop)"
  land: граница | земля | территория | <hex> | border | land | territory
  home: "[=из | =from | out of] [<town>] {city} | {there}"
  gear: "[=с | =со | =with | снаряжение | equipment] ([оружие | броня | weapon | armour] {equipment} [=с | =with])+ [=без брони | =без оружия | =no armour]"
  tasks: "([<share>] [<send>] [<send>] <task>)+"
  task: "{duty} [=duty] | <hunt> | {task} [<land>] [<goal> | ([<hex> | <town>] {place})+]"

phrases:
  goal: "{toward} [<hex> | <town>] ({place} | {own-place:place})"
  area: "{place} {surroundings:toward}"
  hunt:
    - "{hunting} [=за | =for | =down | бить | атаковать] [<troops>] [империя] {empire} [<troops>]"
    - (атака | атаковать | attack | go after) (<troops> {empire} | {empire} <troops>)
  share: ({count:share} | {ordinal:one} | {another:one}) [<squad>]
  squads: "{count} [{recruiting}] (<squad> [=of] [{design}] | {design} | {city} {design})"
  squad-number: <squad> {number:label} {colon:label}
  named-squads: "{name} <gear> [{recruiting}] <squads>"
  squad-name: <squad> [<called>] {name}
  attack-figure: (атака | attack | =atk) {figure:attack} | {figure:attack} [<points>] [=к] (атака | attack | =atk)
  defence-figure: (защита | defence | defense | =def) {figure:defence} |
    {figure:defence} [<points>] [=к] (защита | defence | defense | =def)

verbs:
  recruit:
    printed:
      en: 'Recruit the squad "{quoted:recruit}": ({design}|{unarmed})[, city {city}]([, expand to {hex:expand}+];[, expand toward {hex:expand.toward}];[, brighten {hex:brighten}+];[, brighten around {hex:brighten.around}];[, attack {hex:attack}+];[, attack toward {hex:attack.toward}];[, hunt the squads of {empire:hunt}];[, {duty}])[, pay {amount:pay}]'
      ru: "Набрать отряд «{quoted:recruit}»: ({design}|{unarmed})[, город {city}]([, экспансия на {hex:expand}+];[, экспансия к {hex:expand.toward}];[, осветить {hex:brighten}+];[, осветить вокруг {hex:brighten.around}];[, атака на {hex:attack}+];[, атака в сторону {hex:attack.toward}];[, охота на войска империи «{empire:hunt}»];[, {duty}])[, вложить {amount:pay}]"
    written:
      - <self> ([{recruiting}+ | <send>]; [<squad> | <squad-number>]; [{quoted:name}];
        <squads> | [<squads>] ({design} [{times:count} | {label:ordinal}] | <gear> | {unarmed}); [<home>]; <tasks>; [<gear>];
        [<cost>]; [<instead>])
      - "<named-squads> ([<home>]; <tasks>; [<cost>])"
    suggested: "[<squad-name> | <area> | {empire:foe} | {building:prey} | {deposit:prey} | <attack-figure> | <defence-figure> | войско | армия]"
  command:
    printed:
      en: 'Order the squad "{veteran:command}"[, city {city}]([, expand to {hex:expand}+];[, expand toward {hex:expand.toward}];[, brighten {hex:brighten}+];[, brighten around {hex:brighten.around}];[, attack {hex:attack}+];[, attack toward {hex:attack.toward}];[, hunt the squads of {empire:hunt}];[, {duty}])'
      ru: "Приказ отряду «{veteran:command}»[, город {city}]([, экспансия на {hex:expand}+];[, экспансия к {hex:expand.toward}];[, осветить {hex:brighten}+];[, осветить вокруг {hex:brighten.around}];[, атака на {hex:attack}+];[, атака в сторону {hex:attack.toward}];[, охота на войска империи «{empire:hunt}»];[, {duty}])"
    written:
      - ([<send> | оставаться | остаться | оставлять | stay | remain];
        [сохраненный | уцелевший | выживший | ветеран | =kept | =surviving | =revived] [<squad>] {veteran:command};
        [<home>]; <tasks>)
  design:
    printed:
      en: 'Squad design "{name}": {equipment}+'
      ru: "Тип отряда «{name}»: {equipment}+"
    written:
      # The rulebook's squad card is this form, with a line for each part.
      - "[{recruiting}] [тип | шаблон | карточка | design | type] [<squad>] [design | type] [<called>] {name}
        (<gear>; [<attack-figure>]; [<defence-figure>]; [<price>])"
  army:
    printed:
      en: 'Army "{name:army}": {squad:squads}+'
      ru: "Армия «{name:army}»: {squad:squads}+"
    written:
      - "[{recruiting} | объединять] (армия | army) {quoted:army} [=из | =from | состав] ([<squad>] {squad:squads})+"
