program:
  en: Run a campaign of Mandate of Heaven, the forum hex strategy game.
  ru: Вести кампанию «Мандат Небес», форумную стратегию на гексах.
resolve-turn:
  en: Resolve the open turn, and write its report.
  ru: Обсчитать открытый ход и записать отчёт.
resolve-turn-turn:
  en: Refuse unless this is the open turn.
  ru: Отказаться, если открыт другой ход.
resolve-turn-allow-missing:
  en: An empire that sent no orders passes.
  ru: Империя без приказов пропускает ход.
resolve-turn-skip-invalid:
  en: Drop wrong orders; the report lists them.
  ru: Пропустить ошибочные приказы; они будут названы в отчёте.
resolve-turn-autopilot:
  en: A bot plays for this absent empire. May be repeated.
  ru: За эту империю сходит бот. Можно повторять.
check:
  en: Find every problem in the campaign and the open turn's orders. It rolls no dice.
  ru: Найти все ошибки в кампании и в приказах открытого хода. Кубики не бросаются.
check-empire:
  en: Read only this empire's orders, and show what they do.
  ru: Прочитать приказы только этой империи и показать, что они дадут.
status:
  en: 'Show the open turn: each empire''s pool, and who has yet to send orders.'
  ru: 'Показать открытый ход: очки каждой империи и кто ещё не прислал приказы.'
status-empire:
  en: Show this one in full.
  ru: Показать эту империю подробно.
score:
  en: Count the victory points, as if the Epoch ended now.
  ru: Подсчитать победные очки, как если бы Эпоха закончилась сейчас.
score-turn:
  en: As it was after this turn.
  ru: По итогам этого хода.
rules:
  en: Look up any price, effect or rule as this campaign now has it.
  ru: Найти цену, эффект или правило, какими они стали в этой кампании.
rules-words:
  en: A name, a section such as `tree`, or any words.
  ru: Название, раздел (например, «дерево») или любые слова.
rules-empire:
  en: Give this one's prices.
  ru: Показать цены для этой империи.
rules-gm:
  en: Show hidden effects and events too. Not for players.
  ru: Показать и скрытые эффекты и события. Не для игроков.
why:
  en: Explain a result from the journal, with the rules behind it.
  ru: Объяснить результат по журналу, со ссылками на правила.
why-words:
  en: EMPIRE [income|orders], hex HEX, tech ID, city NAME or squad NAME.
  ru: ИМПЕРИЯ [доход|приказы], гекс ГЕКС, технология КОД, город ИМЯ или отряд ИМЯ.
why-turn:
  en: Look at this turn alone.
  ru: Смотреть только этот ход.
new:
  en: Start a campaign on a generated map.
  ru: Начать кампанию на сгенерированной карте.
new-name:
  en: 'Default: the folder''s name.'
  ru: По умолчанию имя папки.
players:
  en: How many start sites.
  ru: Сколько нужно стартовых мест.
map-size:
  en: 'In hexes. Default: to suit the players.'
  ru: В гексах. По умолчанию по числу игроков.
layout:
  en: Which way the hexes point.
  ru: Как повёрнуты гексы.
new-seed:
  en: For the map and open dice.
  ru: Зерно карты и открытых бросков.
odds:
  en: Give the exact chances of a fight.
  ru: Посчитать точные шансы в бою.
odds-attacker:
  en: 2/1, equipment as melee-1+light-1, or a design as aurelia/spears.
  ru: 2/1, снаряжение (melee-1+light-1) или тип отряда (aurelia/spears).
odds-defenders:
  en: 'In the order in which they engage. None, or dark: the dark.'
  ru: 'В порядке вступления в бой. Никого или `тьма`: бой с тьмой.'
odds-city:
  en: They defend a city of this size.
  ru: Они защищают город такого размера.
odds-fatigue:
  en: Fights that the attacker has survived.
  ru: Сколько боёв атакующий уже пережил.
odds-tech:
  en: The attacker's technology.
  ru: Технология атакующего.
odds-miracle:
  en: 'The attacker''s miracle. Some take more: divine-might=4/2, predestination=attack:18, egoism=2.'
  ru: 'Чудо атакующего. Некоторым нужно значение: divine-might=4/2, predestination=attack:18, egoism=2.'
odds-defender-fatigue:
  en: As --fatigue.
  ru: Как --fatigue.
odds-defender-tech:
  en: As --tech.
  ru: Как --tech.
odds-defender-miracle:
  en: As --miracle.
  ru: Как --miracle.
simulate:
  en: Let bots play on from here, in memory, and sum up the games.
  ru: Дать ботам доиграть отсюда, ничего не записывая, и подвести итоги партий.
simulate-turns:
  en: 'Default: to the end of the Epoch, 25 at most.'
  ru: По умолчанию до конца Эпохи, но не больше 25.
simulate-games:
  en: How many.
  ru: Сколько.
simulate-rules:
  en: Play again with these rules on top, and compare.
  ru: Сыграть ещё раз с этими правилами поверх своих и сравнить.
simulate-seed:
  en: Another seed gives other games.
  ru: С другим зерном партии будут другими.
simulate-jobs:
  en: 'Games at once. Default: one a core.'
  ru: Сколько партий идёт одновременно. По умолчанию по одной на ядро.
report-number:
  en: 'Default: the last turn resolved.'
  ru: По умолчанию последний обсчитанный ход.
one-side:
  en: Only this empire.
  ru: Только эта империя.
redo-number:
  en: The closed turn that you have corrected.
  ru: Закрытый ход, который вы исправили.
empire:
  en: Add, hand over and retire empires.
  ru: Добавить империю, передать её другому игроку или вывести из игры.
empire-add:
  en: 'Add an empire: its capital, land, god and starting doctrine. Lists take commas.'
  ru: 'Добавить империю: столицу, земли, бога и начальную доктрину. Списки пишутся через запятую.'
empire-add-empire:
  en: Its id, or a name to make one from.
  ru: Её id или название, из которого он получится.
empire-add-open:
  en: The god's two open miracles.
  ru: Два открытых чуда бога.
empire-add-closed:
  en: The god's closed miracle.
  ru: Закрытое чудо бога.
empire-add-name:
  en: The name in reports.
  ru: Название в отчётах.
empire-add-name-ru:
  en: The name in Russian reports.
  ru: Название в русских отчётах.
player:
  en: Who plays it.
  ru: Кто за неё играет.
alias:
  en: Another name that they post under.
  ru: Другое имя, под которым пишет игрок.
empire-add-at:
  en: 'Default: the map''s next free start.'
  ru: По умолчанию следующее свободное стартовое место.
empire-add-capital:
  en: The first city's name.
  ru: Название первого города.
empire-add-god:
  en: The god's name.
  ru: Имя бога.
empire-add-domain:
  en: 'Default: those of the miracles.'
  ru: По умолчанию домены выбранных чудес.
empire-add-doctrine:
  en: The starting doctrine.
  ru: Начальная доктрина.
empire-add-tag:
  en: Its mark in map.yaml.
  ru: Её метка в map.yaml.
empire-add-head-start:
  en: A late joiner starts level with the last.
  ru: Опоздавший начинает вровень с последним.
empire-retire:
  en: Take out an empire whose player has left. Its god's miracles can still be cast.
  ru: Вывести из игры империю, чей игрок ушёл. Чудеса её бога остаются доступны.
empire-name:
  en: Its id or name.
  ru: Её id или название.
empire-retire-free-land:
  en: Remove its cities, and make its land neutral.
  ru: Убрать её города, а земли сделать ничейными.
empire-retire-reason:
  en: A note for the next report.
  ru: Пояснение для следующего отчёта.
orders:
  en: Hand out order templates, and take orders in.
  ru: Раздать памятки для приказов и принять приказы.
orders-template:
  en: Write each empire a sheet to fill in, with its pool, prices and examples.
  ru: Записать каждой империи памятку с её Силами, ценами и примерами.
orders-template-empire:
  en: Only for this one.
  ru: Только для этой империи.
orders-template-out:
  en: 'Default: templates/NNN in the campaign. `-` prints.'
  ru: По умолчанию папка templates/NNN в кампании. `-` печатает на экран.
orders-template-suggest:
  en: Fill in a bot's orders.
  ru: Вписать приказы бота.
force:
  en: Replace a file that is already there.
  ru: Заменить уже существующий файл.
orders-import:
  en: Read the players' orders from a post or a thread, file them, and print each a receipt.
  ru: Прочитать приказы из сообщения или темы, записать их и выдать игрокам квитанции.
orders-import-empire:
  en: Take only this one's, and any unsigned post.
  ru: Взять только её приказы и сообщения без подписи.
orders-import-pictures:
  en: Draw each receipt's orders on the map, as ID.png.
  ru: Нарисовать приказы из каждой квитанции на карте, в файл ID.png.
orders-import-keep-invalid:
  en: File orders that have errors or questions.
  ru: Записать приказы, даже если есть ошибки или вопросы.
map:
  en: Show, draw, generate or import the map.
  ru: Показать, нарисовать, сгенерировать или импортировать карту.
map-show:
  en: Show the map in the terminal, whole or around a hex.
  ru: Показать карту в терминале, целиком или вокруг гекса.
map-show-hex:
  en: As --around.
  ru: Как --around.
around:
  en: Only the part around this hex or city.
  ru: Только окрестности этого гекса или города.
radius:
  en: How far --around reaches.
  ru: Радиус для --around.
after-turn:
  en: 'As this turn left it. Default: as it is.'
  ru: По итогам этого хода. По умолчанию как сейчас.
map-render:
  en: Draw the map as a picture.
  ru: Нарисовать карту.
map-render-out:
  en: Ends with .png or .svg.
  ru: Имя на .png или .svg.
map-render-all-turns:
  en: One numbered file for each resolved turn.
  ru: По файлу на каждый обсчитанный ход.
map-render-changes:
  en: Mark that turn's gains and battles.
  ru: Отметить приобретения и бои этого хода.
map-render-reach:
  en: Outline where its squads can act.
  ru: Обвести, где могут действовать отряды этой империи.
map-generate:
  en: Replace the map with a new random one, before any empire has joined.
  ru: Заменить карту новой случайной, пока нет ни одной империи.
map-generate-seed:
  en: The same seed gives the same map.
  ru: С тем же зерном карта будет той же.
map-import:
  en: Take the terrain, glow or deposits from another tool's file.
  ru: Взять местность, Свечение или залежи из файла другой программы.
map-import-file:
  en: From Text Mapper, Worldographer, Tiled or CSV.
  ru: Файл из Text Mapper, Worldographer, Tiled или CSV.
map-import-layer:
  en: What the file's cells hold.
  ru: Что записано в клетках файла.
map-import-layout:
  en: 'Default: as the file says, else as it is.'
  ru: По умолчанию как указано в файле, иначе как сейчас.
map-import-water:
  en: Another word that means water.
  ru: Ещё одно слово, означающее воду.
orders-import-files:
  en: "Posts, saved pages, a chat's exports or their folder; `-` is standard input."
  ru: "Сообщения, сохранённые страницы, выгрузки чата или папка с ними; `-` — стандартный ввод."
check-gm:
  en: "Quote the errors in secret.yaml. Show this to no player."
  ru: "Цитировать ошибки в secret.yaml. Не показывайте это игрокам."
empire-hand-over:
  en: "Give an empire to another player. One that has retired plays again."
  ru: "Передать империю другому игроку. Выбывшая империя возвращается в игру."
new-pack:
  en: Add model-written technologies and events.
  ru: Добавить готовые технологии и события, которые сочинила языковая модель.
new-set:
  en: "A setting. --dry-run explains them all."
  ru: "Настройка. Все они описаны в выводе с --dry-run."
rule-on:
  en: "Answer players, make rulings, and set the deadline and event."
  ru: "Ответить игрокам, вынести решение, назначить срок и событие."
next:
  en: "For the turn after the open one."
  ru: "Для хода, следующего за открытым."
change:
  en: "Negative to take."
  ru: "Отрицательное число отнимает."
rule-on-answer:
  en: "Answer a special order, or anything else that a player wrote in free words."
  ru: "Ответить на особый приказ или на другой свободный текст игрока."
rule-on-answer-text:
  en: "Your reply. For a condition, `yes` or `no`; for a squad, `patrol` or `attack: H5, H6`."
  ru: "Ваш ответ. Для условия — `да` или `нет`, для отряда — `патруль` или `атака: H5, H6`."
rule-on-answer-about:
  en: "Words from the order, if several wait."
  ru: "Слова из приказа, если ответа ждут несколько."
rule-on-news:
  en: "Add news to open the turn's report."
  ru: "Добавить новость в начало отчёта о ходе."
rule-on-news-text:
  en: "It follows any earlier news."
  ru: "Новость встанет после уже записанных."
rule-on-give:
  en: "Give, take or move points, Faith, victory points or land."
  ru: "Дать, отнять или передать очки Сил, Веру, победные очки или землю."
rule-on-give-to:
  en: "An empire, or `nobody`."
  ru: "Империя или `никому`."
rule-on-give-reason:
  en: "Why. The report shows it."
  ru: "Причина. Она попадёт в отчёт."
rule-on-give-points:
  en: "For this turn, as `2F 1T`; `-2F` takes."
  ru: "На этот ход, например `2F 1T`; `-2F` отнимает."
rule-on-give-land:
  en: "Hexes, parted by commas."
  ru: "Гексы через запятую."
rule-on-give-source:
  en: "The empire that loses them."
  ru: "Империя, у которой это забирают."
rule-on-deadline:
  en: "Set when orders are due."
  ru: "Назначить срок подачи приказов."
rule-on-deadline-when:
  en: "A date, a time and a zone."
  ru: "Дата, время и часовой пояс."
rule-on-event:
  en: "Pick the turn's event from those in stock, or add a new one with its options."
  ru: "Выбрать событие хода из запаса или добавить новое с вариантами."
rule-on-event-name:
  en: "Without it, the events in stock are listed."
  ru: "Без названия выводится список событий в запасе."
rule-on-event-option:
  en: "An option of a new event, as `Feast = 3J, faith -1, growth 1 for 2 turns`."
  ru: "Вариант нового события, например `Пир = 3J, вера -1, рост 1 на 2 хода`."
rule-on-event-text:
  en: "What happens in it."
  ru: "Что происходит."
rule-on-event-default:
  en: "The option of those who name none."
  ru: "Вариант для тех, кто ничего не выбрал."
rule-on-event-kind:
  en: "Each chooses, or all vote. Default: what is due."
  ru: "Каждый выбирает сам или все голосуют. По умолчанию — как положено на этот ход."
rule-on-cancel:
  en: "Take back some of the turn's decisions."
  ru: "Отменить решения этого хода."
rule-on-cancel-numbers:
  en: "Without them, the decisions are listed by number."
  ru: "Без номеров выводится нумерованный список решений."
rule-on-pack:
  en: Fill the blank technologies and the coming events with model-written ones.
  ru: Вписать вместо пустых технологий и будущих событий готовые, которые сочинила языковая модель.
rule-on-setting:
  en: "Change a setting, from the open turn on."
  ru: "Изменить настройку, начиная с открытого хода."
rule-on-setting-texts:
  en: "Without them, the settings are explained."
  ru: "Без них выводится описание настроек."
