rules:
  action-aim: "[<town> | =для | =for] {any-city:city} [[империя] {realm:owner}] | [=для | =for] [<squad> | армия | army] {squad} |
    [<hex>] {hex:at} | [=против | =against | =для | =for | =с | =with] [империя | empire] {empire} | {pick:item} | <gain> | <into>"
  event-target: "[<town>] {any-city:city} [[империя] {realm:owner}] | [<hex>] {hex:at} | [империя | empire] {empire}"
  # What the pack's groups of options are called.
  option-group: строй | вождь | учение | цвет | школа | обычай | formation | leader | teaching | colour | school

verbs:
  use:
    printed:
      en: 'Use {action:use}[: {pick:item}][, city {any-city:city}][ \({realm:owner}\)][, squad "{quoted:squad}"][, hex {hex:at}][, empire {empire}][, gain {amount:gain}][ into {technology:into}+][, pay {amount:price}]'
      ru: 'Действие «{action:use}»[: {pick:item}][, город {any-city:city}][ \(империя {realm:owner}\)][, отряд «{quoted:squad}»][, гекс {hex:at}][, империя {empire}][, получить {amount:gain}][, очки в {technology:into}+][, оплата {amount:price}]'
    written:
      - <self> ([<use> | проводить | провести | устраивать | устроить | совершать | писать | пишу | perform |
        hold | write] [действие | action]; [{count}] {action:use} [{times:count}] [<action-aim>+]; [<action-aim>+];
        [<price> | <pay> {amount:price}]; [<instead>])
      - "{action:use} {colon} {amount:gain}+"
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
        перейти | беру | открывать | открыть | заводить | менять | даю | choose | chooses | pick | take | takes |
        adopt | adopts | hire | appoint | switch | open]; [<option-group>]; {stance:choose} [<action-aim>+]; [<action-aim>+]; [<price>])
