rules:
  leaving: выхожу из кампании | ухожу из кампании | покидаю кампанию | бросаю кампанию |
    leave the campaign | =dropping out

# A player's own words for these are only suggestions.
verbs:
  retire:
    printed: {en: "{own:retire} retire with a triumph", ru: "Банда {own:retire} уходит с триумфом"}
    suggested: (<leaving> | триумф | retire) [{own:retire}]
  disband:
    printed: {en: "{own:disband} are disbanded", ru: "Банда {own:disband} распущена"}
    suggested: (<leaving> | распускаю | disband) [{own:disband}]
  prayer:
    printed:
      en: "Prayer of {own:prayer}[, rolled {number:rolled}]"
      ru: "Молитва банды {own:prayer}[, выпало {number:rolled}]"
    suggested: (молюсь | помолился | молитва | pray | =prayed | prayer) [{own:prayer}]
      [выпало | выкинул | =rolled] [{number:rolled}]
  # The arbitrator's question, and the player's answer to it.
  asking:
    silent: true
    written: "[=вопрос мастера | =a question from the arbitrator] {gang}+ [=is] <entered> {question}"
  answer:
    alone: "{answer}"

terms:
  answer:
    "yes": =да | =ага | =угу | =внес | =внесла | =внесены | =yes | =yep | =yeah
    "no": =нет | =еще нет | =no | =not yet | =nope

lists:
  # The arbitrator's words for an answer.
  answers:
    draw: ничья | tie
    no-player: мастер | не игрок | arbitrator | not a player
    none: без ставки | no stake
