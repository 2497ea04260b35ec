# Players' own words for a rule, by its anchor on the site. They are searched, and never shown.
m1:
  en: new gang, newcomer, newbie, start, sign up, late join
  ru: новая банда, новичок, старт, начать, вступить позже, присоединиться, записаться
m2:
  en: storm, turf, territory, steal, grab, conquer, capture
  ru: терра, земля, отжать, отобрать, отнять, захват, штурм
m3:
  en: second gang, two gangs, alt
  ru: вторая банда, две банды, твинк
m4:
  en: trade, transfer, give, swap, own
  ru: обмен, передать, подарить, торговля
m5:
  en: handicap, weaker, stronger, catch up, difference, experience, mercenary, lower rating, higher
  ru: андердог, фора, гандикап, слабее, сильнее, аутсайдер, отстающий, экспа, наёмник, рейтинг ниже, выше
m6:
  en: monsters, horde, crew size
  ru: монстры, хорроры, толпа, размер отряда
m7:
  en: rematch, again, friendly
  ru: реванш, повторно, товарищеская
m8:
  en: quit, leave, drop out, restart, reroll, retire, win, winner, finale, start over
  ru: выйти, уйти, бросить, рестарт, заново, пересоздать, победа, победитель, конец, начать сначала
m9:
  en: explore, unknown, scout
  ru: разведка, разведать, неизвестная
m10:
  en: referee, judge, gm, organiser, dispute
  ru: арбитр, арбитратор, судья, ведущий, организатор, спор
m11:
  en: money, cash, credits, creds, pay, earn, upkeep, paid, payday, profit
  ru: деньги, бабки, кредиты, креды, заработок, зарплата, апкип, инком, выплата, прибыль
m12:
  en: random
  ru: ивент, эвент
m13:
  en: inactive, inactivity, afk, absent, skip, miss, penalty, rep, reputation, not playing, don't play
  ru: неактив, афк, пропуск, пропустить, штраф, репа, репутация, не играть, давно не играл
m14:
  en: animal, pet, ogryn, ambot
  ru: животные, питомцы, петы, огрин, амбот
m16:
  en: activation, order
  ru: оверсир, активация
m18:
  en: paint, grey, primed, minis, xp, painted, bare plastic
  ru: покрас, покраска, крашеные, грунт, миньки, модели, экспа, непокрас, серый пластик
m19:
  en: grenade, close combat, goggles
  ru: граната, дымовуха, смок, рукопашная, хтх, чардж
m20:
  en: grenade, line of sight, flamer
  ru: граната, дымовуха, смок, видимость, бласт, огнемёт, шаблон
m21:
  en: ammo, bullets
  ru: патроны, лимитед
m22:
  en: armour, stash
  ru: армор, доспех, склад
m23:
  en: shop, trading post, market, discount, buy
  ru: магазин, трейдинг пост, рынок, торговля, торговец, покупка
m24:
  en: whip, reach, close combat
  ru: версатайл, кнут, хлыст, рукопашная
m25:
  en: twice
  ru: нокбек, базовые действия
m26:
  en: pistol, close combat
  ru: пистолет, сайдарм, рукопашная, хтх
m27:
  en: ammo, bullets, grenade
  ru: патроны, граната, спецпатроны
m28:
  en: retire, retirement, successor, legacy, cap
  ru: пенсия, отставка, преемник, наследник, потолок
m29:
  en: climb, stairs, height
  ru: чардж, лезть, высота
m30:
  en: deck, gang tactics
  ru: тактики, колода, карточки
m31:
  en: change equipment, loadout
  ru: переодеть, экипировка, снаряжение
m32:
  en: dead, bodies, dismiss
  ru: трупы, мёртвые, уволить
m33:
  en: loot, rob, steal
  ru: лутеры, лут, грабёж, мародёры
m34:
  en: board, push, fall
  ru: поле, граница, упасть, вытолкнуть
m35:
  en: animal, familiar, dog, cat
  ru: петы, животные, фамильяр, собака, кошка, кот, зверушки
m36:
  en: mission, map, terrain, defender, setup
  ru: миссия, карта, террейн, защитник, нападающий, расстановка
m37:
  en: plasma, melta, flamer, specialist, hire, flamethrower, launcher, heavy
  ru: плазма, мельта, огнемёт, специалист, спешл, нанять, плазмаган, мельтаган, гранатомёт, тяжёлое
m38:
  en: bounty hunters, reward
  ru: охотники за головами, хантеры, баунти, награда
m39:
  en: miss, scatter, grenade, friendly fire, template
  ru: промах, разлёт, скаттер, бласт, граната, по своим, шаблон
c1:
  en: rematch, opponent
  ru: реванш, противник, оппонент
c2:
  en: base, home, starting, lose settlement
  ru: база, дом, сеттлмент, стартовая, потерять поселение
c3:
  en: friendly, casual, pickup
  ru: товарищеская, дружеская, френдли, просто так
c4:
  en: how many challenges, limit, cancel, withdraw, leader, boss, take back, revoke, leader killed
  ru: сколько вызовов, слоты, отменить, отозвать, главарь, босс, челлендж, снять, число, убили лидера
c5:
  en: challenge, bet, wager, prize
  ru: вызов, вызвать, челлендж, приз, на кону
c6:
  en: time limit, expire, overdue, late, postpone, reschedule, no show, forfeit, ignore, never replies, silent, unanswered, stalling, how long, answer
  ru: дедлайн, просрочка, опоздать, перенести игру, отложить, неявка, техническое поражение, автолуз, игнор, не отвечает, молчит, сгорел, истёк, тянет, ждать ответа
c7:
  en: multiplayer, three players, free land, unclaimed, three way, unowned
  ru: мультиплеер, втроём, нейтралка, нейтральная, свободная, на троих
c8:
  en: too many, immunity, protection, dogpile, queue, flooded
  ru: перегруз, слишком много, иммунитет, защита, неприкосновенность, завалили
c9:
  en: mutual, counter challenge, both
  ru: взаимные, ответный, обоюдный
r1:
  en: update, website, register
  ru: яктрайб, як, обновить, сайт, регистрация
r2:
  en: list, export, file
  ru: лист, список, экспорт, файл
r3:
  en: result, submit, record, score
  ru: результат, репорт, отчитаться, итог
r4:
  en: monday, schedule
  ru: понедельник, расписание
s1:
  en: narrative, spirit
  ru: нарратив, фан
s2:
  en: powergaming, minmax, cheese, meta
  ru: манчкин, минмакс, имба, мета
topics-captives:
  en: prisoner, hostage, captured, jail, prison, rescue, ransom, release, free fighter, slave, kidnapped, abducted, get back, return
  ru: пленник, плен, заложник, тюрьма, спасти, спасение, выкуп, выкупить, отпустить, освободить бойца, раб, похитили, вернуть, утащили
topics-selling:
  en: sell, sale, sold, prisoner, hostage, slave, guilders
  ru: продать, продаю, пленник, заложник, рабство, гильдейцы
topics-conceding:
  en: concede, forfeit, give up, surrender, yield, refuse, decline, walkover, resign, hand over
  ru: уступить, уступаю, сдаться, отдать, отказаться, отказ, капитуляция, техническое поражение, слить, без игры
topics-draws:
  en: tie, stalemate, no winner, drew
  ru: вничью, поровну, нет победителя, разошлись
topics-recovery:
  en: injured, wounded, hurt, heal, sick, hospital, medic, bench, convalescence, rest, sits out
  ru: рекавери, рековери, восстановление, раненый, лечение, вылечить, больной, лазарет, медик, отлёживается, лежит
topics-holidays:
  en: vacation, break, pause, away, ill, excuse, freeze, can't play, busy, trip
  ru: отпуск, перерыв, пауза, праздники, отъезд, командировка, заболел, заморозка, не могу играть, занят, уезжаю
topics-late:
  en: forgot, mistake, typo, fix, wrong figure, last week
  ru: опоздал, забыл, ошибся, опечатка, поправить, задним числом, прошлая неделя
tables-injuries:
  en: wound, wounded, death, dead, died, killed, doctor, medic, out of action, crit
  ru: травма, рана, раненый, смерть, умер, убит, погиб, доктор, док, медик, инжури, крит
tables-favours:
  en: underdog, help, gift
  ru: фаворы, милость, андердог, подарок
tables-scenarios:
  en: mission
  ru: миссия
events-holy-day:
  en: prayer, bottle, food
  ru: молитва, боттл, слоппер, еда
