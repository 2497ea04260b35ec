# Lines that order nothing.
terms:
  list: заявка | =приказы | =ход | =orders | =turn
  section: траты | расходы | действия | экономика | стройка | строительство | постройки | пристройки |
    наука | исследования | технологии | доктрины | =чудеса | войска | армия | отряды | война | дипломатия |
    политика | событие | прочее | spending | economy | upkeep | buildings | construction | research |
    science | doctrines | miracles | military | troops | diplomacy | event | other

rules:
  sum: "{amount:sum}+"
  detail: "{amount:detail} | {figure:detail} | {thing:detail} | {force:detail} | <any> | <points> | =от | =с |
    =за | =from | =for"

verbs:
  heading:
    silent: true
    leads: true
    written:
      - ([[империя | empire] ({realm:empire} | {id:empire})]; [{list}]; [{turn}]) {colon}
      - ([империя | empire] {realm:empire}; [{list}]; {turn})
      - "[{section}+] [<town>] {city} {colon}"
    alone:
      - ([[империя | empire] ({realm:empire} | {id:empire})]; [{list}] [=for]; [{turn}])
      - "[{section}+] [[<town>] {city}]"
  total:
    silent: true
    written: (=итого | =итог | =всего | =потрачено | =сумма | total | =spent) [=потрачено | =spent] <sum>
    suggested: (=итого | =всего | =потрачено | total) <sum>
  left:
    silent: true
    written: (=остаток | =остается | =осталось | =сгорает | =left | =remaining | =unspent) <sum> [=сгорает]
  income:
    silent: true
    written: (доход | приход | бюджет | =пул | =доступно | =имею | =имеем | ресурсы | =силы | income | budget |
      pool) [{list}] <sum> [<detail>+]
    suggested: (доход | приход | бюджет | income | budget) <sum>
