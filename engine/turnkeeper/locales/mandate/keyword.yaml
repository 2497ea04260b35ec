# Players' own words for a rule, by its anchor on the site. They are searched, and never shown.
rule-forces:
  en: resources, money, gold, currency, mana, points, letters, F, P, T, J
  ru: ресурсы, деньги, золото, валюта, мана, очки, буквы, обозначения, БЗ, БУ, БТ, БД
rule-initiative:
  en: turn order, first, sequence, priority, goes, earlier
  ru: очерёдность, очередь, порядок, первый, приоритет, ходит, раньше
rule-orders:
  en: deadline, late, submit, mistake, invalid, change
  ru: дедлайн, срок, опоздать, заявка, ошибка, исправить
rule-missed:
  en: skip, pass, absent, inactive, afk, holiday, vacation, deadline, forgot, autopilot, away
  ru: пропуск, пропустить, пас, неактив, афк, отпуск, дедлайн, забыл, автопилот, не успел, проспал
rule-rulings:
  en: judge, referee, admin, dispute, appeal
  ru: судья, ведущий, гм, админ, спор, апелляция
rule-growth:
  en: population, people, grow, level up, upgrade, bigger, maximum, limit, cap, size
  ru: население, жители, расти, вырасти, прирост, уровень, улучшить, максимум, предел, лимит, потолок, размер
rule-income:
  en: money, gold, tax, economy, production, earn, mining, resources
  ru: деньги, золото, налог, экономика, производство, заработать, добыча, прибыль, ресурсы
rule-any:
  en: wild, choose, convert, exchange
  ru: свободные, универсальные, выбор, обмен, конвертация
rule-glow:
  en: light, darkness, shadow, brightness
  ru: свет, темнота, тень, освещённость, яркость
rule-credits:
  en: bonus, free
  ru: бонус, халява, даром
rule-pool:
  en: leftover, unspent, save, bank, store, carry over, stockpile, spare, treasury, unused, keep, accumulate, waste
  ru: остаток, излишки, копить, накопить, сохранить, перенести, сгореть, казна, пул, лишние, неиспользованные, пропадают
rule-projects:
  en: instalments, partial, part, unfinished, invest, refund, afford, several, gradually, progress, half-built
  ru: рассрочка, частями, частично, недострой, достроить, вложить, возврат, не хватает, несколько, постепенно, прогресс, долгострой
rule-sites:
  en: build, construct, construction, place, slot, erect
  ru: строить, построить, строительство, стройка, здание, слот, возвести
rule-spacing:
  en: colony, colonise, settle, settlement, town, new city, distance
  ru: колония, колонизация, поселение, основать город, заложить, новый город, дистанция
rule-doctrines:
  en: policy, ideology, government, specialisation, switch
  ru: политика, идеология, правление, специализация, сменить
rule-delay:
  en: when, immediately, next turn, wait
  ru: когда, сразу, следующий ход, ждать
rule-discount:
  en: science, research, tech, cheaper, study, learn
  ru: наука, исследование, исследовать, изучить, техи, дешевле
rule-keys:
  en: exclusive, race, tech, conflict
  ru: ключ, гонка, техи, взаимоисключающие
rule-reveal:
  en: hidden, secret, unknown
  ru: скрытый, секрет, тайна, неизвестно
rule-squads:
  en: army, troops, soldiers, units, warriors, recruit, hire, upkeep, maintenance, disband, cavalry, infantry, veterans, mercenaries, train, military
  ru: армия, войска, солдаты, юниты, воины, нанять, найм, набрать, содержание, роспуск, конница, кавалерия, дружина, ветераны, наёмники, тренировать, полк
rule-reach:
  en: move, movement, march, range, distance, speed, travel, supply, far
  ru: движение, передвижение, перемещение, идти, марш, поход, дистанция, скорость, снабжение, далеко
rule-claims:
  en: expand, expansion, border, territory, land, explore, scout, settlers, island, grab, annex, overseas, landing, neutral, continent
  ru: расширение, расшириться, граница, территория, земля, занять, разведка, поселенцы, остров, клейм, присоединить, аннексия, высадка, десант, нейтральные, материк
rule-smoothing:
  en: brighten, light up, cleanse, purify, push back
  ru: осветить, освещение, осветлить, очистить, рассеять, разогнать
rule-dark:
  en: darkness, monsters, barbarians, shadow, creatures, fog, night
  ru: темнота, мрак, монстры, чудовища, варвары, твари, туман, ночь, мгла
rule-fights:
  en: battle, combat, dice, roll, fatigue, tired, exhausted, damage, wound, draw, kill, casualties, hit, chance, odds, losses, died, exhaustion
  ru: битва, сражение, боёвка, драка, кубики, кости, бросок, усталость, устал, утомление, урон, ранение, ничья, убить, потери, шанс, вероятность, попасть, погиб, изнурение
rule-defenders:
  en: defend, defence, protect, guard, walls, fort, fortify, siege, intercept, ambush, patrol, garrison, militia
  ru: защита, защищать, оборонять, охрана, стража, стены, крепость, укрепление, осада, перехват, засада, ополчение, отбиться
rule-capture:
  en: storm, assault, siege, besiege, attack, invade, conquer, occupy, raid, loot, plunder, sack, burn, take city, blockade, strike, seize
  ru: штурм, осада, осадить, атака, напасть, нападение, вторжение, завоевать, оккупация, набег, рейд, грабёж, грабить, сжечь, взять город, блокада, удар, отбить, отобрать
rule-ruin:
  en: raze, destroy, eliminated, defeat, lose city, capital
  ru: разрушить, уничтожить, снести, руины, выбыть, поражение, потерять город, столица
rule-war:
  en: truce, ceasefire, armistice, surrender, declare, diplomacy, enemy, end
  ru: перемирие, помириться, сдаться, капитуляция, объявить, дипломатия, враг, закончить
rule-gods:
  en: deity, religion, pantheon, domain, access, priest
  ru: божество, религия, пантеон, домен, доступ, жрец
rule-faith:
  en: prayer, worship, religion, believers
  ru: молитва, поклонение, религия, верующие
rule-miracles:
  en: magic, spell, cast, buff, stack, blessing, curse, sorcery
  ru: магия, заклинание, каст, колдовать, бафф, стак, благословение, проклятие, волшебство
rule-antithesis:
  en: counter, counterspell, dispel, block, cancel, stop, prevent, nullify
  ru: контрить, контрзаклинание, развеять, блок, отмена, отменить, остановить, помешать, сбить
rule-conditions:
  en: trigger, conditional
  ru: триггер, условный
rule-effects:
  en: duration, lasting
  ru: длительность, срок действия
rule-events:
  en: vote, voting, election, random, ballot, poll, referendum
  ru: ивент, эвент, голосование, голосовать, голос, опрос, референдум
rule-epoch:
  en: win, winner, victory, score, end, finish, era, age, tie, leaderboard, standings, ranking, place
  ru: победа, победить, выиграть, счёт, конец, финал, эра, ничья, рейтинг, таблица, место, зачёт, очки
rule-pacts:
  en: alliance, ally, treaty, trade, deal, agreement, diplomacy, betray, non-aggression, federation
  ru: союз, союзник, альянс, пакт, торговля, сделка, соглашение, дипломатия, предательство, ненападение, коалиция
annex-port:
  en: ship, boat, navy, fleet, sea, ocean, sail, harbour, water, naval
  ru: корабль, лодка, флот, море, океан, плыть, гавань, вода, морской
structure-extractor:
  en: mine, mining, quarry, ore
  ru: шахта, рудник, добыча, добывать, руда
equipment-melee-1:
  en: sword, spear, infantry
  ru: меч, пехота
equipment-ranged-1:
  en: bow, archers, shoot
  ru: лук, лучники, стрелки, стрелять
equipment-light-1:
  en: shield
  ru: щит, доспех
equipment-heavy-1:
  en: shield, plate
  ru: щит, доспех, латы
miracle-rebirth:
  en: revive, resurrect
  ru: воскресить, воскрешение, оживить
