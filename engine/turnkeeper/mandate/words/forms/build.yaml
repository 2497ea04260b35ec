terms:
  inside: =внутри | =внутрь | =в самом | =в самой | =inside | =within the walls of

rules:
  build: строить | построить | строиться | достраивать | достроить | пристраивать | пристроить |
    возводить | возвести | воздвигать | сооружать | соорудить | ставить | поставить | закладывать |
    заложить | размещать | разместить | разбивать | разбить | втыкать | воткнуть | лепить | влепить |
    постройка | пристройка | стройка | строительство | строение | структура | здание |
    build | construct | construction | erect | place | raise | put | put up | set up | annex | structure

verbs:
  build:
    printed:
      en: "Build {building:build} at {hex:at}[, pay {amount:pay}]"
      ru: "Построить: {building:build} на {hex:at}[, вложить {amount:pay}]"
    written:
      - <self> ([<get> | <finish>] [<build>]; [{count}] {building:build}; ([<hex>] {hex:at})+;
        [[<town> | =у | =возле | =около | =для | =near | =for] {city}]; [[месторождение] {deposit}];
        [<cost>]; [<instead>])
      - <self> ([<get>] [<build>]; {building:build}; {inside} [<town>] {city}; [<cost>])
      - ({amount:pay}+ (=в | =into) {building:build}; [<hex>] {hex:at}) [<progress>]
      - "([<build>] {building:build} [{hex:at}]; <instead>)"
    suggested: "[новый | new | <not-this>]"

lists:
  # What players call the things of the rulebook and the pack. A campaign's own go by their names alone.
  nicknames:
    forge: Кузница | Smithy
    library: Библа
    extractor: Шахта | Рудник
    gilding: Позолотить | Золотить | Gild
    P1: Light of Civilization
    centre-of-attraction: Center of Attraction
  # The kinds of equipment. With no level, each is its first.
  pieces:
    Melee Weapon: Melee Weapon | ближка | ближний бой | ближнее оружие | оружие ближнего боя
    Ranged Weapon: Ranged Weapon | дальний бой | дальнее оружие | оружие дальнего боя
    Light Armour: "Light Armour | Light Armor | armour: light | лёгкая броня | лёгкий доспех | броня: лёгкая"
    Heavy Armour: "Heavy Armour | Heavy Armor | armour: heavy | тяжёлая броня | тяжёлый доспех | броня: тяжёлая"
