m1:
  en: "Joining. A gang may join in any week. It brings {territories} random neutral {territories:territory|territories} into the campaign, whichever houses are playing."
  ru: Вступление. Вступить в кампанию можно на любой неделе. С новой бандой {territories:появляется|появляются|появляются} {territories} {territories:случайная ничейная территория|случайные ничейные территории|случайных ничейных территорий}, какие бы дома ни играли.
m2:
  en: Gaining land. Win it from its holder, or take a neutral territory while any is left.
  ru: Как получить территорию. Её либо отвоёвывают у владельца, либо занимают из ничейных, пока те не кончились.
m3:
  en: Several gangs. One player may run more than one gang, and each of them pays for its own idleness in reputation and land.
  ru: Несколько банд. Один игрок вправе вести несколько банд, но каждая сама расплачивается за простой репутацией и территориями.
m4:
  en: "One player's gangs. They are strangers to each other: no battles between them, no gifts of any kind, and each one's activity is counted apart."
  ru: "Банды одного игрока. Они друг другу чужие: боёв между ними нет, передавать ничего нельзя, активность у каждой своя."
m5:
  en: Underdog. Where a scenario would give the weaker gang extra cards, it gets 1 XP for each {spread_per} points of rating gap. The XP goes at random to those who took the field and the leader, present or not, and nobody gets a second point before all have one. Each {flat_per} points add 1 XP for all of them, and each {hunter_per} a free bounty hunter for the game.
  ru: Underdog. Если сценарий даёт слабой банде лишние карты, вместо них она получает по очку опыта за каждые {spread_per} очков разницы в рейтинге. Опыт случайно раздаётся вышедшим на поле и лидеру, даже отсутствовавшему; второе очко никто не получает, пока у всех нет первого. Каждые {flat_per} разницы дают им всем ещё по очку, а каждые {hunter_per} — бесплатного баунти-хантера на игру.
m6:
  en: "Horrors and guards. Horrors in the Dark triggers once a round for each gang that fields {horrors_fighters} fighters, on top of any trigger in the scenario. With the arbitrator present, guilder guards step in instead: on {guards_roll}+ in round {guards_round}, and one easier each round after."
  ru: "Ужасы во тьме и охранники. За каждую банду, выставившую {horrors_fighters} бойцов, Horrors in the Dark срабатывает раз в ход, сверх того, что есть в сценарии. При мастере вместо этого приходят гильдейские охранники: на {guards_roll}+ в {guards_round}-й ход, дальше с каждым ходом на единицу легче."
m7:
  en: Opponents. There is no limit on whom you play, or how often.
  ru: Соперники. Ни выбор противника, ни число игр не ограничены.
m8:
  en: No end, and disbanding. The campaign has no victory condition. A gang grown too strong or too weak may disband, and its land turns neutral. An heir with some of its fighters adds no territories.
  ru: Без финала; роспуск. Условий победы в кампании нет. Слишком окрепшую или ослабевшую банду можно распустить, и её земли станут ничейными. Наследница с её бойцами новых территорий не приносит.
m9:
  en: Unexplored land. Nobody knows what a neutral territory is until someone first takes it.
  ru: Неразведанные территории. Тип ничейной территории неизвестен, пока её впервые не займут.
m10:
  en: The arbitrator. The arbitrator keeps the record of territories. A battle that is not reported does not count.
  ru: Мастер. Учёт территорий ведёт мастер. Бой, о котором ему не сообщили, не в счёт.
m11:
  en: Income. It is collected once a week, when the week ends.
  ru: Доход. Он начисляется раз в неделю, в её конце.
m12:
  en: Weekly event. One random event, set by the arbitrator, is in force each week.
  ru: Событие недели. На каждой неделе в силе одно случайное событие; его задаёт мастер.
m13:
  en: Idleness. A gang that does not fight loses reputation and random territories, which turn neutral. Each upkeep applies one line of this ladder.
  ru: Простой. Банда без боёв теряет репутацию и случайные территории, которые становятся ничейными. В конце недели применяется одна строка этой шкалы.
m14:
  en: "Beasts and brutes. They can fight, shoot, smash doors and crates, assist in melee and help the injured up. They cannot operate or carry anything: tokens, spook, loot or fighters."
  ru: Звери и бруты. Они умеют драться, стрелять, ломать двери и ящики, помогать в рукопашной и поднимать раненых. Пользоваться чем-либо или носить что-либо (токены, спук, лут, бойцов) они не могут.
m15:
  en: Beasts rallying. A beast gains XP for rallying from Broken only if a gang mate's death or serious injury nearby broke it.
  ru: Опыт зверей. За выход из Broken зверь получает опыт, лишь когда его сломила гибель или тяжёлая рана соратника поблизости.
m16:
  en: Two actions. An activation has two actions at most. One granted by Overseer is a new activation, and aiming, a maintained power and the like do not carry from one to the next.
  ru: Два действия. В активации не бывает больше двух действий. Overseer даёт новую активацию, а прицеливание, поддержание сил и подобное из одной в другую не переносятся.
m17:
  en: The territory pool. A new territory's type is drawn from those not yet found, whichever houses are playing. When every type has appeared, the pool is full again.
  ru: Пул территорий. Тип новой территории тянут из ещё не выпавших, не глядя на дома участников. Когда выпадут все типы, пул снова полон.
m18:
  en: Unpainted models. They earn no experience.
  ru: Непокрашенные миниатюры. Опыт им не начисляется.
m19:
  en: Smoke in melee. Smoke does not hinder movement, so a Charge may enter it. Inside it nobody can make close combat or reaction attacks, not even on a 6, unless wearing photo-goggles.
  ru: Дым и ближний бой. Двигаться дым не мешает, так что Charge в него возможен. Но внутри нельзя ни бить, ни отвечать, даже на шестёрках, если на бойце нет photo-goggles.
m20:
  en: Shooting into smoke. Smoke blocks all sight, so a Blast cannot be aimed at a point inside it. Template weapons ignore smoke.
  ru: Стрельба в дым. Сквозь дым ничего не видно, поэтому положить туда Blast нельзя. Оружию с Template дым не помеха.
m21:
  en: Limited ammunition. Once it runs out, strike it from the card and take its price off the fighter's cost.
  ru: Боеприпасы Limited. Израсходованные убирают с карточки, а их цену вычитают из стоимости бойца.
m22:
  en: Replaced armour. When a fighter's starting armour goes to the stash, the fighter's cost falls by its price in the gang's list.
  ru: Замена брони. Когда стартовая броня уходит в стеш, стоимость бойца падает на её цену из списка банды.
m23:
  en: Savvy Trader. The skill may bring an item's price down to nothing.
  ru: Savvy Trader. Скидка от этого навыка может довести цену предмета до нуля.
m24:
  en: Versatile. The reach belongs to that weapon alone; others need base contact or their own reach. A Charge into reach gives the extra die. A fighter already in reach may Fight without it, or Charge on the spot to get it. Cover gives no modifier, and any target that can be seen at all can be struck.
  ru: "Versatile. Дальность есть только у самого этого оружия; прочему нужен контакт баз или своя дальность. Charge до нужной дистанции даёт лишний куб. Уже стоя на ней, можно сделать Fight без куба или объявить Charge на месте и получить его. Укрытие не учитывается: бить можно всякого, кого хоть немного видно."
m25:
  en: "Two Basic actions. Two different ones fit in one activation: shoot and then Fight with a Versatile weapon, or knock an enemy back with Knockback, stay put and shoot."
  ru: "Два действия Basic. Два разных умещаются в одну активацию: выстрел, а затем Fight оружием с Versatile; или отбросить врага через Knockback, не идти за ним и выстрелить."
m26:
  en: Sidearms in melee. They hit on WS with no shooting modifiers. One that is out of ammunition does nothing and gives no extra die.
  ru: Sidearm в ближнем бою. Попадание идёт по WS, стрелковые модификаторы не действуют. Без патронов такое оружие не бьёт и лишнего куба не приносит.
m27:
  en: Special ammunition. Buy the weapon as the house list gives it, and add special ammunition to that. Ammunition bought alone cannot be fired until there is a weapon for it.
  ru: Особые боеприпасы. Оружие берут в комплектации из списка дома, а особые боеприпасы докупают к нему. Купленные отдельно лежат без дела, пока не появится само оружие.
m28:
  en: Triumph and heirs. From a rating of {rating} the arbitrator may retire a gang into Lord Helmawr's service. Its land turns neutral and its captives go free. The player may found an heir with some of its fighters; it starts with only a Settlement and adds no territories.
  ru: "Триумф и наследница. При рейтинге от {rating} мастер может отправить банду на службу лорду Хелмавру. Её земли становятся ничейными, пленные выходят на свободу. Игрок вправе собрать из части её бойцов банду-наследницу: у той будет только поселение, и новых территорий она не принесёт."
m29:
  en: Charging up a ladder. A model atop a ladder or wall may be charged, and nudged to make room. If the attacker cannot fit up there, there is no charge and no climb, since nobody may stop on a ladder.
  ru: "Charge по лестнице. Модель наверху лестницы или стены атаковать можно, слегка её подвинув. Если места наверху нет совсем, нельзя ни атаковать, ни лезть: стоять на лестнице запрещено."
m30:
  en: Tactics cards. They are used only if both players want them.
  ru: Тактические карты. Они в игре, только когда этого хотят оба игрока.
m31:
  en: Swapping armour. Armour may be swapped with the stash after a battle, and never before one.
  ru: Смена брони перед боем. Обменять броню на лежащую в стеше можно после боя, но не перед ним.
m32:
  en: Corpse Farm. It pays for the dead. A dismissed fighter counts too, provided an injury has lowered M, WS, BS, S or T.
  ru: Трупная ферма (Corpse Farm). Она платит за погибших и уволенных, но за уволенного — лишь если у него упала M, WS, BS, S или T.
m33:
  en: Looters. The defender pays for the loot in credits, then picks items from the stash, valued at list price or what was paid for them. If nothing else makes up the sum, a dearer item goes too, with no change.
  ru: Looters. Украденное защитник возмещает кредитами, а затем предметами из стеша на свой выбор, по цене из списка или по цене покупки. Если иначе сумму не набрать, уходит и более дорогой предмет, без сдачи.
m34:
  en: The table's edge. Nobody can be pushed off it, and it is no wall, unless a tile has one there or both players agree beforehand.
  ru: Край стола. Столкнуть за него нельзя, и стеной он не служит, если только стены нет на самом тайле или игроки не условились об этом заранее.
m35:
  en: "Pets. A fighter may own at most {beasts} {beasts:beast|beasts}. A Caryatid comes as it pleases and does not count."
  ru: Питомцы. Один боец может держать не больше {beasts} {beasts:зверя|зверей|зверей}. Кариатид приходит сам и в счёт не идёт.
m36:
  en: Attacker, field and scenario. Whoever challenged for land or a captive attacks; in a game without a challenge or for unexplored land, a lot decides. Agree on Sector Mechanicus or Zone Mortalis, or have the arbitrator roll. The scenario comes from the usual table.
  ru: Атакующий, поле и сценарий. Атакует тот, кто бросил вызов за территорию или пленного; в игре без вызова или за неразведанную территорию решает жребий. Sector Mechanicus или Zone Mortalis выбирают по уговору либо броском мастера. Сценарий берут из обычной таблицы.
m37:
  en: Special weapons. Of the starting gangers, {special_weapons} may have one, and the rest never can. A ganger hired after the first battle may take one, but only on being hired.
  ru: Спецоружие. При создании банды его {special_weapons:может|могут|могут} взять только {special_weapons} {special_weapons:гангер|гангера|гангеров}, остальным оно закрыто навсегда. Нанятый после первого боя гангер может взять одно, но лишь в момент найма.
m38:
  en: Venators. They claim bounties for captives and kills, and having no house never get an enhanced boon. Every 6 on their Settlement's 2D6 brings a Hunter with a random one of {profiles} profiles. They roll House Favours as others do, with a Hunter for any new fighter. They start with at most {venator_champions} Hunt Champions, and later may not have more leaders and champions than Hunters.
  ru: Венаторы. Им платят за пленных и убитых, а бонусы территорий у них только базовые, ведь дома нет. Каждая шестёрка на 2D6 поселения приводит Hunter с одним из {profiles} профилей, выбранным случайно. Помощь дома (House Favours) они бросают как все, но любой новый боец — Hunter. На старте Hunt Champions не больше {venator_champions}, а потом лидеров и чемпионов не больше, чем Hunters.
m39:
  en: Stray blasts. When a blast's modified hit roll is 1 or less, roll a D6 for each obstacle within 1" of the line of fire, the nearest first. On {stray_hits_up_to} or less the shot strikes it, and scatters from its point closest to the line. If none is struck, scatter as usual. Standing models of either side are obstacles; anything within 1" of the shooter is not.
  ru: Шальной шаблон. Если бросок на попадание шаблоном с модификаторами дал 1 или меньше, бросьте D6 за каждую преграду в пределах 1" от линии огня, от ближней к дальней. На {stray_hits_up_to} и меньше снаряд бьёт в неё и смещается от её точки, ближайшей к линии. Если преграды не задеты, смещение обычное. Стоящие модели обеих сторон — тоже преграды; всё в 1" от стрелка не считается.
c1:
  en: Who may meet. Any two gangs, any number of times, unless one player runs both.
  ru: Кто с кем играет. Любые банды и сколько угодно раз, если только ими не владеет один игрок.
c2:
  en: The home territory. A gang's Settlement cannot be lost, and leaves the campaign with it. A gang with nothing else is called landless.
  ru: Базовая территория. Поселение у банды не отнять, и уходит оно вместе с ней. Банда, у которой больше ничего нет, считается безземельной.
c3:
  en: Games without a challenge. Gangs may play for nothing, for a captive, or for one side's territory. For land a lot picks the attacker, but a landless gang always attacks and names the stake. Neutral land needs a challenge.
  ru: Игры без вызова. Можно играть без ставки, за пленного или за территорию одной из сторон. В бою за территорию атакующего выбирает жребий, но безземельная банда атакует всегда и сама называет ставку. За ничейные земли без вызова не играют.
c4:
  en: Challenge slots. A gang may hold one challenge for its leader and each champion not in Recovery as the week opens. If one of them dies or goes into Recovery that week, it withdraws a challenge. One that has ended may be issued again the next week. Make sure that the other player knows.
  ru: Лимит вызовов. У банды столько вызовов, сколько у неё лидеров и чемпионов вне Recovery на начало недели. Если кто-то из них за неделю погиб или слёг, один вызов отзывается. Завершённый вызов можно повторить со следующей недели. Соперник должен знать о вызове.
c5:
  en: Stakes. Challenge for unexplored land, a known neutral territory, a rival's territory, or your own captive. When a stake changes hands or is sold, all challenges for it end. Those for unexplored land last while any is left. A captive may also be ransomed, at a price that both players agree on.
  ru: Ставки. Вызов бросают за неразведанную землю, известную ничейную, чужую территорию или своего пленного. Когда предмет спора меняет хозяина или продан, вызовы за него снимаются. Вызовы за неразведанные территории действуют, пока те не кончатся. Пленного можно и вернуть за выкуп, если оба игрока сошлись в цене.
c6:
  en: Priority and deadlines. Rescues come first in a queue. The defender loses a rescue that is not played within {rescue_weeks} weeks, and a territory challenge within {territory_weeks}.
  ru: "Очерёдность и сроки. Спасение стоит в очереди первым. На спасение даётся {rescue_weeks} {rescue_weeks:неделя|недели|недель}, на вызов за территорию — {territory_weeks}. Не отыгранный в срок вызов защитник проигрывает."
c7:
  en: Neutral land. Only gangs with no incoming challenges may fight for it. More than two may take part.
  ru: Ничейные территории. За них сражаются только банды без входящих вызовов. Участников может быть больше двух.
c8:
  en: Overload and the claim line. With {overload} or more incoming challenges, a gang plays or concedes the first {must_play}. Its queue then clears, and it cannot be challenged until next week. Rescues stay, but wait for one battle for neutral land. A claimant with incoming challenges lets the others in line pass.
  ru: Переполненная очередь и список претендентов. Набрав {overload} {overload:входящий вызов|входящих вызова|входящих вызовов} или больше, банда по порядку играет или уступает {must_play} из них. Затем очередь очищается, и до следующей недели вызывать банду нельзя. Спасения остаются, но ждут одного боя за ничейную землю. Претендент с входящими вызовами пропускает остальных вперёд.
c9:
  en: Crossing challenges. When two gangs that have challenged for each other's land meet, a lot picks the one to play. Both then end, and may be issued again next week.
  ru: Встречные вызовы. Если банды вызвали друг друга за территории, при встрече жребий решает, какой вызов играть. После игры снимаются оба, повторить их можно со следующей недели.
r1:
  en: YakTribe profiles. Every gang has one, and a battle counts only once it is updated. Several games at one meeting need one update, made before the next day of play.
  ru: Профиль на YakTribe. Он нужен каждой банде, и бой идёт в зачёт только после его обновления. Для нескольких игр за одну встречу хватит одного обновления — до следующего игрового дня.
r2:
  en: The roster. A battle report comes with the updated roster as JSON.
  ru: Ростер. К отчёту о бое прикладывают свежий ростер в JSON.
r3:
  en: The report. It gives the date, the opponent, the roster, enemies taken out of action and killed, captives taken and lost with the other gang's name, reputation, wealth and territories.
  ru: Отчёт. В нём нужны дата, противник, ростер, число выведенных из строя и убитых врагов, взятые и потерянные пленные с названием другой банды, репутация, богатство и территории.
r4:
  en: The start of a week. The arbitrator posts the challenge table for the gangs to fill, and announces the event, which lasts until the next.
  ru: Начало недели. Мастер выкладывает таблицу вызовов, которую дополняют банды, и объявляет событие; оно в силе до следующего.
s1:
  en: Why we play. For fun and for the gangs' stories, not to win.
  ru: Зачем мы играем. Ради удовольствия и историй своих банд, а не ради победы.
s2:
  en: Optimising. It is allowed, but tournament thinking is unwelcome. Try odd weapons and skills, and let the gang grow a character.
  ru: Оптимизация. Она не запрещена, но турнирный настрой здесь не в чести. Берите необычное оружие и навыки, пусть у банды появится характер.
