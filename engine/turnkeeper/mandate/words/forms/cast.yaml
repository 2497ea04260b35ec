terms:
  it: =на нее | =на него | =на них | =ей | =ему | =им | =для них | =для нее | =для него | =на эту |
    =на этот отряд | =on it | =on them | =on that | =on this squad
  every: =оба | =обоих | =все | =всех | каждый | =both | =all | =every
  roll:
    attack: =атаки | =attack
    defence: =защиты | =defence | =defense

rules:
  cast: творить | сотворить | кастовать | скастовать | кастануть | колдовать | применять | применить |
    использовать | юзать | активировать | призывать | взывать | молиться | молить | просить | прошу |
    накладывать | наложить | накрывать | укрывать | обрушивать | насылать | вешать | кидать | ставить | даровать |
    cast | invoke | use | pray | call | activate | ask
  miracle: чудо | =чудеса | молитва | =каст | miracle
  fight: бой | битва | сражение | fight | battle
  aim: "[<town> | =для | =for] {any-city:city} [[империя] {realm:owner}] | <all-cities> | [=для | =for] [<squad> | армия | army] {squad} |
    {it} [{squad}] | {there} | [<hex>] {hex:at} | [=против | =against] [империя | бог | god] {empire} | <gain> | <into> |
    <attack-figure> | <defence-figure> | <set-roll> | <stake>"

phrases:
  all-cities: "{every} <town>"
  source: "[=у | =от | =from] [бог | god] {god} | (=у | =от | =from | бог) {empire:god}"
  gain: (получать | получить | беру | gain | take) {amount:gain}+
  into: "[<points>] (=в | =на | =into | =for) {technology:into}+"
  set-roll: (бросок {roll} | {roll} roll) [[результат | result] {number:amount}]
  stake: (=x | =х | результат | result) {number:amount}
  bare-stake: =на {number:amount}
  trigger: (условие | =если | =когда | condition | =if | =when) [=будет | =она | =он | =ее | =его | =it | =its]
    ({quoted:when} | [{ordinal:when.fight}] <fight> ([{number:when.fight}]; [[<hex>] {hex:when.hex}];
    [[=за | =for] [<town>] {any-city:when.city}]; [(=против | =с | =against) [империя] {empire:when.enemy}]))

verbs:
  cast:
    printed:
      en: 'Cast {miracle:cast}[ \(god: {god}\)][, city {any-city:city}][ \({realm:owner}\)][ on the squad "{quoted:squad}"][, hex {hex:at}][ against {empire}+][, gain {amount:gain}][ into {technology:into}+][, Attack +{figure:attack}][, Defence +{figure:defence}][, {roll} roll][, result {number:amount}][, X = {number:stake}][, condition: ("{quoted:when}"|fight[ #{number:when.fight}][ at {hex:when.hex}][ for the city {any-city:when.city}][ against {empire:when.enemy}])]'
      ru: 'Чудо «{miracle:cast}»[ \(бог: {god}\)][, город {any-city:city}][ \(империя {realm:owner}\)][ на отряд «{quoted:squad}»][, гекс {hex:at}][ против империи {empire}+][, получить {amount:gain}][, очки в {technology:into}+][, Атака +{figure:attack}][, Защита +{figure:defence}][, бросок {roll}][, результат {number:amount}][, X = {number:stake}][, условие: («{quoted:when}»|бой[ №{number:when.fight}][ на {hex:when.hex}][ за город {any-city:when.city}][ против империи «{empire:when.enemy}»])]'
    written:
      - <self> ([<cast> | <get>] [<miracle>]; [<source>]; [=о | =об] {miracle:cast} [<aim>+]; [<aim>+];
        [<trigger>]; [<price> | <pay> {amount:price}]; [<instead>])
    suggested: "[{ordinal:when.fight} <fight> | <bare-stake> | цель | target]"
