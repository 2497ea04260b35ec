rules:
  action-aim: "[<town> | =для | =for] {any-city:city} [[империя] {realm:owner}] | [=для | =for] [<squad> | армия | army] {squad} |
    [<hex>] {hex:at} | [=против | =against | =для | =for | =с | =with] [империя | empire] {empire} | {pick:item} | <gain> | <into>"
  event-target: "[<town>] {any-city:city} [[империя] {realm:owner}] | [<hex>] {hex:at} | [империя | empire] {empire}"

verbs:
  use:
    printed:
      en: 'Use {action:use}[: {pick:item}][, city {any-city:city}][ \({realm:owner}\)][, squad "{quoted:squad}"][, hex {hex:at}][, empire {empire}][, gain {amount:gain}][ into {technology:into}+][, pay {amount:price}]'
      ru: 'Действие «{action:use}»[: {pick:item}][, город {any-city:city}][ \(империя {realm:owner}\)][, отряд «{quoted:squad}»][, гекс {hex:at}][, империя {empire}][, получить {amount:gain}][, очки в {technology:into}+][, оплата {amount:price}]'
    written:
      - <self> ([<use> | проводить | провести | устраивать | устроить | perform | hold] [действие | action];
        {action:use} [<action-aim>+]; [<action-aim>+]; [<price> | <pay> {amount:price}]; [<instead>])
  target:
    printed:
      en: 'Event target: ({hex:at}|city {any-city:city}[ \({realm:owner}\)]|empire {empire})'
      ru: 'Цель события: ({hex:at}|город {any-city:city}[ \(империя {realm:owner}\)]|империя {empire})'
    written:
      - (<event>; цель | target) <event-target>
  choose:
    printed:
      en: 'Choose {stance:choose}[, city {any-city:city}][ \({realm:owner}\)][, squad "{quoted:squad}"]'
      ru: 'Выбрать «{stance:choose}»[, город {any-city:city}][ \(империя {realm:owner}\)][, отряд «{quoted:squad}»]'
    written:
      - <self> ([выбирать | выбрать | принимать | принять | нанимать | нанять | назначать | назначить | переходить |
        перейти | беру | choose | chooses | pick | take | takes | adopt | adopts | hire | appoint | switch];
        {stance:choose} [<action-aim>+]; [<action-aim>+]; [<price>])
