# The rulebook leaves 24 technologies blank and gives no events. Everything in this file is this
# sample campaign's own invention, not part of Mandate of Heaven. `mandate rule-on pack` adds the
# other technologies and the later events to secret.yaml, which a clone does not have.
technologies:
  F4:
    description: "The sample's own: one squad a turn stays in the field."
    description_ru: "Правило этого примера: один отряд за ход не распускается."
    effects:
      - {type: lasting-squads, value: 1}
  F5:
    description: "The sample's own: bold commanders."
    description_ru: "Правило этого примера: смелые полководцы."
    effects:
      - {type: attack, value: 1, requires: {role: attacker}}
  P3:
    description: "The sample's own: schools in the larger cities."
    description_ru: "Правило этого примера: школы в крупных городах."
    effects:
      - {type: income, value: 1P, per: city, requires: {size: 5}}
  P4:
    description: "The sample's own: doctrines spread by argument."
    description_ru: "Правило этого примера: доктрины расходятся в спорах."
    effects:
      - {type: price, value: -2P, of: [doctrine]}
  T4:
    description: "The sample's own: mines are cheap to sink."
    description_ru: "Правило этого примера: шахты обходятся дешевле."
    effects:
      - {type: price, value: -2T, of: [extractor]}
  T5:
    description: "The sample's own: room for an annex within the walls."
    description_ru: "Правило этого примера: место для пристройки внутри стен."
    effects:
      - {type: annex-slots, value: 1, per: capital}
  J3:
    description: "The sample's own: the gods strengthen a people's own land."
    description_ru: "Правило этого примера: боги хранят родную землю."
    effects:
      - {type: defence, value: 1, requires: {land: own}}
  J4:
    description: "The sample's own: every capital gains a point of its choice."
    description_ru: "Правило этого примера: каждая столица даёт очко на выбор."
    effects:
      - {type: income, value: 1 any, per: capital}

events:
  comet:
    name: The Comet
    name_ru: Комета
    text: A comet hangs over every capital for nine nights.
    text_ru: Девять ночей над каждой столицей висит комета.
    turn: 2
    options:
      pray: {name: Pray, name_ru: Молиться, effects: [{type: grant, value: 4J}]}
      measure: {name: Measure it, name_ru: Измерить её, effects: [{type: grant, value: 4P}]}
  roads:
    name: The Old Roads
    name_ru: Старые дороги
    text: Paved roads are found under the turf. The empires must agree on their fate.
    text_ru: Под дёрном нашлись мощёные дороги. Империям предстоит решить их судьбу.
    turn: 3
    options:
      clear: {name: Clear them, name_ru: Расчистить, effects: [{type: reach, value: 2, duration: 3}]}
      quarry: {name: Take the stone, name_ru: Разобрать на камень, effects: [{type: grant, value: 5T}]}
  fair:
    name: The Great Fair
    name_ru: Великая ярмарка
    text: Traders ask for a truce of the roads and a common market.
    text_ru: Купцы просят безопасных дорог и общего торга.
    turn: 6
    options:
      open: {name: Open the gates, name_ru: Открыть ворота, effects: [{type: income, value: 2 any, duration: 3}]}
      toll: {name: Levy a toll, name_ru: Брать пошлину, effects: [{type: grant, value: 4F}]}
