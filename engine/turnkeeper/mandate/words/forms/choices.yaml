terms:
  closing: закрывать | закрыть | лишать | лишить | отзывать | revoke | close | deny
  solely: =только | =only
  nobody: =никого | =nobody
  synonym: []
  hint: []  # one word of an option's name

lists:
  # An option whose name has one of these words answers to the rest of them too.
  synonyms:
    - приютить | принять | принимать | пустить | пускать | впустить | впускать | приют | укрыть |
      приючать | shelter | accept | admit | welcome | let
    - прогнать | прогонять | гнать | гоню | выгнать | выгонять | изгнать | изгонять | отказать |
      отказывать | отказ | отказаться | отказываться | отклонить | разворачивать | прочь | refuse |
      reject | decline | expel | away
    - помочь | помогать | помощь | поддержать | поддерживать | help | aid | support
    - сжечь | сжигать | жечь | спалить | burn
    - переплавить | переплавлять | переплавка | плавить | melt
    - разобрать | разбирать
    - нанять | нанимать | hire
    - заказать | заказывать
    - позвать | звать | зову
    - поделить | делить | разделить | share
    - вернуть | возвращать | return
    - закрыть | закрывать
    - послать | посылать | шлю
    - снарядить | снаряжать
    - игнорировать | проигнорировать | ignore

rules:
  event: событие | ивент | =ивенту | =эвент | выбор | выбирать | решение | голос | голосовать | голосование |
    event | choice | choose | vote
  any: любой | свободный | =any | =wildcard | =free point
  convert: конвертировать | переводить | перевожу | перевести | перегонять | превращать | обращать |
    менять | обменивать | convert | turn | swap | exchange
  use: использовать | применять | активировать | включать | включить | =через | use | activate | =via
  holder: "[<town> | =от | =из | =from] {city}"

phrases:
  numbered-option: (вариант | опция | option) ({number:place} | {ordinal:place}) |
    {ordinal:place} (вариант | опция | option)
  numbered-event: <event> [{event}] [пункт] {number:place}
  conversion: "{amount:from}+ (=в | =на | =to | =into | =for | {arrow}) ({amount:to}+ | {force})"
  copied: (копировать | скопировать | copy) [<doctrine>] {doctrine:copied}
  growth: "[передавать | передать | transfer] (рост | прирост | growth) [<town>] {city:to}"

patterns:
  arrow: '-+>|=>|[→➝⇒>]'

verbs:
  choice:
    printed: {en: "Event: {option:choice}", ru: "Событие: {option:choice}"}
    written:
      - (<event> [{event}] | {event}; [=за | =for] [вариант | option] ({option:choice} | {synonym:choice}) | <numbered-option>)
      - <numbered-event>
      - <event> [{event}] {option:choice} [цель | target] <event-target>
    alone: "{option:choice}"
    suggested: "{hint:choice}"
  vote:
    printed: {en: "Vote: {option:choice}", ru: "Голосование: {option:choice}"}
  any:
    printed: {en: "Any points: {amount:any}", ru: "Любые очки: {amount:any}"}
    written:
      - ([<get> | <convert> | идти | go | направлять]; [{figure:points}] <any> [<points>]; [<holder>])
        [=как | =as | {arrow}] ({amount:any}+ | {force})
  access:
    printed:
      en: "Access to the closed miracle {solely} for: ({empire:access}+|{nobody})"
      ru: "Доступ к закрытому чуду {solely} для: ({empire:access}+|{nobody})"
    written:
      - (открываю | даю | дать | предоставляю | разрешаю | grant | give | open | {closing}; доступ | access;
        [=к] [[закрытый | =closed] <miracle> | {miracle}]; [{solely}] [=для | =for] ({empire:access}+ | {every}))
    suggested: (разрешаю | =may use | =may cast | =can use | закрытый | =closed) [пользоваться | использовать]
  new_miracle:
    printed: {en: "New miracle: {miracle:new_miracle}", ru: "Новое чудо бога: {miracle:new_miracle}"}
    written:
      - ([бог | god]; [осваивать | добавлять | добавить | выбирать | learn | add | choose];
        (новый | new) [открытый | =open] <miracle>; {miracle:new_miracle})
      - ([бог | god]; осваивать | добавлять | добавить | learn | add; <miracle>; {miracle:new_miracle})
  # In these, `{integration}` and the like are the doctrines that give that power.
  integration:
    printed:
      en: '{integration} \({city}\): {amount:from} → {amount:to}'
      ru: '{integration} \({city}\): {amount:from} → {amount:to}'
    written:
      - ([<use>] {integration}; [<holder>]; [<convert>]; <conversion>)
      - (<convert>; [<holder>]; <conversion>)
    suggested: "{integration} [<doctrine>] {amount:both}+"
  equilibrium:
    printed:
      en: '{equilibrium} \({city}\): copy "{doctrine:copied}"'
      ru: '{equilibrium} \({city}\): скопировать «{doctrine:copied}»'
    written: ([<use>] {equilibrium}; [<holder>]; <copied>)
  will:
    printed:
      en: '"{will}" \({city}\): growth to the city {city:to}'
      ru: '{will} \({city}\): передать рост в город {city:to}'
    written: ([<use>] {will}; [<holder>]; <growth>)
  purity:
    printed:
      en: '{purity} \({city}\): activate'
      ru: '{purity} \({city}\): включить'
    written: (<use>; {purity}; [<holder>])
  dispersion:
    printed:
      en: '{dispersion} \({city}\): {hex:at}+'
      ru: '{dispersion} \({city}\): {hex:at}+'
    written: ([<use>] {dispersion}; [<holder>]) [обрабатывать | разрабатывать | добывать | work] {hex:at}+
