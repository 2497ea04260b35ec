ruling:
  en: "Reason: {reason}"
  ru: "Причина: {reason}"
ruling-points:
  en: "{who:@empire} gets {value} in this turn's pool."
  ru: "{who:@empire}: Силы этого хода меняются на {value}."
ruling-victory_points:
  en: "{who:@empire}: {value:+} victory points."
  ru: "{who:@empire}: {value:+} ПО."
ruling-faith:
  en: "{who:@empire}: {value:+} Faith."
  ru: "{who:@empire}: Вера {value:+}."
ruling-owner:
  en: "{who:@empire} gets {hexes}."
  ru: "{who:@empire}: новые земли — {hexes}."
ruling-nobody:
  en: "Made neutral: {hexes}."
  ru: "Стали нейтральными: {hexes}."
ruling-glow:
  en: The glow of {hexes} is set to {value}.
  ru: "Свечение на {hexes} теперь {value}."
ruling-size:
  en: "The size of {city:@city} is set to {value}."
  ru: "Размер города {city:@city} теперь {value}."
ruling-roll:
  en: "The GM set {roll} to {value}."
  ru: "По решению мастера {roll} даёт {value}."
answered:
  en: "{who:@empire} wrote \"{text}\". The GM reads it as: {answer}."
  ru: "{who:@empire}: «{text}». Мастер понимает это так: {answer}."
passed:
  en: "No orders came: standing choices are kept, and each project gets 1 point."
  ru: "Приказов нет: прежние выборы сохранены, в каждый проект вложено по одному очку."
stand-in:
  en: A bot gave this turn's orders.
  ru: "Приказы на этот ход отдал бот."
skipped:
  en: "An order was dropped: {why}."
  ru: Приказ не выполнен — {why}.
skipped-key:
  en: "{key:.choice} was dropped as wrong: {why}."
  ru: "{key:.choice} не засчитан: {why}."
moved:
  en: "{city:@city} moved from {was} to {at}."
  ru: "Город {city:@city} переместился с {was} на {at}."
not-moved:
  en: "{city:@city} did not move to {at}: {why}."
  ru: "Город {city:@city} не переместился на {at}: {why}."
copied:
  en: "In {city:@city}, Equilibrium stands for {item:@item}."
  ru: "В городе {city:@city} Равновесие считается доктриной «{item:@item}»."
grew:
  en: "{city:@city} grew from {was} to {size}."
  ru: "Город {city:@city} вырос: размер {was} → {size}."
grew-attacked:
  en: Last turn's attack slowed it.
  ru: Рост замедлен прошлой атакой.
stunted:
  en: "{city:@city} cannot grow beside a rival city."
  ru: "Город {city:@city} не растёт: вплотную стоит другой город."
will:
  en: "{giver:@city} passed {points} growth to {city:@city}, now size {size}."
  ru: "Город {giver:@city} передал {points} {points:очко|очка|очков} роста городу {city:@city}, и тот вырос до размера {size}."
choice-failed:
  en: "{choice:.choice} had no effect: {why}."
  ru: "{choice:.choice} не действует: {why}."
earned:
  en: "{source}: {amount}"
  ru: "{source}: {amount}"
exhausted:
  en: "{city:@city} yields only through its doctrines, after Bloom and Decay."
  ru: "После Расцвета и упадка город {city:@city} даёт только доход от доктрин."
no-dispersion:
  en: "The Dispersion of {city:@city} gets nothing from {at}: {why}."
  ru: "Рассеяние города {city:@city} ничего не получает с {at}: {why}."
converted:
  en: "{city:@city} turned {given} into {gained} ({power:@item})."
  ru: "Город {city:@city} обратил {given} в {gained} ({power:@item})."
income:
  en: "Pool: {pool}."
  ru: "Силы на ход: {pool}."
credit:
  en: "{source}: up to {amount} free"
  ru: "{source}: {amount} бесплатно"
default-any:
  en: "The \"any\" points were not shared out, so they became {value}."
  ru: «Любые» очки не распределены и стали {value}.
default-any-kept:
  en: "The \"any\" points went as before: {value}."
  ru: "«Любые» очки распределены как раньше: {value}."
default-no-choice:
  en: No option of the event was chosen, so none applies.
  ru: Вариант события не выбран, эффекта нет.
cast:
  en: "{order} for {paid}J."
  ru: "{order} за {paid}J."
countered:
  en: "{order}: cancelled by the Antithesis of {by:@empire}; the {paid}J is spent."
  ru: "{order} отменено Антитезой ({by:@empire}); уплаченные {paid}J пропали."
refund-caught:
  en: "It cancelled a miracle."
  ru: "Антитеза отменила чудо."
refund-passed:
  en: "The miracle cost more, and passed."
  ru: "Чудо оказалось дороже и сработало."
refund-unused:
  en: "No miracle of that god followed."
  ru: "Чудес этого бога больше не было."
warded:
  en: "The Edict of {by:@empire} keeps {item:@item} from {hexes}."
  ru: "Эдикт ({by:@empire}) не пускает чудо «{item:@item}» на {hexes}."
glow-held:
  en: "{item:@item} leaves the glow as it is on {hexes}: neighbours may differ by no more than 1."
  ru: "Чудо «{item:@item}» не меняет Свечение на {hexes}: соседние гексы не могут различаться больше чем на 1."
glow-spell:
  en: "{item:@item}: glow {value:+} on {hexes}."
  ru: "{item:@item}: Свечение {value:+} на {hexes}."
granted:
  en: "{item:@item} gives {amount}."
  ru: "«{item:@item}»: получено {amount}."
redundant:
  en: "{item:@item} was already on that target, and adds nothing."
  ru: "«{item:@item}» уже действует на эту цель и ничего не добавляет."
no-squad:
  en: "{item:@item} found no squad: {squad}."
  ru: "«{item:@item}»: цель не найдена — {squad}."
untriggered:
  en: "The moment for {item:@item} never came."
  ru: "Условие чуда «{item:@item}» не выполнилось."
fired:
  en: "{item:@item} took effect on {at}."
  ru: "Чудо «{item:@item}» сработало на {at}."
fired-squads:
  en: "It covers {squads}."
  ru: "Оно действует на {squads:отряд|отряды|отряды} {squads}."
ended:
  en: "{item:@item} ended on {at}, by its condition."
  ru: "На {at} выполнилось условие, и чудо «{item:@item}» перестало действовать."
fate:
  en: "{item:@item} set {roll} to {value}."
  ru: "{item:@item}: {roll} даёт {value}."
overruled:
  en: "{by:@empire} had set {roll} first, by initiative."
  ru: "Империя «{by:@empire}» выиграла инициативу и назначила {roll} раньше."
substituted:
  en: "{item:@item}: {victim} died in place of {squad}."
  ru: "{item:@item}: вместо отряда {squad} погиб отряд {victim}."
burned:
  en: "{item:@item} burned {city:@city} from size {was} to {size}."
  ru: "{item:@item} в городе {city:@city}: размер {was} → {size}."
suffered-burned:
  en: "{item:@item}, cast by {who:@empire}, burned {city:@city} from size {was} to {size}."
  ru: "{item:@item} империи «{who:@empire}» в городе {city:@city}: размер {was} → {size}."
strike:
  en: "{item:@item} strikes {squad}: {blow}."
  ru: "{item:@item} бьёт по отряду {squad}: {blow}."
design:
  en: "A new design, {design:@design}."
  ru: "Новый тип отряда: «{design:@design}»."
design-items:
  en: "Equipment: {items:@item}."
  ru: "Снаряжение: {items:@item}."
design-text:
  en: "{text}"
  ru: "{text}"
bought:
  en: "{order} for {paid}."
  ru: "{order} за {paid}."
bought-replaced:
  en: "It replaces {replaced:@item}."
  ru: "Вместо прежнего: {replaced:@item}."
bought-chosen:
  en: The Forces were chosen by default.
  ru: Силы выбраны по умолчанию.
invested:
  en: "{order}: {paid} invested, {left} to go."
  ru: "{order}: вложено {paid}, осталось {left}."
invested-short:
  en: The pool fell {short} short.
  ru: Не хватило {short}.
invested-chosen:
  en: The Forces were chosen by default.
  ru: Силы выбраны по умолчанию.
failed:
  en: "{order}: failed; {why}."
  ru: "{order} — не выполнено: {why}."
failed-paid:
  en: "The {paid} paid for it is lost."
  ru: "Уплаченные {paid} пропали."
ring:
  en: New cities claimed {hexes}.
  ru: Новые города присоединили {hexes}.
ring-lost:
  en: "A rival's new city kept these from the empire: {hexes}."
  ru: "Из-за нового города соперника не присоединены: {hexes}."
mustered:
  en: "{squad}: {design}, {figures}, reach {reach}, budget {budget}; {task}."
  ru: "Отряд {squad}: {design} {figures}, радиус поддержки {reach}, запас действий {budget}; {task}."
no-plan:
  en: "{squad} found nothing to do near {at}."
  ru: "Отряд {squad} не нашёл целей возле {at}."
claimed:
  en: "{squad} claimed {at}."
  ru: "Отряд {squad} занял {at}."
claimed-free:
  en: A deposit nearby costs nothing.
  ru: Соседнее месторождение достаётся даром.
cut-short:
  en: "{squad} did not live to reach {hexes}."
  ru: "Отряд {squad} не дошёл до {hexes}."
no-prey:
  en: "{squad} did not meet {prey}."
  ru: "Отряд {squad} не встретил цель охоты: {prey}."
killed:
  en: "{squad} was killed on {at}."
  ru: Отряд {squad} разбит на {at}.
repelled:
  en: "The defenders of {victim:@empire} stopped {squad} at {at}."
  ru: "Защитники империи «{victim:@empire}» остановили отряд {squad} на {at}."
stormed:
  en: "{squad} stormed {city:@city}: size {size}."
  ru: "Отряд {squad} штурмовал город {city:@city}: размер {size}."
captured:
  en: "{squad} captured {at} from {victim:@empire}."
  ru: Отряд {squad} захватил вражеский гекс {at} ({victim:@empire}).
captured-item:
  en: "The {item:@item} there is destroyed."
  ru: "Постройка «{item:@item}» разрушена."
pillaged:
  en: "{squad} pillaged the {item:@item} of {victim:@empire} on {at}."
  ru: Отряд {squad} разграбил вражескую пристройку «{item:@item}» на {at} ({victim:@empire}).
suffered-stormed:
  en: "{who:@empire} stormed {city:@city}: size {size}."
  ru: "Враг ({who:@empire}) штурмовал город {city:@city}: размер {size}."
suffered-captured:
  en: "{at} was lost to {who:@empire}."
  ru: Враг ({who:@empire}) захватил {at}.
suffered-captured-item:
  en: "The {item:@item} there is destroyed."
  ru: "Постройка «{item:@item}» разрушена."
suffered-pillaged:
  en: "{who:@empire} pillaged the {item:@item} on {at}."
  ru: Враг ({who:@empire}) разграбил пристройку «{item:@item}» на {at}.
brightened:
  en: "{squad} raised the glow of {at} to {glow}."
  ru: "Отряд {squad} поднял Свечение на {at} до {glow}."
brightened-hexes:
  en: It lifted {hexes} too.
  ru: "Вместе с ним {hexes:посветлел|посветлели|посветлели} {hexes}."
withered:
  en: "At glow {glow}, {city:@city} shrank to size {size}."
  ru: "При Свечении {glow} город {city:@city} уменьшился до размера {size}."
destroyed:
  en: "{city:@city} on {at} is destroyed."
  ru: "Город {city:@city} на {at} уничтожен."
capital:
  en: "{city:@city} is the new capital."
  ru: "Новая столица — {city:@city}."
key:
  en: "The key technology {item:@item} is adopted."
  ru: "Принята ключевая технология «{item:@item}»."
key-closed:
  en: "Closed to all: {closed:@item}."
  ru: "Для всех {closed:закрыта|закрыты|закрыты} {closed:@item}."
key-votes:
  en: "Finished by: {votes}."
  ru: "Завершили: {votes}."
learned:
  en: "{item:@item} is researched, and works from next turn."
  ru: "Изучена технология «{item:@item}»; она действует со следующего хода."
revealed:
  en: "{item:@item} is revealed."
  ru: "Раскрыта технология «{item:@item}»."
discounted:
  en: "{item:@item} is now widely held, and gets cheaper."
  ru: "Технология «{item:@item}» распространилась и начинает дешеветь."
lapsed-unfed:
  en: "{order}: the project got nothing, and its {paid} is lost."
  ru: "{order}: в этот ход в проект ничего не вложено, прежние {paid} сгорели."
lapsed-site:
  en: "{order}: the site is lost, and the project's {paid} with it."
  ru: "{order}: место потеряно, вложенные {paid} сгорели."
lapsed-closed:
  en: "{order}: a rival key won, and the project's {paid} is lost."
  ru: "{order}: принята другая ключевая технология, вложенные {paid} сгорели."
lapsed-held:
  en: "{order}: the key race gave it, so the project ({paid}) is closed."
  ru: "{order}: технология получена по итогам гонки, проект ({paid}) закрыт."
event-imperial:
  en: "Imperial event: {name}."
  ru: "Имперское событие «{name}»."
event-global:
  en: "Global event: {name}."
  ru: "Глобальное событие «{name}»."
next-event-imperial:
  en: "Turn {turn} has an imperial event: {name}."
  ru: "Имперское событие хода {turn}: «{name}»."
next-event-global:
  en: "Turn {turn} has a global event: {name}."
  ru: "Глобальное событие хода {turn}: «{name}»."
no-event-imperial:
  en: Turn {turn} is due an imperial event, and the GM has written none.
  ru: "На ход {turn} положено имперское событие, но мастер его не написал."
no-event-global:
  en: Turn {turn} is due a global event, and the GM has written none.
  ru: "На ход {turn} положено глобальное событие, но мастер его не написал."
voted:
  en: The vote chose {name}.
  ru: По итогам голосования принят вариант «{name}».
voted-votes:
  en: "Votes: {votes}."
  ru: "Голоса: {votes}."
chose:
  en: In the event, the empire took {name}.
  ru: В событии выбран вариант «{name}».
chose-default:
  en: That is the default.
  ru: Это вариант по умолчанию.
access:
  en: Access to the closed miracles is set anew, from next turn.
  ru: "Со следующего хода меняется доступ к закрытым чудесам."
access-empires:
  en: "It is open to {empires:@empire}."
  ru: "Он открыт для: {empires:@empire}."
declared:
  en: "{order}."
  ru: "{order}."
war:
  en: "{empire:@empire} declared war on {other:@empire}; it starts next turn."
  ru: "{empire:@empire} → {other:@empire}: объявлена война! Она начнётся со следующего хода."
peace:
  en: "{empire:@empire} and {other:@empire} made peace."
  ru: "{empire:@empire} и {other:@empire} заключили мир."
kept:
  en: "{squad} stays in the field for next turn."
  ru: Отряд {squad} не распущен и остаётся на следующий ход.
ledger:
  en: "Spent: {spent}."
  ru: "Потрачено: {spent}."
ledger-unspent:
  en: "Unspent and lost: {lost}."
  ru: "Не потрачено и сгорело: {lost}."
ledger-credits:
  en: "Free points left unused: {credits}."
  ru: "Пропали бесплатные очки: {credits}."
manual:
  en: "For the GM to apply ({source}; {holder}): {text}"
  ru: "Применяет мастер ({source}; {holder}): {text}"
unwritten:
  en: "The GM has yet to write the effect of: {items:@item}."
  ru: "Мастер ещё не написал эффекты технологий: {items:@item}."
epoch-clock:
  en: "{empires:@empire} now {empires:holds|hold} a key of every group. Epoch {epoch} ends with turn {last}."
  ru: "Ключевые технологии всех групп собрали: {empires:@empire}. Последним в Эпохе {epoch} будет ход {last}."
epoch:
  en: "Epoch {epoch} is over. Final points: {points}."
  ru: "Эпоха {epoch} завершена. Итоговые ПО: {points}."
replied:
  en: "The GM replies: {text}"
  ru: "Ответ мастера: {text}"
renamed:
  en: "{was} is now called {name}."
  ru: "Город {was} теперь называется {name}."
bought-stood_in:
  en: "Spare P stood in for {stood_in}."
  ru: "Недостающее ({stood_in}) покрыто остатком P."
captured-free:
  en: A deposit nearby costs nothing.
  ru: Соседнее месторождение достаётся даром.
ruling-effects:
  en: "{holder}: {value}"
  ru: "{holder}: {value}"
news:
  en: "{text}"
  ru: "{text}"
deed:
  en: "{source}. {effect}."
  ru: "{source}. {effect}."
deed-hexes:
  en: "Where: {hexes}."
  ru: "Где: {hexes}."
deed-area:
  en: "It touched {count} {count:hex|hexes}."
  ru: "Это затронуло {count} {count:гекс|гекса|гексов}."
relations-war:
  en: "{source}. A war begins: {empires:@empire}."
  ru: "{source}. Начинается война: {empires:@empire}."
relations-peace:
  en: "{source}. A war ends: {empires:@empire}."
  ru: "{source}. Окончена война: {empires:@empire}."
table:
  en: "{source}. The roll gave {total}: {effects}."
  ru: "{source}. Выпало {total}: {effects}."
upkeep:
  en: "The upkeep of {squad} took {paid}."
  ru: "На содержание отряда {squad} ушло {paid}."
unpaid:
  en: "{squad} disbanded, as its upkeep of {needs} was not left."
  ru: "Отряд {squad} распущен: на содержание не осталось {needs}."
saved:
  en: "{amount} is saved for next turn."
  ru: "На следующий ход отложено {amount}."
new-miracle:
  en: "From next turn the god has a new miracle, {item:@item}."
  ru: "Со следующего хода у бога новое чудо: «{item:@item}»."
new-miracle-open:
  en: It is open to all.
  ru: Оно открыто для всех.
epoch-opens:
  en: "Epoch {epoch} opens."
  ru: "Начинается Эпоха {epoch}."
no-deed:
  en: "{source}. This could be done nowhere: {effect}."
  ru: "{source}. Применить не к чему: {effect}."
reroll:
  en: "{source}: {roll} was repeated."
  ru: "{source}: {roll} сделан заново."
absorbed:
  en: "{source}: {squad} survived the hit."
  ru: "{source}: отряд {squad} выдержал попадание."
bought-free:
  en: "{order}."
  ru: "{order}."
move-failed-expand:
  en: "{squad} did not claim {at}: {why}."
  ru: "Отряд {squad} не занял {at}: {why}."
move-failed-attack:
  en: "{squad} did not attack {at}: {why}."
  ru: "Отряд {squad} не атаковал {at}: {why}."
move-failed-brighten:
  en: "{squad} did not brighten {at}: {why}."
  ru: "Отряд {squad} не осветил {at}: {why}."
move-failed-hunt:
  en: "{squad} did not hunt: {why}."
  ru: "Отряд {squad} не вышел на охоту: {why}."
fight-won:
  en: "{at}: {one} beat {other}."
  ru: "Бой на {at}: отряд {one} победил отряд {other}."
fight-lost:
  en: "{at}: {one} lost to {other}."
  ru: "Бой на {at}: отряд {one} проиграл отряду {other}."
fight-both:
  en: "{at}: {one} and {other} hit each other."
  ru: "Бой на {at}: отряды {one} и {other} поразили друг друга."
dark-won:
  en: "{one} beat the dark at {at}."
  ru: "Отряд {one} одолел тьму на {at}."
dark-lost:
  en: "{one} lost to the dark at {at}."
  ru: "Отряд {one} проиграл тьме на {at}."
dark-both:
  en: "{one} and the dark hit each other at {at}."
  ru: "Отряд {one} и тьма поразили друг друга на {at}."
learned-several:
  en: "Researched, and working from next turn: {item:@item}."
  ru: "Изучены и действуют со следующего хода: {item:@item}."
answer-imperial:
  en: "Write \"Event:\" and one of these."
  ru: "Напишите в приказах «Событие:» и свой вариант."
answer-global:
  en: "Write \"Vote:\" and one of these."
  ru: "Напишите в приказах «Голосование:» и свой вариант."
refund-points:
  en: "{points}J returns next turn."
  ru: "На следующий ход вернётся {points}J."
aimed:
  en: "The event's target: {aims}."
  ru: "Цель события: {aims}."
expired:
  en: "Its time is up: {item:@item} is gone from {at}."
  ru: "Срок вышел: «{item:@item}» на {at} больше нет."
pact:
  en: "{empire:@empire} and {other:@empire} made a pact: {item:@item}."
  ru: "{empire:@empire} и {other:@empire} заключили договор «{item:@item}»."
pact-paid:
  en: "{item:@item} with {other:@empire} cost {paid}."
  ru: "За договор «{item:@item}» с империей «{other:@empire}» уплачено {paid}."
pact-ended-left:
  en: "{item:@item} between {empire:@empire} and {other:@empire} is ended."
  ru: "{empire:@empire} и {other:@empire} больше не связаны договором «{item:@item}»."
pact-ended-war:
  en: "War broke {item:@item} between {empire:@empire} and {other:@empire}."
  ru: "{empire:@empire} и {other:@empire} теперь воюют, и договор «{item:@item}» разорван."
pact-ended-time:
  en: "{item:@item} between {empire:@empire} and {other:@empire} ran out."
  ru: "{empire:@empire} и {other:@empire} больше не связаны договором «{item:@item}»: его срок истёк."
pact-ended-unmet:
  en: "{empire:@empire} and {other:@empire} could not make {item:@item}: its requirements are no longer met."
  ru: "{empire:@empire} и {other:@empire} не смогли заключить договор «{item:@item}»: его условия больше не выполнены."
miswritten:
  en: it could not be read
  ru: его не удалось прочитать
deed-by:
  en: "{by:@empire} did this."
  ru: "Это действие империи «{by:@empire}»."
