# How a line stands to the orders before it.
terms:
  cue:
    retraction: отменять | отменить | cancel
  last: =последний | =последнее | =это | =его | =ее | =нее | =него | =that | =it | =last
  # What a player calls the orders of a verb, each under that verb's name.
  declare-war: война | war
  offer-peace: =мир | =мира | перемирие | peace
  build: строить | построить | стройка | постройка | пристройка | строительство | здание | build | construction
  research: изучать | учить | исследовать | исследование | изучение | наука | технология | research | technology
  recruit: отряд | юнит | полк | набирать | набор | найм | squad | unit
  cast: чудо | молитва | miracle
  adopt: доктрина | doctrine

rules:
  cancel: отменять | отменить | отмена | отбой | отставить | передумал | убирать | убрать | уберите |
    вычеркивать | вычеркнуть | вычеркните | отзывать | =забудьте | cancel | scrap | scratch | strike |
    remove | withdraw | =never mind | =changed my mind
  also: =еще | =также | =вдобавок | дополнение | добавляю | добавлю | =забыл | =забыла | продолжение |
    =часть 2 | =часть 3 | =ps | =p.s | =also | =add | =addition | =continued | =part 2 | =part 3
  rather: =лучше | =вернее | =точнее | поправка | исправление | =rather | correction
  order-kind: "{declare-war} | {offer-peace} | {build} | {research} | {recruit} | {cast} | {adopt}"

phrases:
  numbered-order: (пункт | приказ | строка | item | order | line) {number:place} |
    {ordinal:place} (пункт | приказ | строка | item | order | line)
  not-doing: не строю | не изучаю | не набираю | не творю

verbs:
  cancel:
    written:
      - (<cancel>; [<order-kind>] [<hex>] {thing:old}+)
    suggested:
      - <cancel> [{last} | {every}] [пункт | приказ | order | <numbered-order>]
      - <not-doing>
      - <cancel> [=что выше | =выше | =переписываю ход]
      - =вместо нее | =вместо него | =вместо этого | =instead of that | =не нужен | =не нужна |
        =не надо | =хотя нет | =шучу | =шутка | =не считайте | =just kidding | =ignore that
  # Another hex for an order that stands.
  move:
    suggested: "[{thing:about}+] (<not-this> | <instead>) [<hex>] {hex:at}"
  # Before a printed order, it names that order as the one to take back.
  cancelling:
    silent: true
    leads: true
    printed: {en: "Cancel the order:", ru: "Отменить приказ:"}
  also:
    silent: true
    leads: true
    printed: {en: "Also:", ru: "Дополнительно:"}
    written: <also>
    suggested: <also>
  rather:
    silent: true
    leads: true
    printed: {en: "Correction:", ru: "Поправка:"}
    written: <rather>
    suggested: <rather>
  anew:
    silent: true
    leads: true
    printed: {en: "Revised orders:", ru: "Приказы заново:"}
    written:
      - "[{list}] (=заново | =с нуля | =from scratch)"
      - (переделал | переделываю | переписал | новый | окончательный | финальный | исправленный |
        обновленный | =revised | =updated | =new | =final) {list}
  pass:
    printed: {en: "No orders", ru: "Без приказов"}
    alone: =пас | пасую | =пропускаю ход | =пропускаем ход | =без приказов | =pass | =no orders
