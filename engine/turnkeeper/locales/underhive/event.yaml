reason:
  en: "Reason: {reason}"
  ru: "Причина: {reason}"
warning:
  en: "Note: {text}."
  ru: "Замечание: {text}."
upkeep:
  en: The upkeep of week {week} began.
  ru: Подведение итогов недели {week}.
week-opened:
  en: Week {week} opened.
  ru: Началась неделя {week}.
unentered:
  en: "The week's total for {who:@gang}: credits {credits:+}, reputation {reputation:+}."
  ru: "Итог недели для банды «{who:@gang}»: кредиты {credits:+}, репутация {reputation:+}."
challenged-territory:
  en: "{who:@gang} challenged {against:@gang} for {stake:@stake}. Play by {date}, in week {due}."
  ru: "{who:@gang} → {against:@gang}: вызов {stake:@for}. Сыграть до {date}, конца недели {due}."
challenged-rescue:
  en: "{who:@gang} challenged {against:@gang} to rescue {stake:@stake}. Play by {date}, in week {due}."
  ru: "{who:@gang} → {against:@gang}: вызов {stake:@for}. Сыграть до {date}, конца недели {due}."
challenged-claim:
  en: "{who:@gang} claimed {stake:@stake}."
  ru: "Банда «{who:@gang}» бросает вызов {stake:@for}."
a-challenge:
  en: "The challenge of {by:@gang} to {against:@gang} for {stake:@stake}"
  ru: Вызов {stake:@for} ({by:@gang} → {against:@gang})
a-claim:
  en: "The claim of {by:@gang} on {stake:@stake}"
  ru: Вызов {stake:@for} ({by:@gang})
challenge-ended-played:
  en: "{what} is spent."
  ru: "{what} отыгран."
challenge-ended-conceded:
  en: "{what} was conceded."
  ru: "{what}: защитник уступил без боя."
challenge-ended-expired:
  en: "{what} expired, so the defender loses."
  ru: "{what} не отыгран в срок, и защитник проиграл."
challenge-ended-withdrawn:
  en: "{what} was withdrawn."
  ru: "{what} отозван."
challenge-ended-given-up:
  en: "{what} was withdrawn for a fallen leader or champion."
  ru: "{what} отозван из-за потери лидера или чемпиона."
challenge-ended-forced:
  en: "{what} was withdrawn for a fallen leader or champion, as the player chose none."
  ru: "{what} снят из-за потери лидера или чемпиона: игрок не выбрал, какой вызов отозвать."
challenge-ended-void:
  en: "{what} is void: the stake has changed hands or is gone."
  ru: "{what} снят: ставка сменила владельца или выбыла из игры."
challenge-ended-cleared:
  en: "{what} was cleared without loss."
  ru: "{what} снят без потерь."
challenge-ended-cancelled:
  en: "{what} is cancelled."
  ru: "{what} отменён."
challenge-ended-left:
  en: "{what} is void."
  ru: "{what} снят."
overloaded:
  en: "{who:@gang}: overloaded with {count} {count:challenge|challenges}; the first {must_play} must be played or conceded."
  ru: "Очередь банды «{who:@gang}» переполнена: в ней {count} {count:вызов|вызова|вызовов}, и {must_play} из них нужно отыграть или уступить по порядку."
overload-lapsed:
  en: "The queue of {who:@gang} is no longer overloaded."
  ru: "Очередь банды «{who:@gang}» больше не переполнена."
queue-cleared-week:
  en: "The queue of {who:@gang} is cleared. No new challenges to it until next week."
  ru: "Очередь банды «{who:@gang}» очищена. Новые вызовы ей можно бросать со следующей недели."
queue-cleared-upkeep:
  en: "The queue of {who:@gang} is cleared."
  ru: "Очередь банды «{who:@gang}» очищена."
claims-reordered:
  en: "Moved back in the line for {stake:@stake}, for having incoming challenges: {gangs:@gang}."
  ru: "{gangs:Банда|Банды|Банды} {gangs:@quoted} из-за входящих вызовов {gangs:пропускает|пропускают|пропускают} других вперёд в очереди на бой {stake:@for}."
land-moved-taken:
  en: "{stake:@stake} passed from {old:@gang} to {new:@gang}."
  ru: "Территория «{stake:@stake}» сменила хозяина: {old:@gang} → {new:@gang}."
land-moved-occupied:
  en: "{new:@gang} took the neutral {stake:@stake}."
  ru: "Банда «{new:@gang}» занимает ничейную территорию «{stake:@stake}»."
land-moved-lost:
  en: "{old:@gang} lost {stakes:@stake}, which {stakes:is|are} now neutral."
  ru: "{stakes:Ничейной стала территория|Ничейными стали|Ничейными стали}: {stakes:@stake} ({stakes:была|были|были} у банды «{old:@gang}»)."
explored-drawn:
  en: "{who:@gang} explored and took {stake:@stake}."
  ru: "Находка банды «{who:@gang}»: {stake:@stake}."
explored-pending:
  en: "{who:@gang} took unexplored land. The roll for its type is pending."
  ru: "Банда «{who:@gang}» занимает неразведанную территорию. Бросок на её тип ещё не объявлен."
chosen-dice:
  en: "{who:@gang} will roll {count} {count:die|dice} for {stake:@stake}."
  ru: "Банда «{who:@gang}» будет бросать {count} {count:куб|куба|кубов} за территорию «{stake:@stake}»."
chosen-suit:
  en: "{who:@gang} named {suit:.word} for {stake:@stake}."
  ru: "Банда «{who:@gang}» выбирает масть для территории «{stake:@stake}»: {suit:.word}."
captured:
  en: "{new:@gang} captured {stake:@stake} of {who:@gang}."
  ru: "{stake:@stake} ({who:@gang}) в плену у банды «{new:@gang}»."
captive-moved:
  en: "The captive {stake:@stake} passed from {old:@gang} to {new:@gang}."
  ru: "{stake:@stake} остаётся в плену, но у новых хозяев: {old:@gang} → {new:@gang}."
freed-freed:
  en: "{stake:@stake} went home to {who:@gang} from captivity with {old:@gang}."
  ru: "{stake:@stake} ({who:@gang}) снова на свободе после плена у банды «{old:@gang}»."
freed-released:
  en: "{old:@gang} released {stake:@stake} of {who:@gang}."
  ru: "{stake:@stake} ({who:@gang}) на свободе: банда «{old:@gang}» отпустила пленного."
put-to-work:
  en: "{who:@gang} put {stake:@stake} to work in {mine:@stake}, and so can never sell that captive."
  ru: "{stake:@stake} отправляется работать на банду «{who:@gang}» ({mine:@stake}). Продать этого пленного больше нельзя."
sold:
  en: "{who:@gang} sold {stake:@stake} of {old:@gang} for {credits} {credits:credit|credits}, paid with the week's upkeep."
  ru: "{stake:@stake} ({old:@gang}) уходит с молотка: банда «{who:@gang}» получит {credits} {credits:кредит|кредита|кредитов} с итогами недели."
battle-won:
  en: "{date}: {winner:@gang} beat {losers:@gang}."
  ru: "{date}: банда «{winner:@gang}» побеждает {losers:банду|банды|банды} {losers:@quoted}."
battle-drawn:
  en: "{date}: a draw. Fought by: {gangs:@gang}."
  ru: "{date}: банды {gangs:@quoted} играют вничью."
nth-game:
  en: "{date}, game {game}"
  ru: "{date}, игра {game}"
battle-late:
  en: Reported late. Closed weeks stand as they are.
  ru: Отчёт пришёл с опозданием. Закрытые недели не пересчитываются.
battle-accepted:
  en: "Accepted by the arbitrator: {accepted}"
  ru: "Засчитан мастером: {accepted}"
battle-scenario:
  en: "Scenario: {scenario}"
  ru: "Сценарий: {scenario}"
uncounted:
  en: "{date}: the battle of {gangs:@gang} does not count, as {missing:@gang} sent no report. It can be entered again."
  ru: "{date}: бой банд {gangs:@quoted} не засчитан, так как нет отчёта от {missing:банды|банд|банд} {missing:@quoted}. Бой можно внести заново."
bounty:
  en: "{who:@gang} may claim a bounty of {credits} for {fighters} in the post-battle sequence."
  ru: Банда «{who:@gang}» заработала {credits} {credits:кредит|кредита|кредитов} за убитых ({fighters}); их берут после боя.
casualty-clear:
  en: That costs a challenge slot, leaving {slots}.
  ru: Лимит вызовов теперь {slots}.
casualty-owing:
  en: That costs a challenge slot, leaving {slots}, and the gang must withdraw {owed} {owed:challenge|challenges}.
  ru: Лимит вызовов теперь {slots}, и {owed} {owed:вызов|вызова|вызовов} придётся отозвать.
reported:
  en: "{who:@gang} reported rating {rating}{rating_change}, wealth {wealth}, credits {credits}{credits_change}, reputation {reputation}{reputation_change}."
  ru: "Отчёт банды «{who:@gang}»: рейтинг {rating}{rating_change}, богатство {wealth}, кредиты {credits}{credits_change}, репутация {reputation}{reputation_change}."
reported-entered:
  en: "This includes the upkeep of {entered:week|weeks} {entered}."
  ru: "Итоги {entered:недели|недель|недель} {entered} внесены."
reported-balance:
  en: With upkeep still to enter, the credits come to {balance}.
  ru: "Кредитов с учётом невнесённых итогов: {balance}."
fighters-changed:
  en: "Fighters of {who:@gang}: {changes}."
  ru: "Бойцы банды «{who:@gang}»: {changes}."
fighters-hired:
  en: "new: {names}"
  ru: "{names:новичок|новички|новички} — {names}"
fighters-died:
  en: "dead: {names}"
  ru: среди погибших — {names}
fighters-gone:
  en: "gone: {names}"
  ru: "больше не в банде — {names}"
fighters-injured:
  en: "in Recovery: {names}"
  ru: в Recovery — {names}
fighters-recovered:
  en: "recovered: {names}"
  ru: "снова в строю — {names}"
joined-new:
  en: "{who:@gang} joined ({house:@house}, {player}), adding {added} unexplored {added:territory|territories}."
  ru: "В кампанию вступает банда «{who:@gang}» ({house:@house}, {player}), а с ней {added} {added:неразведанная территория|неразведанные территории|неразведанных территорий}."
joined-heir:
  en: "{who:@gang} joined as the heir of {old:@gang} ({house:@house}, {player})."
  ru: "В кампанию вступает банда «{who:@gang}», наследница банды «{old:@gang}» ({house:@house}, {player})."
left-triumph:
  en: "{who:@gang} left the campaign in triumph!"
  ru: Банда «{who:@gang}» уходит с триумфом!
left-disbanded:
  en: "{who:@gang} disbanded."
  ru: "Банда «{who:@gang}» распущена."
mighty:
  en: "{who:@gang} reached a rating of {rating}: from {limit}, a gang may earn a triumph."
  ru: "Рейтинг банды «{who:@gang}» — уже {rating}: с {limit} недалеко и до триумфа."
ruling-extend:
  en: "Ruling: the challenge of {who:@gang} to {against:@gang} for {stake:@stake} now runs until {date}, in week {due}."
  ru: "Решение мастера: вызов {stake:@for} ({who:@gang} → {against:@gang}) продлён до {date}, конца недели {due}."
ruling-cancel:
  en: "Ruling: a challenge of {who:@gang} is cancelled."
  ru: "Решение мастера: вызов банды «{who:@gang}» отменён."
ruling-waive:
  en: "Ruling: {weeks} {weeks:week|weeks} from this one will not count as idle for {who:@gang}."
  ru: "Решение мастера: банда «{who:@gang}» может не играть {weeks} {weeks:неделю|недели|недель}, считая эту, без штрафа за простой."
ruling-pause:
  en: "Ruling: this is a holiday week. No deadline or idleness runs."
  ru: "Решение мастера: каникулы. Сроки вызовов и простой на этой неделе не идут."
ruling-move:
  en: "Ruling: {stake:@stake} changes hands."
  ru: "Решение мастера: «{stake:@stake}» меняет хозяина."
ruling-adjust:
  en: "Ruling: {parts} for {who:@gang}, with the week's upkeep."
  ru: "Решение мастера: банде «{who:@gang}» с итогами недели — {parts}."
ruling-roll:
  en: "Ruling: a roll ({label}) is set to {value}."
  ru: "Решение мастера: считаем, что выпало {value} — {label}."
ruling-event:
  en: "Ruling: the event of week {week} is {event:@event}."
  ru: "Решение мастера: событие недели {week} — {event:@event}."
idle-fined:
  en: "{who:@gang}: {weeks} {weeks:week|weeks} without a battle, reputation {reputation:+}."
  ru: "Банда «{who:@gang}» не играет уже {weeks} {weeks:неделю|недели|недель}: {reputation:+} репутации."
idle-roll-lost:
  en: "A territory goes on {needs}+: rolled {face}."
  ru: "Территория теряется на {needs}+: выпало {face}."
idle-roll-kept:
  en: "A territory goes on {needs}+: rolled {face}, so none does."
  ru: "Территория теряется на {needs}+: выпало {face}, потерь нет."
income-dice:
  en: "{stake:@stake}: {sum} = {credits}"
  ru: "{stake:@stake}: {sum} = {credits}"
income-nothing:
  en: "{stake:@stake}: nothing this week"
  ru: "{stake:@stake}: на этой неделе ничего"
income-collapse:
  en: "{stake:@stake}: rolled {faces}, a double, so it caves in and pays nothing"
  ru: "{stake:@stake}: выпало {faces} — дубль, обвал, дохода нет"
income-card:
  en: "{stake:@stake}: named {named:.word}, drew the {rank:.word} of {suit:.word}: {value} × {times} = {credits}"
  ru: "{stake:@stake}: ставили на {named:.word}, выпала карта {rank:.word} ({suit:.word}): {value} × {times} = {credits}"
income-joker:
  en: "{stake:@stake}: drew a Joker"
  ru: "{stake:@stake}: выпал джокер"
income-workers:
  en: "{workers} {workers:captive|captives} at work"
  ru: "на работах {workers} {workers:пленный|пленных|пленных}"
income-corpses:
  en: "{corpses} {corpses:corpse|corpses}"
  ru: "{corpses} {corpses:труп|трупа|трупов}"
income-default:
  en: the default choice
  ru: выбор по умолчанию
joker:
  en: "A Joker sent the week's income of {who:@gang}, {credits} {credits:credit|credits}, to {new:@gang}."
  ru: "Джокер: недельный доход банды «{who:@gang}» ({credits} {credits:кредит|кредита|кредитов}) достаётся банде «{new:@gang}»."
injured:
  en: "{fighter} was hurt in {stake:@stake}: {roll}, {result:@injury}."
  ru: "{stake:@stake}: под обвал попадает {fighter}. Выпало {roll}: {result:@injury}."
sickened:
  en: "{fighter} fell sick in {stake:@stake} and misses the next battle."
  ru: "{stake:@stake}: {fighter} заболевает и пропускает следующий бой."
effect:
  en: "{event:@event}: {text}."
  ru: "Событие «{event:@event}»: {text}."
effect-income:
  en: "{percent}% of the {rolled} rolled, so credits {credits:+}"
  ru: "{percent}% от выпавших {rolled}, кредиты {credits:+}"
effect-land-income:
  en: "{percent}% of the {rolled} from {stake:@stake}, so credits {credits:+}"
  ru: "{percent}% от {rolled} с территории «{stake:@stake}», кредиты {credits:+}"
effect-credits:
  en: "credits {credits:+}"
  ru: "кредиты {credits:+}"
effect-reputation:
  en: "reputation {reputation:+}"
  ru: "репутация {reputation:+}"
effect-recruit-dice:
  en: "{stake:@stake} rolls {dice}D6 for recruits"
  ru: "на пополнение с территории «{stake:@stake}» бросается {dice}D6"
effect-no-recruits:
  en: "{stake:@stake} does not roll for recruits"
  ru: "территория «{stake:@stake}» не даёт пополнения"
effect-recruits:
  en: "a free {recruits}"
  ru: "к банде бесплатно {recruits:присоединяется|присоединяются|присоединяются} {recruits}"
effect-healed:
  en: "{fighter} leaves Recovery"
  ru: "{fighter} выходит из Recovery"
effect-recovered:
  en: "{fighter} needs {needs}+, rolls {face} and leaves Recovery"
  ru: "{fighter} выходит из Recovery: нужно {needs}+, выпало {face}"
effect-resting:
  en: "{fighter} needs {needs}+, rolls {face} and stays in Recovery"
  ru: "{fighter} остаётся в Recovery: нужно {needs}+, выпало {face}"
effect-slots:
  en: "challenge slots {slots:+} for the week"
  ru: "лимит вызовов на эту неделю {slots:+}"
fed:
  en: "The Slopper of {who:@gang} was rolled at the table for {fighters}."
  ru: "Банда «{who:@gang}» бросила Slopper за столом: {fighters}."
recruiting:
  en: "{stake:@stake}, recruits: rolled {faces}: {recruits}."
  ru: "{stake:@stake}, пополнение: выпало {faces} — {recruits}."
prayer-heard:
  en: "The leader of {who:@gang} prayed and rolled {face}: {bonus:+} to Bottle tests in the next battle."
  ru: "Лидер банды «{who:@gang}» молится, выпало {face}: {bonus:+} к Bottle test в следующем бою."
prayer-unheard:
  en: "The leader of {who:@gang} prayed and rolled {face}: no answer."
  ru: "Лидер банды «{who:@gang}» молится, выпало {face}: ответа нет."
prayer-pending:
  en: "The leader of {who:@gang} prayed. The roll is pending."
  ru: "Лидер банды «{who:@gang}» молится. Бросок ещё не объявлен."
prebattle:
  en: "Before the battle: {gangs:@gang} (their game {game} this week)."
  ru: "Перед боем банд {gangs:@quoted} (их {game}-я игра за неделю)."
briefing-stake:
  en: "They may play. At stake: {stake:@stake}."
  ru: "Играть можно. Ставка: {stake:@stake}."
briefing-friendly:
  en: They may play. Nothing need be at stake.
  ru: Играть можно. Ставить что-либо на кон не обязательно.
briefing-other-stakes:
  en: "They could instead play for: {stakes:@stake}."
  ru: "Вместо этого можно сыграть за другую ставку: {stakes:@stake}."
briefing-crossing:
  en: "Their challenges cross ({stakes:@stake}). The lot picks that of {who:@gang}, for {stake:@stake}; both end whatever the result."
  ru: "Встречные вызовы: {stakes:@stake}. По жребию отыгрывается вызов банды «{who:@gang}», ставка — {stake:@stake}. После игры снимаются оба."
briefing-crossing-pending:
  en: "Their challenges cross ({stakes:@stake}). The lot that picks the stake and the attacker is pending."
  ru: "Встречные вызовы: {stakes:@stake}. Жребий, который решит ставку и атакующего, ещё не объявлен."
briefing-attacker:
  en: "Attacker: {who:@gang}."
  ru: "Атакует банда «{who:@gang}»."
briefing-attacker-pending:
  en: "Attacker: the lot is pending."
  ru: "Атакующий: жребий ещё не объявлен."
briefing-for-land:
  en: "If they agree to play for land, {who:@gang} will attack and pick from: {stakes:@stake}."
  ru: "Если договорятся играть за территорию, атакует банда «{who:@gang}», и ей на выбор: {stakes:@stake}."
briefing-for-captive:
  en: "They may also play a rescue, in which the captive's gang attacks: {stakes:@stake}."
  ru: "Можно также сыграть спасение, атакует банда пленного: {stakes:@stake}."
briefing-field:
  en: "Field, unless they agree on one: {field}."
  ru: "Поле боя, если не договорятся сами: {field}."
briefing-field-pending:
  en: "Field: the lot is pending."
  ru: "Поле боя: жребий ещё не объявлен."
briefing-scenario:
  en: "Scenario, rolled {faces}: {result:@scenario}."
  ru: "Сценарий, выпало {faces}: {result:@scenario}."
briefing-scenario-chosen:
  en: "Scenario, rolled {faces}: {result:@scenario}, which is {who:@gang}."
  ru: "Сценарий, выпало {faces}: {result:@scenario}. Это банда «{who:@gang}»."
briefing-scenario-pending:
  en: "Scenario: the roll is pending."
  ru: "Сценарий: бросок ещё не объявлен."
briefing-favour:
  en: "House Favours for {who:@gang}, if the scenario has them: rolled {faces}, {bonus:+}: {result:@favour} ({result:@favour-text})."
  ru: "Помощь дома банде «{who:@gang}», если она есть в сценарии: выпало {faces}, {bonus:+} — {result:@favour} ({result:@favour-text})."
briefing-favour-amount:
  en: "The favour's own dice: {faces}, which gives {amount}."
  ru: "Бросок на размер помощи: {faces}, итого {amount}."
briefing-favour-hunter:
  en: For Venators the new fighter is a Hunter, with profile {profile}.
  ru: Венаторам вместо этого приходит Hunter с профилем {profile}.
briefing-favour-pending:
  en: "House Favours for {who:@gang}: the roll is pending."
  ru: "Помощь дома банде «{who:@gang}»: бросок ещё не объявлен."
briefing-underdog:
  en: "{who:@gang}, weaker by {gap}: {aid}."
  ru: "Банда «{who:@gang}» слабее на {gap}: {aid}."
briefing-inspired:
  en: "A prayer gives {who:@gang} {bonus:+} to Bottle tests in this battle."
  ru: "Молитва даёт банде «{who:@gang}» {bonus:+} к Bottle test в этом бою."
joined-with:
  en: "Rating {rating}, credits {credits}, reputation {reputation}, {slots} challenge {slots:slot|slots}."
  ru: Рейтинг {rating}, кредиты {credits}, репутация {reputation}, лимит вызовов {slots}.
idle-spent:
  en: "{who:@gang}: {weeks} {weeks:week|weeks} without a battle, and no reputation taken."
  ru: Банда «{who:@gang}» не играет уже {weeks} {weeks:неделю|недели|недель}, но репутации не теряет.
tally-out-of-action:
  en: "Enemies taken out of action: {counts}."
  ru: "Вывели врагов из строя: {counts}."
tally-killed:
  en: "Enemies killed: {counts}."
  ru: "Убили: {counts}."
briefing-out-of-turn:
  en: "This game is out of turn: {who:@gang} should first settle {stakes:@stake}."
  ru: "Эта игра идёт вне очереди: банде «{who:@gang}» сначала нужно отыграть {stakes:вызов|вызовы|вызовы} {stakes:@for}."
postponed:
  en: "An entry of {date} ({verb:.verb}) waits for week {week}."
  ru: "Запись от {date} ({verb:.verb}) отложена до недели {week}."
aliased-added:
  en: "{who:@gang} also answers to: {names}."
  ru: "Банду «{who:@gang}» теперь зовут ещё и так: {names}."
aliased-removed:
  en: "From next week, {who:@gang} no longer answers to: {names}."
  ru: "Со следующей недели банду «{who:@gang}» больше не зовут так: {names}."
uncounted-waits:
  en: "{date}: the battle of {gangs:@gang} waits for a report from {missing:@gang}. Until then its challenge does not expire."
  ru: "{date}: бой банд {gangs:@quoted} ждёт отчёта от {missing:банды|банд|банд} {missing:@quoted}. До тех пор вызов не истекает."
bounty-paid:
  en: "{who:@gang} earned a bounty of {credits} for {fighters}, paid with the week's upkeep."
  ru: "Банда «{who:@gang}» получает {credits} {credits:кредит|кредита|кредитов} за убитых ({fighters}); деньги придут с итогами недели."
gift:
  en: "House Favour, if the scenario had them: {result:@favour} ({result:@favour-text})"
  ru: "Помощь дома, если она была в сценарии: {result:@favour} ({result:@favour-text})"
gift-amount:
  en: "the dice gave {amount}"
  ru: "по броску — {amount}"
ransomed:
  en: "{who:@gang} ransomed {stake:@stake} from {old:@gang} for {credits} {credits:credit|credits}, paid with the week's upkeep."
  ru: "{stake:@stake} ({who:@gang}) на свободе за выкуп: банда «{old:@gang}» получит {credits} {credits:кредит|кредита|кредитов} с итогами недели."
reported-some:
  en: "{who:@gang} reported {figures}."
  ru: "Отчёт банды «{who:@gang}»: {figures}."
reported-none:
  en: "{who:@gang} has entered the upkeep of {entered:week|weeks} {entered}, which makes {credits} {credits:credit|credits} on its roster."
  ru: "Банда «{who:@gang}» внесла итоги {entered:недели|недель|недель} {entered}, и в её ростере теперь {credits} {credits:кредит|кредита|кредитов}."
ruling-pause-long:
  en: "Ruling: a holiday of {weeks} {weeks:week|weeks}, until {date}. No deadline or idleness runs."
  ru: "Решение мастера: каникулы на {weeks} {weeks:неделю|недели|недель}, по {date}. Сроки вызовов и простой не идут."
ruling-strike:
  en: "Ruling: the battle of {gangs:@gang} on {date} does not count."
  ru: "Решение мастера: бой банд {gangs:@quoted} от {date} не засчитывается."
ruling-revive:
  en: "Ruling: {fighter} of {who:@gang} is alive after all."
  ru: "Решение мастера: {fighter} из банды «{who:@gang}» снова в строю, запись о гибели отменена."
ruling-end:
  en: "Ruling: week {week} is the campaign's last."
  ru: "Решение мастера: неделя {week} — последняя в кампании."
ended:
  en: "The campaign ended with week {week}."
  ru: "Кампания завершилась на неделе {week}."
corrected:
  en: "The week was resolved again, and the figures to enter stay as first told. The correction for {who:@gang} comes with the upkeep of week {week}, so do not enter it before: {parts}."
  ru: "Неделя пересчитана, но вносить нужно те числа, что были объявлены сначала. Поправка для банды «{who:@gang}» придёт с итогами недели {week}, раньше её не вносите: {parts}."
correction-credits:
  en: "credits {amount:+}"
  ru: "кредиты {amount:+}"
correction-reputation:
  en: "reputation {amount:+}"
  ru: "репутация {amount:+}"
correction-boons:
  en: "reputation from territories {amount:+}"
  ru: "репутация от территорий {amount:+}"
corrected-boons:
  en: "Reputation from territories: {boons:+}."
  ru: "Репутация от территорий: {boons:+}."
corrected-recruits:
  en: "No longer due, so strike off: {recruits}."
  ru: "Эти новобранцы больше не положены, вычеркните: {recruits}."
corrected-mishaps:
  en: "What that upkeep did to these fighters is taken back: {fighters}."
  ru: "Отменяется то, что по тем итогам случилось с бойцами: {fighters}."
battle-stake:
  en: "At stake: {stake:@stake}."
  ru: "На кону — {stake:@stake}."
battle-friendly:
  en: "Nothing was at stake."
  ru: "Играли без ставки."
note:
  en: "From the arbitrator: {text}"
  ru: "От мастера: {text}"
assumed-entered:
  en: "We assumed that the figures of {who:@gang} already included the upkeep of week {week}; tell the arbitrator if that is wrong."
  ru: "Мы предположили, что итоги недели {week} уже вошли в отчёт банды «{who:@gang}»; если это не так, сообщите мастеру."
assumed-only:
  en: "We assumed that the figures of {who:@gang} included the upkeep of week {week}, but not yet any later one; tell the arbitrator if that is wrong."
  ru: "Мы предположили, что итоги недели {week} вошли в отчёт банды «{who:@gang}», а более поздние — ещё нет; если это не так, сообщите мастеру."
assumed-unentered:
  en: "We assumed that the figures of {who:@gang} did not yet include the upkeep of week {week}; tell the arbitrator if that is wrong."
  ru: "Мы предположили, что итоги недели {week} ещё не вошли в отчёт банды «{who:@gang}»; если это не так, сообщите мастеру."
assumed-stated:
  en: "{who:@gang} has now said which upkeep is entered."
  ru: "Банда «{who:@gang}» уточнила, какие итоги внесены."
tally:
  en: "{gang:@gang} {n}"
  ru: "{gang:@gang} — {n}"
story:
  en: "{gang:@gang}: “{text}”"
  ru: "{gang:@gang}: «{text}»"
casualty-hurt:
  en: "{fighter} ({who:@gang}) is out of action."
  ru: "{fighter} ({who:@gang}) вне строя."
casualty-leader:
  en: "{fighter}, the leader of {who:@gang}, is dead."
  ru: Погиб лидер {fighter} ({who:@gang}).
casualty-champion:
  en: "{fighter}, a champion of {who:@gang}, is dead."
  ru: Погиб чемпион {fighter} ({who:@gang}).
left-land:
  en: "Now neutral: {stakes:@stake}."
  ru: "{stakes:Ничейной стала территория|Ничейными стали|Ничейными стали}: {stakes:@stake}."
casualty-dead:
  en: "{fighter} ({who:@gang}) is dead."
  ru: "{fighter} ({who:@gang}) погибает."
