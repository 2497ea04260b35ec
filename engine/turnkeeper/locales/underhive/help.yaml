program:
  en: 'Run a club''s Necromunda campaign: challenges, battles, territories and upkeep.'
  ru: 'Вести клубную кампанию по Некромунде: вызовы, бои, территории и итоги недели.'
new:
  en: Start a campaign. --lang sets its language.
  ru: Начать кампанию. Её язык задаёт --lang.
title:
  en: The campaign's name.
  ru: Название кампании.
starts:
  en: 'The first day of week 1. Default: so that the week is now.'
  ru: Первый день недели 1. По умолчанию такой, чтобы открытая неделя шла сейчас.
first-week:
  en: The week to open.
  ru: Какую неделю открыть.
new-pack:
  en: Add 20 weekly events, written by a language model.
  ru: Добавить 20 событий недели, которые сочинила языковая модель.
seed:
  en: 'The seed of open dice. Default: a random one.'
  ru: Зерно открытых бросков. По умолчанию случайное.
import:
  en: Start from a YakTribe or Munda Manager export, in a new folder or an empty campaign.
  ru: 'Начать с выгрузки YakTribe или Munda Manager: в новой папке или в пустой кампании.'
import-file:
  en: A campaign's JSON export.
  ru: Выгрузка кампании в JSON.
inbox:
  en: File the entries in the club's chat. Exits with 1 while a question is left.
  ru: Прочитать чат клуба и записать вызовы и отчёты. Пока есть вопросы, код выхода — 1.
inbox-since:
  en: Read older messages too, from this day.
  ru: Прочитать и старые сообщения, начиная с этого дня.
inbox-yes:
  en: Ask nothing, even at a terminal.
  ru: Ничего не спрашивать, даже в терминале.
check:
  en: Find every problem in the state and in this week's entries.
  ru: Найти все ошибки в состоянии и в записях этой недели.
check-record:
  en: Write mid-week rolls into the entries that lack them.
  ru: Вписать броски этой недели в записи, где их ещё нет.
status:
  en: Show the standings with this week's entries applied, and what is still owed.
  ru: Показать положение банд с учётом записей этой недели и то, чего ещё ждут.
board:
  en: Show the queues, deadlines, claims, free slots, coming penalties and reports owed.
  ru: Показать очереди, сроки, заявки, свободные вызовы, грядущие штрафы и несданные отчёты.
one-side:
  en: Only this gang.
  ru: Только эта банда.
upkeep:
  en: 'Close the week: deadlines, idleness, income, recruits and the next event.'
  ru: 'Закрыть неделю: сроки, простой, доход, новобранцы и следующее событие.'
upkeep-week:
  en: The open week, so none is run twice.
  ru: Номер открытой недели, чтобы не закрыть лишнюю.
why:
  en: Explain what happened to a gang, a fighter, a territory or a challenge, with the rules.
  ru: Объяснить по правилам, что случилось с бандой, бойцом, территорией или вызовом.
why-subject:
  en: A gang, a fighter or a stake. A gang and a stake name one challenge.
  ru: Банда, боец или ставка. Банда вместе со ставкой означает вызов.
why-week:
  en: Only this week.
  ru: Только эта неделя.
rules:
  en: Look up a rule, a territory, an event or a table.
  ru: Найти правило, территорию, событие или таблицу.
rules-words:
  en: In either language; or 24, C8, R1.
  ru: 'На любом из двух языков или номер: 24, C8, R1.'
roster:
  en: Update a gang between battles, from its roster or from any of its figures.
  ru: 'Обновить банду между боями: по ростеру или по любым её числам.'
gang-name:
  en: The gang's id or name.
  ru: Id или название банды.
yaktribe-file:
  en: YakTribe JSON.
  ru: JSON из YakTribe.
roster-entered:
  en: The last week whose upkeep is in it; 0 for none.
  ru: Последняя неделя, итоги которой уже внесены; 0, если никакие.
figure:
  en: As on the roster.
  ru: Как в ростере.
fighter:
  en: Such as Rivet:champion:170. Repeat for each.
  ru: Например, Клёпка:чемпион:170. Повторите для каждого.
roster-recovery:
  en: Went into Recovery. Repeat for each.
  ru: Попал в Recovery. Повторите для каждого.
roster-recovered:
  en: Is back from Recovery. Repeat for each.
  ru: Вернулся из Recovery. Повторите для каждого.
roster-dead:
  en: Died. Repeat for each.
  ru: Погиб. Повторите для каждого.
roster-maimed:
  en: Lost M, WS, BS, S or T. Repeat for each.
  ru: Потерял M, WS, BS, S или T. Повторите для каждого.
roster-dismissed:
  en: Was dismissed. Repeat for each.
  ru: Уволен. Повторите для каждого.
date:
  en: 'When it happened, with a time if it matters. Default: after what is entered.'
  ru: Когда это было; если важно, со временем. По умолчанию после всего, что уже записано.
choose:
  en: 'Set a holder''s standing choice: a Collapsed Dome''s dice or a Gambling Den''s suit.'
  ru: 'Задать постоянный выбор владельца: кубики Обрушенного купола или масть Игорного притона.'
choose-territory:
  en: A Dome or a Den.
  ru: Купол или Притон.
choose-dice:
  en: For a Collapsed Dome.
  ru: Для Обрушенного купола.
choose-suit:
  en: For a Gambling Den.
  ru: Для Игорного притона.
challenge:
  en: Challenge for a territory or a captive, or claim neutral land.
  ru: Бросить вызов за территорию или пленного либо подать заявку на ничейную территорию.
stake:
  en: A territory, a captive or `unexplored`.
  ru: Территория, пленный или `неразведанная`.
challenge-against:
  en: Refuse unless this gang holds the stake.
  ru: Отказаться, если ставка принадлежит другой банде.
withdraw:
  en: Withdraw a gang's own challenge. Its slot returns next week.
  ru: Отозвать свой вызов. Его место освободится на следующей неделе.
entries:
  en: List the week's entries, and correct or remove one.
  ru: Показать записи недели, исправить или удалить запись.
entries-numbers:
  en: Entries, as the list numbers them.
  ru: Номера записей из списка.
entries-settings:
  en: Correct a key; in a battle's report, GANG.KEY. With no value, remove it.
  ru: Исправить поле; в отчёте о бое — БАНДА.ПОЛЕ. Без значения поле удаляется.
entries-remove:
  en: Remove these entries.
  ru: Удалить эти записи.
entries-bring:
  en: Move in a file that came after its week was closed.
  ru: Перенести в открытую неделю файл, который пришёл после закрытия своей.
entries-week:
  en: A closed week, to `redo` afterwards.
  ru: Закрытая неделя; потом пересчитайте её командой `redo`.
concede:
  en: The defending GANG gives up a challenged stake without a game.
  ru: Защищающаяся банда уступает ставку без боя.
concede-to:
  en: 'Default: the first challenger in the queue.'
  ru: По умолчанию первый в очереди.
battle:
  en: Report a battle, or one side of it. With nothing but the gangs, print a blank report.
  ru: Записать бой или отчёт одной стороны. Если названы только банды, печатает бланк.
battle-gangs:
  en: Who fought.
  ru: Кто сражался.
battle-winner:
  en: Or `draw`.
  ru: Или `ничья`.
battle-stake:
  en: A territory, a captive, `unexplored` or `none`.
  ru: Территория, пленный, `неразведанная` или `нет`.
battle-date:
  en: 'Default: that of their waiting report, else today.'
  ru: По умолчанию дата их незаконченного отчёта, иначе сегодня.
battle-game:
  en: Their Nth game that day.
  ru: Который это их бой за день.
battle-scenario:
  en: What was played.
  ru: Какой сценарий играли.
battle-roster:
  en: Its YakTribe JSON after the battle.
  ru: JSON банды из YakTribe после боя.
battle-figures:
  en: Or rating, wealth, credits, reputation.
  ru: Или рейтинг, богатство, кредиты, репутация.
battle-entered:
  en: The last week whose upkeep is in them.
  ru: Последняя неделя, итоги которой в них внесены.
battle-out-of-action:
  en: Enemies that it took out of action.
  ru: Сколько врагов она вывела из строя.
battle-killed:
  en: Enemies that it killed.
  ru: Сколько врагов она убила.
battle-story:
  en: Its player's few words, for the chronicle.
  ru: Пара слов её игрока о бое, для летописи.
battle-captured:
  en: An enemy that it captured.
  ru: Враг, которого она взяла в плен.
battle-recovery:
  en: Its fighter who went into Recovery.
  ru: Её боец, попавший в Recovery.
battle-recovered:
  en: Its fighter who is back from Recovery.
  ru: Её боец, вернувшийся из Recovery.
battle-dead:
  en: Its fighter who died.
  ru: Её погибший боец.
battle-accepted:
  en: Count it as said here, reports or not.
  ru: Засчитать бой как сказано здесь, даже без отчётов.
battle-blank:
  en: Print a report to fill in.
  ru: Напечатать бланк отчёта.
battle-filled:
  en: File a filled-in report.
  ru: Принять заполненный бланк.
prebattle:
  en: Say whether gangs may play and for what; draw the attacker, field, scenario and favours.
  ru: Сказать, можно ли бандам играть и за что; разыграть атакующего, поле, сценарий и милости дома.
gangs:
  en: Who fights.
  ru: Кто играет.
prebattle-stake:
  en: 'Default: their first challenge.'
  ru: По умолчанию их первый вызов.
nth-game:
  en: Which of their games this week.
  ru: Который это их бой на неделе.
prebattle-record:
  en: Write the rolls as an entry, for all to see.
  ru: Записать броски, чтобы их видели все.
underdog:
  en: Deal the weaker gang's bonus experience, and count its free bounty hunters. It is for the two gangs' last game this week, by the ratings before it, or else their first.
  ru: Раздать слабой банде бонусный опыт и посчитать её бесплатных охотников за головами. Берётся последний бой этих банд на неделе, с рейтингами до него, а если боя не было, то их первый.
underdog-gangs:
  en: Or give --gap.
  ru: Или укажите --gap.
underdog-gap:
  en: 'Default: by their ratings.'
  ru: По умолчанию по их рейтингам.
underdog-fighter:
  en: Took the field. Repeat for each.
  ru: Вышел на поле. Повторите для каждого.
underdog-fielded:
  en: Or just how many did.
  ru: Или просто сколько их вышло.
underdog-leader-absent:
  en: The leader is not among the --fielded.
  ru: Лидера среди --fielded нет.
underdog-unpainted:
  en: Loses its share. With --fielded, how many do.
  ru: 'Теряет свою долю. Вместе с --fielded: сколько таких.'
looters:
  en: Work out what the defender hands over after Looters.
  ru: Посчитать, что отдаёт защитник после сценария Looters.
looters-owed:
  en: The loot.
  ru: Добыча.
looters-credits:
  en: The defender's.
  ru: Кредиты защитника.
looters-gang:
  en: Or the defender, for its credits.
  ru: 'Или сам защитник: возьмутся его кредиты.'
looters-item:
  en: Its stash, such as 5,5,20.
  ru: Цены вещей в его схроне, например 5,5,20.
report-number:
  en: 'Default: the last week resolved.'
  ru: По умолчанию последняя закрытая неделя.
redo-number:
  en: The closed week that you have corrected.
  ru: Закрытая неделя, которую вы исправили.
gang:
  en: A gang joins, gets an alias, retires or disbands.
  ru: Банда вступает, получает прозвище, уходит на покой или распускается.
gang-join:
  en: Add a gang, from its roster or from typed figures.
  ru: 'Добавить банду: по ростеру или по введённым цифрам.'
gang-join-gang:
  en: 'A short id. Default: made from the name.'
  ru: Короткий id. По умолчанию получается из названия.
gang-join-player:
  en: Who runs it.
  ru: Кто за неё играет.
from-roster:
  en: 'Default: the roster''s.'
  ru: По умолчанию из ростера.
gang-join-name-ru:
  en: For Russian reports.
  ru: Для русских отчётов.
gang-join-heir-of:
  en: Whom it succeeds.
  ru: Чья она преемница.
gang-join-veteran:
  en: A fighter of the old gang. Repeat for each.
  ru: Боец прежней банды. Повторите для каждого.
gang-join-alias:
  en: What players also call it. Repeat for each.
  ru: Как ещё её зовут игроки. Повторите для каждого прозвища.
gang-alias:
  en: Give a gang other names to answer to, in commands and in the chat.
  ru: Дать банде прозвища, по которым её узнают в командах и в чате.
gang-alias-names:
  en: What players call it.
  ru: Как её зовут игроки.
gang-alias-remove:
  en: Take these names away.
  ru: Убрать эти прозвища.
gang-retire:
  en: Retire a gang with a triumph. Its land turns neutral.
  ru: Отправить банду на покой с триумфом. Её территории станут ничейными.
reason:
  en: Why. The report shows it.
  ru: Причина. Она попадёт в отчёт.
gang-disband:
  en: Disband a gang. Its land turns neutral.
  ru: Распустить банду. Её территории станут ничейными.
captive:
  en: Put a captive to work, or sell, ransom or free one.
  ru: Отправить пленного на работы, продать, отдать за выкуп или отпустить.
captive-work:
  en: Put a captive to work in the holder's Mine. That bars a sale for good.
  ru: Отправить пленного работать в Шахту владельца. Продать его после этого нельзя.
captive-name:
  en: The captive's name or id.
  ru: Имя или id пленного.
captive-work-mine:
  en: If there are several.
  ru: Если их несколько.
captive-sell:
  en: Sell a captive to the guilders. The money comes with this week's upkeep.
  ru: Продать пленного гильдейцам. Деньги придут с итогами недели.
captive-sell-confirm:
  en: Allow it though a rescue is live.
  ru: Разрешить, хотя вызов на спасение ещё в силе.
captive-sell-cost:
  en: If no roster gives it.
  ru: Если её нет ни в одном ростере.
captive-ransom:
  en: Let a captive go home for a price. The money moves with this week's upkeep.
  ru: Отпустить пленного за выкуп. Деньги перейдут с итогами этой недели.
captive-ransom-credits:
  en: What its gang pays.
  ru: Сколько платит его банда.
captive-free:
  en: Let a captive go home.
  ru: Отпустить пленного домой.
rule-on:
  en: Make a ruling as the arbitrator, with a reason.
  ru: Вынести решение арбитра, с причиной.
rule-on-extend:
  en: Put off the deadline of GANG's challenge.
  ru: Отложить срок вызова этой банды.
weeks:
  en: For how many weeks.
  ru: На сколько недель.
rule-on-cancel:
  en: Cancel GANG's challenge, with no loss to anyone.
  ru: Отменить вызов этой банды без потерь для кого-либо.
rule-on-waive:
  en: Do not count this week toward a gang's idleness.
  ru: Не считать эту неделю простоем для банды.
rule-on-pause:
  en: 'Start a holiday this week: no deadline or idleness runs. Each week still has its upkeep.'
  ru: 'Объявить каникулы с этой недели: сроки и простой не идут. Итоги всё равно подводят каждую неделю.'
rule-on-pause-no-income:
  en: Nor any recruits.
  ru: Без дохода и пополнения.
rule-on-move:
  en: Move a territory or a captive. A captive moved to `neutral` goes home.
  ru: Передать территорию или пленного. Если указать `никто`, пленный возвращается домой.
rule-on-move-to:
  en: A gang, or `neutral`.
  ru: Банда или `никто`.
rule-on-adjust:
  en: Add credits or reputation to a gang's upkeep this week, or take them.
  ru: Добавить банде кредиты или репутацию в итогах недели либо отнять их.
change:
  en: To add; negative to take.
  ru: Сколько добавить; со знаком минус — отнять.
rule-on-roll:
  en: Set one of this week's rolls.
  ru: Задать один из бросков этой недели.
rule-on-roll-label:
  en: As reports list them.
  ru: Метка, как в отчётах.
rule-on-roll-value:
  en: The faces, their total, or the lots.
  ru: Грани, их сумма или результат жребия.
rule-on-event:
  en: Set the week's event.
  ru: Задать событие недели.
rule-on-event-name:
  en: One of the rules', or any name.
  ru: Событие из правил или любое название.
rule-on-event-next:
  en: For next week, not this one.
  ru: На следующую неделю, а не на эту.
rule-on-strike:
  en: Drop a battle that has waited for a report since a closed week.
  ru: Снять бой, который ждёт отчёта с уже закрытой недели.
rule-on-revive:
  en: Take back a death that was reported by mistake.
  ru: Отменить гибель бойца, о которой сообщили по ошибке.
rule-on-revive-fighter:
  en: Who is not dead after all.
  ru: Кто всё-таки жив.
rule-on-end:
  en: Make this week the campaign's last. Its upkeep gives the final post.
  ru: Сделать эту неделю последней в кампании. Её итоги станут финальным постом.
table:
  en: Horrors, guards, stray blasts, injuries, Slopper and prayer.
  ru: Ужасы, стража, шальные взрывы, травмы, Slopper и молитва.
table-horrors:
  en: Say how often Horrors in the Dark triggers.
  ru: Сказать, как часто срабатывает Horrors in the Dark.
table-horrors-crews:
  en: Each gang's crew size.
  ru: Сколько бойцов у каждой банды.
table-horrors-scenario:
  en: It has the rule already.
  ru: Это правило в сценарии уже есть.
table-horrors-arbitrator:
  en: One is present.
  ru: Он уже на поле.
table-guards:
  en: Roll for the guilder guards.
  ru: Бросить на стражу гильдейцев.
table-guards-number:
  en: The round.
  ru: Раунд.
roll:
  en: What real dice showed, such as 4,6.
  ru: Что выпало на настоящих кубиках, например 4,6.
label:
  en: 'Use the campaign''s dice: one label, one result a week.'
  ru: 'Бросить кубиками кампании: одна метка даёт один результат за неделю.'
table-stray:
  en: Find where a stray blast stops.
  ru: Определить, где остановится шальной взрыв.
table-stray-number:
  en: Those in its way.
  ru: Те, кто у него на пути.
table-injury:
  en: Roll on the lasting injury table.
  ru: Бросить по таблице тяжёлых травм.
table-injury-number:
  en: How many times.
  ru: Сколько раз.
table-slopper:
  en: Roll for each fighter in Recovery, if a Slopper or the week's event feeds the gang. Those who recover are written down, as an entry.
  ru: Бросить за каждого бойца в Recovery, если банду кормит Slopper или событие недели. Кто поправился, попадёт в запись.
table-prayer:
  en: The leader prays after a battle. This is an entry, as its bonus waits for the next one.
  ru: 'Лидер молится после боя. Это запись: бонус действует в следующем бою.'
inbox-files:
  en: "Exports, saved pages or their folder, or `-` for a paste."
  ru: "Выгрузки чата, сохранённые страницы или папка с ними; `-`, чтобы вставить текст."
