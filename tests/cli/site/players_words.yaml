# Model-written: what players type into the search, and the rule that must be among the first three.
mandate:
  storm: rule-capture
  штурм: rule-capture
  усталость: rule-fights
  F: rule-forces
  what is J: rule-forces
  мужество: rule-forces
  how do I attack a city: rule-capture
  can I keep unused points: rule-pool
  cross the sea: annex-port
  stop a miracle: rule-antithesis
  how far can my troops go: rule-reach
  found a city: rule-spacing
  city limit: rule-growth
  who goes first: rule-initiative
  make peace: rule-war
  when does the game end: rule-epoch
  pay over several turns: rule-projects
  garrison: rule-defenders
  ambush: rule-defenders
  annex land: rule-claims
  blockade: rule-capture
  cavalry: rule-squads
  disbanded: rule-squads
  ballot: rule-events
  lost my capital: rule-ruin
  second doctrine: rule-doctrines
  researching: rule-discount
  fog: rule-dark
  hit chance: rule-fights
  non-aggression: rule-pacts
  missed the deadline: rule-missed
  faith points: rule-faith
  where can I build: rule-sites
  veterans: rule-squads
  leaderboard: rule-epoch
  overseas: rule-claims
  как напасть на город: rule-capture
  куда деваются лишние очки: rule-pool
  переплыть море: annex-port
  отменить чудо: rule-antithesis
  как далеко ходит отряд: rule-reach
  поставить город: rule-spacing
  предел размера: rule-growth
  кто ходит первым: rule-initiative
  заключить мир: rule-war
  когда конец игры: rule-epoch
  платить по частям: rule-projects
  гарнизон: rule-defenders
  засада: rule-defenders
  присоединить гексы: rule-claims
  блокада: rule-capture
  конница: rule-squads
  дружина: rule-squads
  голосуем: rule-events
  потерял столицу: rule-ruin
  вторая доктрина: rule-doctrines
  изучаю: rule-discount
  туман: rule-dark
  шанс попасть: rule-fights
  ненападение: rule-pacts
  не успел с приказами: rule-missed
  очки веры: rule-faith
  где строить: rule-sites
  штурмовать: rule-capture
  рейтинг: rule-epoch
  высадка: rule-claims
underhive:
  prisoner: topics-captives
  sell: topics-selling
  пленник: topics-captives
  уступить: topics-conceding
  андердог: M5
  рекавери: topics-recovery
  опоздал с отчётом: topics-late
  ошибся в отчёте: topics-late
  forgot to report: topics-late
  убили лидера: C4
  штурм: M2
  how much for a prisoner: topics-selling
  get my champion back: topics-captives
  opponent never replies: C6
  I can't play this week: topics-holidays
  what if I don't play: M13
  lost my settlement: C2
  two gangs at once: M3
  walkover: topics-conceding
  lower rating: M5
  who is the attacker: M36
  when do I get paid: M11
  send results: R3
  out of ammo: M21
  not painted: M18
  smoke grenades: M19
  three way battle: C7
  take back a challenge: C4
  too many challenges: C8
  start over: M8
  convalescence: topics-recovery
  lasting injury table: tables-injuries
  flamethrower: M37
  phyrr cat: M35
  stalemate: topics-draws
  kidnapped: topics-captives
  end of campaign: M8
  bounty: M38
  expired challenge: C6
  lose reputation: M13
  upload roster: R2
  сколько дают за пленника: topics-selling
  вернуть чемпиона: topics-captives
  соперник не отвечает: C6
  не могу играть на этой неделе: topics-holidays
  что будет если не играть: M13
  потерять поселение: C2
  две банды сразу: M3
  слить бой: topics-conceding
  рейтинг ниже: M5
  кто атакует: M36
  когда дают кредиты: M11
  отправить результаты: R3
  кончились патроны: M21
  непокрас: M18
  дымовые гранаты: M19
  бой на троих: C7
  снять вызов: C4
  завалили вызовами: C8
  начать сначала: M8
  отлёживается: topics-recovery
  таблица травм: tables-injuries
  плазмаган: M37
  фирр кот: M35
  сыграли вничью: topics-draws
  похитили: topics-captives
  конец кампании: M8
  награда за голову: M38
  вызов сгорел: C6
  теряю репутацию: M13
  скинуть ростер: R2
