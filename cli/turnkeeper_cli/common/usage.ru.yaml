# Regular expressions, for what the option parser says itself and for the commands' usage errors.
phrases:
  '^Usage:': 'Вызов:'
  '^Options:': 'Параметры:'
  '^Arguments:': 'Аргументы:'
  '^Commands:': 'Команды:'
  '^  Example:': '  Пример:'
  '\[OPTIONS\]': '[ПАРАМЕТРЫ]'
  'COMMAND \[ARGS\]': 'КОМАНДА [АРГУМЕНТЫ]'
  '\[default:': '[обычно:'
  'required\]': 'обязателен]'
  "^Try '(.*)' for help\\.": 'Справка: \1'
  '^Error: ': 'Ошибка: '
  'Missing command': 'не указана команда'
  'Missing argument': 'не указан аргумент'
  'Missing option': 'не указан параметр'
  'Choose from': 'Возможные значения'
  'No such command': 'нет команды'
  'No such option:': 'нет параметра'
  'Did you mean': 'Может быть,'
  'Possible options': 'похожие'
  'Got unexpected extra argument\(s\) (.*)': 'лишние аргументы \1. Название с пробелами берите в кавычки, а список пишите без пробелов.'
  'Option (\S+) requires an argument': 'параметру \1 нужно значение'
  'Option (\S+) does not take a value': 'параметр \1 пишется без значения'
  'Invalid value for': 'неверное значение'
  'Invalid value: ': ''
  ' is not a valid int[\w ]*': ' — не целое число'
  ' is not in the range': ' не подходит под условие'
  ' is not one of': ' — не одно из'
  'give up to 200 numbers from (\S+) to (\S+)': 'укажите до 200 чисел от \1 до \2'
  "give the gang's id, --name or --roster": 'укажите id банды, --name или --roster'
  '--from takes the whole report from the file': '--from берёт из файла весь отчёт целиком'
  'name the gangs that fought': 'назовите банды, которые сражались'
  'write GANG=VALUE, not': 'пишите БАНДА=ЗНАЧЕНИЕ, а не'
  'give rating, wealth, credits, reputation': 'укажите рейтинг, богатство, кредиты и репутацию'
  'it is given twice for': 'указано дважды для'
  'write KEY=VALUE': 'пишите ПОЛЕ=ЗНАЧЕНИЕ'
  'write ID=TEXT': 'пишите НОМЕР=ТЕКСТ'
  'give one of --set, --remove and --bring': 'укажите что-то одно: --set, --remove или --bring'
  "give the entry's number, as `underhive entries` lists it": 'укажите номер записи из списка `underhive entries`'
  'name two gangs, or give --gap': 'назовите две банды или укажите --gap'
  'give --fighter or --fielded, not both': 'укажите либо --fighter, либо --fielded'
  'a prayer is one die': 'на молитву бросают один кубик'
  'give --credits or --gang': 'укажите --credits или --gang'
  'the name must end with \.png or \.svg': 'имя должно кончаться на .png или .svg'
# Each text of the help, with its Russian under it.
texts:
  "Run a campaign of Mandate of Heaven, the forum hex strategy game.":
    "Вести кампанию «Мандат Небес», форумную стратегию на гексах."
  "Show the version.":
    "Показать версию."
  "Install completion for the current shell.":
    "Установить автодополнение для этой оболочки."
  "Show completion for the current shell, to copy it or customize the installation.":
    "Показать сценарий автодополнения для этой оболочки."
  "Show this message and exit.":
    "Показать эту справку."
  "Resolve the open turn, and write its report.":
    "Обсчитать открытый ход и записать отчёт."
  "Find every problem in the campaign and the open turn's orders. It rolls no dice.":
    "Найти все ошибки в кампании и в приказах открытого хода. Кубики не бросаются."
  "Show the open turn: each empire's pool, and who has yet to send orders.":
    "Показать открытый ход: очки каждой империи и кто ещё не прислал приказы."
  "Count the victory points, as if the Epoch ended now.":
    "Подсчитать победные очки, как если бы Эпоха закончилась сейчас."
  "Look up any price, effect or rule as this campaign now has it.":
    "Найти цену, эффект или правило, какими они стали в этой кампании."
  "Explain a result from the journal, with the rules behind it.":
    "Объяснить результат по журналу, со ссылками на правила."
  "Start a campaign on a generated map.":
    "Начать кампанию на сгенерированной карте."
  "Give the exact chances of a fight.":
    "Посчитать точные шансы в бою."
  "Let bots play on from here, in memory, and sum up the games.":
    "Дать ботам доиграть отсюда, ничего не записывая, и подвести итоги партий."
  "Write the digest, the report and all else to send, cut to fit a chat or forum.":
    "Подготовить сводку, отчёт и всё, что нужно разослать, под размер чата или форума."
  "Show any past report, for a terminal, a forum or a chat.":
    "Показать любой прошлый отчёт: для терминала, форума или чата."
  "Show trends over the campaign, or export them as CSV.":
    "Показать, как менялись показатели, или выгрузить их в CSV."
  "Write static web pages of the whole campaign.":
    "Собрать сайт кампании из статических страниц."
  "Take back the last resolution. Its inputs stay, and so do its dice.":
    "Отменить последний обсчёт. Приказы, записи и броски остаются прежними."
  "Resolve N and all since again, with the same dice. It prints what changed, to post.":
    "Пересчитать N и всё, что было позже, с теми же бросками. Печатает изменения для игроков."
  "Say in game terms what changed between two git revisions.":
    "Рассказать в терминах игры, что изменилось между двумя ревизиями git."
  "Replay what was resolved, and name any change that the rules do not explain.":
    "Повторить обсчёт и назвать изменения, которые не следуют из правил."
  "Export the JSON Schemas, so that editors complete and check the YAML offline.":
    "Выгрузить JSON-схемы, чтобы редактор подсказывал и проверял YAML без сети."
  "Add and retire empires.":
    "Добавить империю или вывести её из игры."
  "Hand out order templates, and take orders in.":
    "Раздать памятки для приказов и принять приказы."
  "Show, draw, generate or import the map.":
    "Показать, нарисовать, сгенерировать или импортировать карту."
  "Seal the dice, make a logged roll, or recheck them all.":
    "Запечатать броски, сделать бросок под запись или перепроверить все."
  "The campaign; it may also be the first argument. Default: the one around the working directory, else the only one under ./campaigns.":
    "Папка кампании; её можно дать и первым аргументом. По умолчанию та, в которой вы находитесь, или единственная в ./campaigns."
  "Refuse unless this is the open turn.":
    "Отказаться, если открыт другой ход."
  "An empire that sent no orders passes.":
    "Империя без приказов пропускает ход."
  "Drop wrong orders; the report lists them.":
    "Пропустить ошибочные приказы; они будут названы в отчёте."
  "A bot plays for this absent empire. May be repeated.":
    "За эту империю сходит бот. Можно повторять."
  "Show the result, but write nothing.":
    "Показать результат, ничего не записывая."
  "Commit the campaign's changed files, and no others.":
    "Сделать коммит изменённых файлов кампании, и только их."
  "Print JSON for programs.":
    "Вывести JSON для программ."
  "Default: the campaign's language.":
    "По умолчанию язык кампании."
  "Read only this empire's orders, and show what they do.":
    "Прочитать приказы только этой империи и показать, что они дадут."
  "Show this one in full.":
    "Показать эту империю подробно."
  "Where the text will be read.":
    "Где будут читать текст."
  "As it was after this turn.":
    "По итогам этого хода."
  "A name, a section such as `tree`, or any words.":
    "Название, раздел (например, «дерево») или любые слова."
  "Give this one's prices.":
    "Показать цены для этой империи."
  "EMPIRE [income|orders], hex HEX, tech ID, city NAME or squad NAME.":
    "ИМПЕРИЯ [income|orders], hex ГЕКС, tech ID, city ГОРОД или squad ОТРЯД."
  "Look at this turn alone.":
    "Смотреть только этот ход."
  "The campaign's folder.":
    "Папка кампании."
  "Default: the folder's name.":
    "По умолчанию имя папки."
  "How many start sites.":
    "Сколько нужно стартовых мест."
  "In hexes. Default: to suit the players.":
    "В гексах. По умолчанию по числу игроков."
  "Which way the hexes point.":
    "Как повёрнуты гексы."
  "For the map and open dice.":
    "Зерно карты и открытых бросков."
  "Keep the dice secret until each resolution. Default: ask, or leave them open.":
    "Держать броски в тайне до обсчёта. По умолчанию спросить или оставить открытыми."
  "2/1, equipment as melee-1+light-1, or a design as aurelia/spears.":
    "2/1, снаряжение (melee-1+light-1) или тип отряда (aurelia/spears)."
  "In the order in which they engage. None, or dark: the dark.":
    "В порядке вступления в бой. Никого или dark: бой с тьмой."
  "They defend a city of this size.":
    "Они защищают город такого размера."
  "Fights that the attacker has survived.":
    "Сколько боёв атакующий уже пережил."
  "The attacker's technology.":
    "Технология атакующего."
  "The attacker's miracle. Some take more: divine-might=4/2, predestination=attack:18, egoism=2.":
    "Чудо атакующего. Некоторым нужно значение: divine-might=4/2, predestination=attack:18, egoism=2."
  "As --fatigue.":
    "Как --fatigue."
  "As --tech.":
    "Как --tech."
  "As --miracle.":
    "Как --miracle."
  "Default: to the end of the Epoch, 25 at most.":
    "По умолчанию до конца Эпохи, но не больше 25."
  "How many.":
    "Сколько."
  "Play again with these rules on top, and compare.":
    "Сыграть ещё раз с этими правилами поверх своих и сравнить."
  "Another seed gives other games.":
    "С другим зерном партии будут другими."
  "Games at once. Default: one a core.":
    "Сколько партий идёт одновременно. По умолчанию по одной на ядро."
  "Default: the remembered place.":
    "По умолчанию запомненное место."
  "Default: post in the campaign.":
    "По умолчанию папка post в кампании."
  "The longest post. Default: the place's own.":
    "Наибольшая длина сообщения. По умолчанию обычная для этого места."
  "The site's address, for the digest.":
    "Адрес сайта для сводки."
  "Keep the place, limit and site for next time.":
    "Запомнить место, длину и адрес сайта."
  "Default: the last turn resolved.":
    "По умолчанию последний обсчитанный ход."
  "Only this empire.":
    "Только эта империя."
  "Write to this file, as UTF-8.":
    "Записать в этот файл, в UTF-8."
  "Only this measure.":
    "Только этот показатель."
  "csv has it all.":
    "В csv попадает всё."
  "The folder for the pages.":
    "Папка для страниц."
  "A copy of Pyodide, for the site to serve itself. Default: its public CDN.":
    "Копия Pyodide, которую сайт будет раздавать сам. По умолчанию он берётся с публичного CDN."
  "Restore edited files too, and keep copies of them.":
    "Восстановить и файлы с ручными правками, отложив их копии."
  "The closed turn that you have corrected.":
    "Закрытый ход, который вы исправили."
  "Leave out what has become illegal, and say so.":
    "Пропустить то, что стало недопустимым, и сообщить об этом."
  "The earlier one.":
    "Более ранняя ревизия."
  "Default: the working tree.":
    "По умолчанию файлы как они есть сейчас."
  "Check all since it. Default: the last resolution.":
    "Проверить всё после этой ревизии. По умолчанию последний обсчёт."
  "Make hand edits warnings.":
    "Считать ручные правки предупреждениями."
  "Print just this one.":
    "Напечатать только эту схему."
  "Default: .schemas in the campaign.":
    "По умолчанию папка .schemas в кампании."
  "Add an empire: its capital, land, god and starting doctrine. Lists take commas.":
    "Добавить империю: столицу, земли, бога и начальную доктрину. Списки пишутся через запятую."
  "Take out an empire whose player has left. Its god's miracles can still be cast.":
    "Вывести из игры империю, чей игрок ушёл. Чудеса её бога остаются доступны."
  "Its id, or a name to make one from.":
    "Её id или название, из которого он получится."
  "The god's two open miracles.":
    "Два открытых чуда бога."
  "The god's closed miracle.":
    "Закрытое чудо бога."
  "The name in reports.":
    "Название в отчётах."
  "The name in Russian reports.":
    "Название в русских отчётах."
  "Who plays it.":
    "Кто за неё играет."
  "Another name that they post under.":
    "Другое имя, под которым пишет игрок."
  "Default: the map's next free start.":
    "По умолчанию следующее свободное стартовое место."
  "The first city's name.":
    "Название первого города."
  "The god's name.":
    "Имя бога."
  "Default: those of the miracles.":
    "По умолчанию домены выбранных чудес."
  "The starting doctrine.":
    "Начальная доктрина."
  "Its mark in map.yaml.":
    "Её метка в map.yaml."
  "Its id or name.":
    "Её id или название."
  "Remove its cities, and make its land neutral.":
    "Убрать её города, а земли сделать ничейными."
  "A note for the next report.":
    "Пояснение для следующего отчёта."
  "Only for this one.":
    "Только для этой империи."
  "Default: templates/NNN in the campaign. `-` prints.":
    "По умолчанию папка templates/NNN в кампании. `-` печатает на экран."
  "Fill in a bot's orders.":
    "Вписать приказы бота."
  "Replace a file that is already there.":
    "Заменить уже существующий файл."
  "Show the map in the terminal, whole or around a hex.":
    "Показать карту в терминале, целиком или вокруг гекса."
  "Draw the map as a picture.":
    "Нарисовать карту."
  "Replace the map with a new random one, before any empire has joined.":
    "Заменить карту новой случайной, пока нет ни одной империи."
  "Take the terrain, glow or deposits from another tool's file.":
    "Взять местность, Свечение или залежи из файла другой программы."
  "As --around.":
    "Как --around."
  "Only the part around this hex or city.":
    "Только окрестности этого гекса или города."
  "How far --around reaches.":
    "Радиус для --around."
  "As this turn left it. Default: as it is.":
    "По итогам этого хода. По умолчанию как сейчас."
  "Ends with .png or .svg.":
    "Имя на .png или .svg."
  "One numbered file for each resolved turn.":
    "По файлу на каждый обсчитанный ход."
  "Mark that turn's gains and battles.":
    "Отметить приобретения и бои этого хода."
  "Outline where its squads can act.":
    "Обвести, где могут действовать отряды этой империи."
  "The same seed gives the same map.":
    "С тем же зерном карта будет той же."
  "What the file's cells hold.":
    "Что записано в клетках файла."
  "Another word that means water.":
    "Ещё одно слово, означающее воду."
  "Move from the open seed to a secret, so that nobody else can foresee a roll.":
    "Перейти от открытого зерна к секрету, чтобы никто другой не мог предвидеть броски."
  "Mix a public value into the open dice key, so that the GM cannot foresee it either.":
    "Подмешать в броски публичное значение, чтобы их не мог предвидеть и ведущий."
  "Make a labelled roll for anything else. It is logged, and the next report shows it.":
    "Сделать любой другой бросок под запись. Он попадёт в следующий отчёт."
  "Recheck each commitment and roll; list overrides, and inputs changed after a reveal.":
    "Перепроверить все печати и броски; назвать вмешательства и правки после раскрытия ключа."
  "Replace a lost or leaked secret, on the record.":
    "Заменить потерянный или раскрытый секрет; причина попадёт в отчёт."
  "Numbers that nobody knew at the deadline.":
    "Числа, которых никто не знал до срока."
  "Before the deadline: say where they will come from.":
    "До срока: объявить, откуда они будут взяты."
  "Such as 2d6 or d20.":
    "Например, 2d6 или d20."
  "What it is for. One label, one result.":
    "Для чего бросок. Одна метка даёт один результат."
  "Default: all of them.":
    "По умолчанию все."
  "Run a club's Necromunda campaign: challenges, battles, territories and upkeep.":
    "Вести клубную кампанию по Некромунде: вызовы, бои, территории и итоги недели."
  "Start a campaign. --lang sets its language.":
    "Начать кампанию. Её язык задаёт --lang."
  "Find every problem in the state and in this week's entries.":
    "Найти все ошибки в состоянии и в записях этой недели."
  "Show the standings with this week's entries applied, and what is still owed.":
    "Показать положение банд с учётом записей этой недели и то, чего ещё ждут."
  "Show the queues, deadlines, claims, free slots, coming penalties and reports owed.":
    "Показать очереди, сроки, заявки, свободные вызовы, грядущие штрафы и несданные отчёты."
  "Close the week: deadlines, idleness, income, recruits and the next event.":
    "Закрыть неделю: сроки, простой, доход, новобранцы и следующее событие."
  "Explain what happened to a gang, a territory, a captive or a challenge, with the rules.":
    "Объяснить по правилам, что случилось с бандой, территорией, пленным или вызовом."
  "Look up a rule, a territory, an event or a table.":
    "Найти правило, территорию, событие или таблицу."
  "Set a holder's standing choice: a Collapsed Dome's dice or a Gambling Den's suit.":
    "Задать постоянный выбор владельца: кубики Обрушенного купола или масть Игорного притона."
  "Challenge for a territory or a captive, or claim neutral land.":
    "Бросить вызов за территорию или пленного либо подать заявку на ничейную территорию."
  "Withdraw a gang's own challenge. Its slot returns next week.":
    "Отозвать свой вызов. Его место освободится на следующей неделе."
  "The defending GANG gives up a challenged stake without a game.":
    "Защищающаяся банда уступает ставку без боя."
  "Report a battle, or one side of it. With nothing but the gangs, print a blank report.":
    "Записать бой или отчёт одной стороны. Если названы только банды, печатает бланк."
  "Say whether gangs may play and for what; draw the attacker, field, scenario and favours.":
    "Сказать, можно ли бандам играть и за что; разыграть атакующего, поле, сценарий и милости дома."
  "Deal the weaker gang's bonus experience, and count its free bounty hunters. It is for the two gangs' last game this week, by the ratings before it, or else their first.":
    "Раздать слабой банде бонусный опыт и посчитать её бесплатных охотников за головами. Берётся последний бой этих банд на неделе, с рейтингами до него, а если боя не было, то их первый."
  "Work out what the defender hands over after Looters.":
    "Посчитать, что отдаёт защитник после сценария Looters."
  "Make a ruling as the arbitrator, with a reason.":
    "Вынести решение арбитра, с причиной."
  "Horrors, guards, stray blasts, injuries, Slopper and prayer.":
    "Ужасы, стража, шальные взрывы, травмы, Slopper и молитва."
  "The campaign's name.":
    "Название кампании."
  "The first day of week 1. Default: so that the week is now.":
    "Первый день недели 1. По умолчанию такой, чтобы открытая неделя шла сейчас."
  "The week to open.":
    "Какую неделю открыть."
  "The seed of open dice. Default: a random one.":
    "Зерно открытых бросков. По умолчанию случайное."
  "Write mid-week rolls into the entries that lack them.":
    "Вписать броски этой недели в записи, где их ещё нет."
  "Only this gang.":
    "Только эта банда."
  "The open week, so none is run twice.":
    "Номер открытой недели, чтобы не закрыть лишнюю."
  "A gang, a stake, or both for one challenge.":
    "Банда, ставка или обе сразу для одного вызова."
  "Only this week.":
    "Только эта неделя."
  "In either language; or 24, C8, R1.":
    "На любом из двух языков или номер: 24, C8, R1."
  "The gang's id or name.":
    "Id или название банды."
  "YakTribe JSON.":
    "JSON из YakTribe."
  "The last week whose upkeep is in it; 0 for none.":
    "Последняя неделя, итоги которой уже внесены; 0, если никакие."
  "As on the roster.":
    "Как в ростере."
  "Such as Rivet:champion:170. Repeat for each.":
    "Например, Rivet:champion:170. Повторите для каждого."
  "Went into Recovery. Repeat for each.":
    "Попал в Recovery. Повторите для каждого."
  "Is back from Recovery. Repeat for each.":
    "Вернулся из Recovery. Повторите для каждого."
  "Died. Repeat for each.":
    "Погиб. Повторите для каждого."
  "Lost M, WS, BS, S or T. Repeat for each.":
    "Потерял M, WS, BS, S или T. Повторите для каждого."
  "Was dismissed. Repeat for each.":
    "Уволен. Повторите для каждого."
  "A Dome or a Den.":
    "Купол или Притон."
  "For a Collapsed Dome.":
    "Для Обрушенного купола."
  "For a Gambling Den.":
    "Для Игорного притона."
  "A territory, a captive or `unexplored`.":
    "Территория, пленный или `unexplored` (неразведанная)."
  "Refuse unless this gang holds the stake.":
    "Отказаться, если ставка принадлежит другой банде."
  "Default: the first challenger in the queue.":
    "По умолчанию первый в очереди."
  "Who fought.":
    "Кто сражался."
  "Or `draw`.":
    "Или `draw` (ничья)."
  "A territory, a captive, `unexplored` or `none`.":
    "Территория, пленный, `unexplored` (неразведанная) или `none` (без ставки)."
  "Default: that of their waiting report, else today.":
    "По умолчанию дата их незаконченного отчёта, иначе сегодня."
  "Their Nth game that day.":
    "Который это их бой за день."
  "What was played.":
    "Какой сценарий играли."
  "Its YakTribe JSON after the battle.":
    "JSON банды из YakTribe после боя."
  "Or rating, wealth, credits, reputation.":
    "Или рейтинг, богатство, кредиты, репутация."
  "The last week whose upkeep is in them.":
    "Последняя неделя, итоги которой в них внесены."
  "Enemies that it took out of action.":
    "Сколько врагов она вывела из строя."
  "Enemies that it killed.":
    "Сколько врагов она убила."
  "An enemy that it captured.":
    "Враг, которого она взяла в плен."
  "Its fighter who went into Recovery.":
    "Её боец, попавший в Recovery."
  "Its fighter who is back from Recovery.":
    "Её боец, вернувшийся из Recovery."
  "Its fighter who died.":
    "Её погибший боец."
  "Count it as said here, reports or not.":
    "Засчитать бой как сказано здесь, даже без отчётов."
  "Print a report to fill in.":
    "Напечатать бланк отчёта."
  "File a filled-in report.":
    "Принять заполненный бланк."
  "Who fights.":
    "Кто играет."
  "Default: their first challenge.":
    "По умолчанию их первый вызов."
  "Which of their games this week.":
    "Который это их бой на неделе."
  "Write the rolls as an entry, for all to see.":
    "Записать броски, чтобы их видели все."
  "Or give --gap.":
    "Или укажите --gap."
  "Default: by their ratings.":
    "По умолчанию по их рейтингам."
  "Took the field. Repeat for each.":
    "Вышел на поле. Повторите для каждого."
  "Or just how many did.":
    "Или просто сколько их вышло."
  "The leader is not among the --fielded.":
    "Лидера среди --fielded нет."
  "Loses its share. With --fielded, how many do.":
    "Теряет свою долю. Вместе с --fielded: сколько таких."
  "The loot.":
    "Добыча."
  "The defender's.":
    "Кредиты защитника."
  "Or the defender, for its credits.":
    "Или сам защитник: возьмутся его кредиты."
  "Its stash, such as 5,5,20.":
    "Цены вещей в его схроне, например 5,5,20."
  "Default: the last week resolved.":
    "По умолчанию последняя закрытая неделя."
  "The closed week that you have corrected.":
    "Закрытая неделя, которую вы исправили."
  "Add a gang, from its roster or from typed figures.":
    "Добавить банду: по ростеру или по введённым цифрам."
  "Retire a gang with a triumph. Its land turns neutral.":
    "Отправить банду на покой с триумфом. Её территории станут ничейными."
  "Disband a gang. Its land turns neutral.":
    "Распустить банду. Её территории станут ничейными."
  "A short id. Default: made from the name.":
    "Короткий id. По умолчанию получается из названия."
  "Who runs it.":
    "Кто за неё играет."
  "Default: the roster's.":
    "По умолчанию из ростера."
  "For Russian reports.":
    "Для русских отчётов."
  "Whom it succeeds.":
    "Чья она преемница."
  "A fighter of the old gang. Repeat for each.":
    "Боец прежней банды. Повторите для каждого."
  "Why. The report shows it.":
    "Причина. Она попадёт в отчёт."
  "Put a captive to work in the holder's Mine. That bars a sale for good.":
    "Отправить пленного работать в Шахту владельца. Продать его после этого нельзя."
  "Sell a captive to the guilders. The money comes with this week's upkeep.":
    "Продать пленного гильдейцам. Деньги придут с итогами недели."
  "Let a captive go home.":
    "Отпустить пленного домой."
  "The captive's name or id.":
    "Имя или id пленного."
  "If there are several.":
    "Если их несколько."
  "Allow it though a rescue is live.":
    "Разрешить, хотя вызов на спасение ещё в силе."
  "If no roster gives it.":
    "Если её нет ни в одном ростере."
  "Put off the deadline of GANG's challenge.":
    "Отложить срок вызова этой банды."
  "Cancel GANG's challenge, with no loss to anyone.":
    "Отменить вызов этой банды без потерь для кого-либо."
  "Do not count this week toward a gang's idleness.":
    "Не считать эту неделю простоем для банды."
  "Move a territory or a captive. A captive moved to `neutral` goes home.":
    "Передать территорию или пленного. Пленный, переданный `neutral`, возвращается домой."
  "Add credits or reputation to a gang's upkeep this week, or take them.":
    "Добавить банде кредиты или репутацию в итогах недели либо отнять их."
  "Set one of this week's rolls.":
    "Задать один из бросков этой недели."
  "Set the week's event.":
    "Задать событие недели."
  "For how many weeks.":
    "На сколько недель."
  "A gang, or `neutral`.":
    "Банда или `neutral` (ничья)."
  "To add; negative to take.":
    "Сколько добавить; со знаком минус — отнять."
  "As reports list them.":
    "Метка, как в отчётах."
  "The faces, their total, or the lots.":
    "Грани, их сумма или результат жребия."
  "One of the rules', or any name.":
    "Событие из правил или любое название."
  "For next week, not this one.":
    "На следующую неделю, а не на эту."
  "Say how often Horrors in the Dark triggers.":
    "Сказать, как часто срабатывает Horrors in the Dark."
  "Roll for the guilder guards.":
    "Бросить на стражу гильдейцев."
  "Find where a stray blast stops.":
    "Определить, где остановится шальной взрыв."
  "Roll on the lasting injury table.":
    "Бросить по таблице тяжёлых травм."
  "The leader prays after a battle. This is an entry, as its bonus waits for the next one.":
    "Лидер молится после боя. Это запись: бонус действует в следующем бою."
  "Each gang's crew size.":
    "Сколько бойцов у каждой банды."
  "It has the rule already.":
    "Это правило в сценарии уже есть."
  "One is present.":
    "Он уже на поле."
  "The round.":
    "Раунд."
  "Start from a YakTribe or Munda Manager export, in a new folder or an empty campaign.":
    "Начать с выгрузки YakTribe или Munda Manager: в новой папке или в пустой кампании."
  "File the entries in the club's chat. Exits with 1 while a question is left.":
    "Прочитать чат клуба и записать вызовы и отчёты. Пока есть вопросы, код выхода — 1."
  "Update a gang between battles, from its roster or from any of its figures.":
    "Обновить банду между боями: по ростеру или по любым её числам."
  "List the week's entries, and correct or remove one.":
    "Показать записи недели, исправить или удалить запись."
  "A gang joins, gets an alias, retires or disbands.":
    "Банда вступает, получает прозвище, уходит на покой или распускается."
  "Put a captive to work, or sell, ransom or free one.":
    "Отправить пленного на работы, продать, отдать за выкуп или отпустить."
  "A campaign's JSON export.":
    "Выгрузка кампании в JSON."
  "An export, a saved thread, or `-` for a paste.":
    "Выгрузка чата, сохранённая тема форума или `-`, чтобы вставить текст."
  "Settle a question: an option, `skip`, or the message in clearer words.":
    "Ответ на вопрос: вариант, `пропустить` или то же сообщение понятными словами."
  "Read older messages too, from this day.":
    "Прочитать и старые сообщения, начиная с этого дня."
  "Ask nothing, even at a terminal.":
    "Ничего не спрашивать, даже в терминале."
  "When it happened, with a time if it matters. Default: after what is entered.":
    "Когда это было; если важно, со временем. По умолчанию после всего, что уже записано."
  "Entries, as the list numbers them.":
    "Номера записей из списка."
  "Correct a key; in a battle's report, GANG.KEY. With no value, remove it.":
    "Исправить поле; в отчёте о бое — БАНДА.ПОЛЕ. Без значения поле удаляется."
  "Remove these entries.":
    "Удалить эти записи."
  "Move in a file that came after its week was closed.":
    "Перенести в открытую неделю файл, который пришёл после закрытия своей."
  "A closed week, to `redo` afterwards.":
    "Закрытая неделя; потом пересчитайте её командой `redo`."
  "Give a gang other names to answer to, in commands and in the chat.":
    "Дать банде прозвища, по которым её узнают в командах и в чате."
  "What players also call it. Repeat for each.":
    "Как ещё её зовут игроки. Повторите для каждого прозвища."
  "What players call it.":
    "Как её зовут игроки."
  "Take these names away.":
    "Убрать эти прозвища."
  "Let a captive go home for a price. The money moves with this week's upkeep.":
    "Отпустить пленного за выкуп. Деньги перейдут с итогами этой недели."
  "What its gang pays.":
    "Сколько платит его банда."
  "Start a holiday this week: no deadline or idleness runs. Each week still has its upkeep.":
    "Объявить каникулы с этой недели: сроки и простой не идут. Итоги всё равно подводят каждую неделю."
  "Drop a battle that has waited for a report since a closed week.":
    "Снять бой, который ждёт отчёта с уже закрытой недели."
  "Take back a death that was reported by mistake.":
    "Отменить гибель бойца, о которой сообщили по ошибке."
  "Make this week the campaign's last. Its upkeep gives the final post.":
    "Сделать эту неделю последней в кампании. Её итоги станут финальным постом."
  "Nor any recruits.":
    "Без дохода и пополнения."
  "Who is not dead after all.":
    "Кто всё-таки жив."
  "Roll for each fighter in Recovery, if a Slopper or the week's event feeds the gang. Those who recover are written down, as an entry.":
    "Бросить за каждого бойца в Recovery, если банду кормит Slopper или событие недели. Кто поправился, попадёт в запись."
  "What real dice showed, such as 4,6.":
    "Что выпало на настоящих кубиках, например 4,6."
  "Use the campaign's dice: one label, one result a week.":
    "Бросить кубиками кампании: одна метка даёт один результат за неделю."
  "Those in its way.":
    "Те, кто у него на пути."
  "How many times.":
    "Сколько раз."
  "Show hidden effects and events too. Not for players.":
    "Показать и скрытые эффекты и события. Не для игроков."
  "A late joiner starts level with the last.":
    "Опоздавший начинает вровень с последним."
  "Write each empire a sheet to fill in, with its pool, prices and examples.":
    "Записать каждой империи памятку с её Силами, ценами и примерами."
  "Read the players' orders from a post or a thread, file them, and print each a receipt.":
    "Прочитать приказы из сообщения или темы, записать их и выдать игрокам квитанции."
  "A post, a saved thread or a chat's export; `-` is standard input.":
    "Сообщение, сохранённая тема или выгрузка чата; `-` — стандартный ввод."
  "Take only this one's, and any unsigned post.":
    "Взять только её приказы и сообщения без подписи."
  "File orders that have errors or questions.":
    "Записать приказы, даже если есть ошибки или вопросы."
  "From Text Mapper, Worldographer, Tiled or CSV.":
    "Файл из Text Mapper, Worldographer, Tiled или CSV."
  "Default: as the file says, else as it is.":
    "По умолчанию как указано в файле, иначе как сейчас."
