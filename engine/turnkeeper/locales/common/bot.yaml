no-library:
  en: "the bot needs the package python-telegram-bot"
  ru: "для бота нужен пакет python-telegram-bot"
no-library-hint:
  en: "Install Turnkeeper with its `telegram` extra: uv tool install \"turnkeeper[telegram] @ git+URL\", where URL is the address that you installed it from. In a clone: pip install \".[telegram]\""
  ru: "Установите Turnkeeper с дополнением `telegram`: uv tool install \"turnkeeper[telegram] @ git+URL\", где URL — адрес, с которого вы его ставили. В клоне: pip install \".[telegram]\""
bad-url:
  en: "--api-url must start with http:// or https://"
  ru: "--api-url должен начинаться с http:// или https://"
bad-proxy:
  en: "the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used"
  ru: "не удаётся использовать прокси из HTTPS_PROXY, HTTP_PROXY или ALL_PROXY"
bad-proxy-hint:
  en: "Write it as http://HOST:PORT or socks5://HOST:PORT."
  ru: "Запишите его как http://HOST:PORT или socks5://HOST:PORT."
running:
  en: "this campaign's bot is running already"
  ru: "бот этой кампании уже запущен"
bad-memory:
  en: "{path} is damaged"
  ru: "файл {path} повреждён"
bad-memory-hint:
  en: "Delete it, start the bot and invite the players again. The campaign loses nothing."
  ru: "Удалите его, запустите бота и пригласите игроков заново. Сама кампания не пострадает."
bad-token:
  en: "the bot's token is not accepted"
  ru: "токен бота не принят"
bad-token-hint:
  en: "Copy it whole from @BotFather (/mybots, API Token). Correct TURNKEEPER_TELEGRAM_TOKEN if it is set, or else delete .turnkeeper/telegram-token if it is there, and start again."
  ru: "Скопируйте его целиком у @BotFather (/mybots, API Token). Исправьте TURNKEEPER_TELEGRAM_TOKEN, если она задана, или удалите .turnkeeper/telegram-token, если он есть, и запустите бота снова."
botfather:
  en: "This campaign has no bot yet.\n1. In Telegram, open @BotFather and send /newbot.\n2. Give the bot a title, and a username that ends with \"bot\".\n3. BotFather answers with a token. It is kept in .turnkeeper/, which git ignores. Show it to nobody."
  ru: "У этой кампании ещё нет бота.\n1. Откройте в Telegram @BotFather и отправьте /newbot.\n2. Придумайте боту название и имя, которое кончается на «bot».\n3. BotFather пришлёт токен. Он хранится в папке .turnkeeper/, которую git не берёт. Никому его не показывайте."
ask-token:
  en: "Paste the token (it is not shown):"
  ru: "Вставьте токен (на экране он не виден):"
started:
  en: "@{name} is running. It goes by this computer's clock, which says {day:date}, {time}. Ctrl-C stops it."
  ru: "@{name} работает. Время он берёт с часов этого компьютера: сейчас {day:date}, {time}. Остановить — Ctrl-C."
first-run:
  en: "Open this link yourself and press Start. It works once, and whoever uses it is the GM:\n{link}"
  ru: "Откройте эту ссылку сами и нажмите «Запустить». Она одноразовая, и открывший её станет мастером:\n{link}"
gm-joined:
  en: "The GM has joined. The next steps are in Telegram."
  ru: "Мастер подключился. Что делать дальше, бот написал в Telegram."
privacy:
  en: "The bot's privacy mode is on, so in a group it sees only commands and replies to itself. Make it an admin of the group. Or send /setprivacy to @BotFather, choose Disable, and add the bot to the group anew."
  ru: "У бота включён режим приватности: в группе он видит только команды и ответы на свои сообщения. Сделайте его администратором группы. Или отправьте @BotFather команду /setprivacy, выберите Disable и добавьте бота в группу заново."
offline:
  en: "The server does not answer ({cause}). The bot keeps trying. If Telegram is blocked here, set HTTPS_PROXY."
  ru: "Сервер не отвечает ({cause}). Бот будет пробовать снова. Если Telegram здесь заблокирован, задайте HTTPS_PROXY."
online:
  en: "The server answers again."
  ru: "Связь с сервером восстановлена."
conflict:
  en: "Another program takes this bot's messages: a second copy, or a webhook. Stop it, or make this campaign a bot of its own. An export of the chat will bring what it took."
  ru: "Сообщения этого бота забирает другая программа: вторая копия или вебхук. Остановите её или заведите кампании отдельного бота. То, что она забрала, можно взять из экспорта чата."
was-off:
  en: "The bot has had no contact since {day:date}, {time}. Telegram keeps messages for only 24 hours, so some may be missing. An export of the chat will bring them, and nothing will be filed twice. Ask the players to send their private messages again."
  ru: "Бот был не на связи с {day:date}, {time}. Telegram хранит сообщения только сутки, поэтому часть могла пропасть. Их можно взять из экспорта чата: дважды ничего не запишется. Личные сообщения игрокам придётся прислать заново."
needs-gm:
  en: "The campaign needs you. Players' messages are kept, and will be read once this is mended:"
  ru: "Нужно ваше вмешательство. Сообщения игроков сохранены, и бот прочтёт их, когда это будет исправлено:"
fault:
  en: "The bot has met a fault ({cause}), and goes on. Its terminal shows where."
  ru: "В боте произошёл сбой ({cause}), но он продолжает работу. Подробности — в терминале."
unreached-player:
  en: "A message for {sides:@side} was not delivered: {how:.bot}. The player can unblock the bot and send /cards."
  ru: "Сообщение не доставлено игроку ({sides:@side}): {how:.bot}. Игроку нужно разблокировать бота и отправить /cards."
unreached-group:
  en: "A message for the group was not delivered: {how:.bot}. Add the bot again and send /start there. /post sends the digest again."
  ru: "Сообщение не доставлено в группу: {how:.bot}. Добавьте бота снова и отправьте там /start. Сводку можно разослать заново командой /post."
unreached-gm:
  en: "A message for you was not delivered: {how:.bot}. /cards sends the open cards again."
  ru: "Сообщение для вас не доставлено: {how:.bot}. Открытые карточки можно запросить командой /cards."
blocked:
  en: "the bot is blocked or removed"
  ru: "бот заблокирован или удалён"
refused:
  en: "Telegram refused it"
  ru: "Telegram его отклонил"
welcome-gm:
  en: "You are this campaign's GM. Next:\n1. Add the bot to the players' group by this link: https://t.me/{username}?startgroup=1\nIf the group has topics, then send /start in the one for the digest.\n2. Send /invite here, and pass each player their link in private.\n/help lists the commands."
  ru: "Вы мастер этой кампании. Дальше:\n1. Добавьте бота в группу игроков по этой ссылке: https://t.me/{username}?startgroup=1\nЕсли в группе есть темы, отправьте потом /start в теме для сводок.\n2. Отправьте сюда /invite и перешлите каждому игроку его ссылку лично.\nСписок команд — /help."
welcome:
  en: "Welcome! You play for: {sides:@side}."
  ru: "Добро пожаловать! Вы играете за: {sides:@side}."
joined:
  en: "The player has joined: {sides:@side}."
  ru: "Игрок подключился: {sides:@side}."
invitation:
  en: "{player} ({sides:@side}): {link}"
  ru: "{player} ({sides:@side}): {link}"
invited:
  en: "Pass each link to its player in private. It works once."
  ru: "Перешлите каждую ссылку её игроку лично. Ссылки одноразовые."
all-joined:
  en: "Everyone has joined. For a player's new account, send /invite and the name of their {.side}."
  ru: "Все уже подключились. Если у игрока новый аккаунт, отправьте /invite и название его стороны."
stranger:
  en: "This bot serves one campaign's players. Ask its GM for an invitation link; each works once."
  ru: "Этот бот работает только с игроками своей кампании. Попросите у мастера ссылку-приглашение: каждая действует один раз."
no-side:
  en: "You play for no {.side} now."
  ru: "Сейчас вы ни за кого не играете."
gm-only:
  en: "This command is the GM's."
  ru: "Это команда мастера."
flood:
  en: "Too many messages. This one is not read, nor will others be until you pause for a minute."
  ru: "Слишком много сообщений. Это не прочитано, и следующие тоже не будут, пока вы не сделаете паузу на минуту."
large-file:
  en: "The message is not read: its file is over {most} MB."
  ru: "Сообщение не прочитано: файл больше {most} МБ."
bad-file:
  en: "The message is not read: its file is no text, or could not be fetched. Send it again."
  ru: "Сообщение не прочитано: файл не текстовый или не скачался. Пришлите его ещё раз."
unread:
  en: "Only text is read, and files that end with {endings}."
  ru: "Бот читает только текст и файлы {endings}."
forwarded:
  en: "Other people's forwarded messages are not read. Write in your own words."
  ru: "Чужие пересланные сообщения бот не читает. Напишите своими словами."
put-off:
  en: "Your message is kept. The campaign needs its GM just now, and the answer will come after that."
  ru: "Сообщение сохранено. Сейчас кампании нужен мастер, бот ответит позже."
failed:
  en: "That did not work, and the GM has been told. Try again later."
  ru: "Не получилось, мастеру уже сообщено. Попробуйте позже."
talk:
  en: "Nothing to file was found in this. /help lists the commands, and /ask passes a question to the GM."
  ru: "Здесь нечего записывать. Список команд — /help, вопрос мастеру — /ask."
waits:
  en: "It is read, and changes nothing for now. /cards shows what still needs an answer."
  ru: "Прочитано, но пока ничего не меняет. Что ещё ждёт ответа, покажет /cards."
with-gm:
  en: "This needs the GM, and has been passed on."
  ru: "Это решит мастер, ему уже передано."
decided:
  en: "Your message: \"{text}\"\nThe GM has decided: {choice}"
  ru: "Ваше сообщение: «{text}»\nРешение мастера: {choice}"
quoted:
  en: "\"{text}\""
  ru: "«{text}»"
accept:
  en: "✓ That is right"
  ru: "✓ Всё верно"
only-talk:
  en: "✓ It changes nothing"
  ru: "✓ Это ничего не меняет"
count:
  en: "✓ Count it"
  ru: "✓ Засчитать"
skip-line:
  en: "✗ Without \"{text}\""
  ru: "✗ Без «{text}»"
skip:
  en: "✗ File nothing of this message"
  ru: "✗ Ничего не записывать"
pass:
  en: "Let the GM decide"
  ru: "Пусть решит мастер"
done:
  en: "Done."
  ru: "Готово."
stale:
  en: "This button is out of date."
  ru: "Эта кнопка устарела."
not-yours:
  en: "This button is someone else's."
  ru: "Эта кнопка не для вас."
changed:
  en: "Something has changed since the preview. Here is a new one."
  ru: "После предпросмотра кое-что изменилось. Вот новый."
cut-short:
  en: "… The rest is left out."
  ru: "… Остальное не поместилось."
ask-what:
  en: "Write your question after /ask."
  ru: "Напишите вопрос после /ask."
asked:
  en: "Your question has gone to the GM."
  ru: "Вопрос передан мастеру."
question:
  en: "{sides:@side}:\n{text}\n\nReply to this message to answer."
  ru: "{sides:@side}:\n{text}\n\nОтветьте на это сообщение, и бот передаст ответ."
answer:
  en: "The GM answers:\n{text}"
  ru: "Мастер отвечает:\n{text}"
answered:
  en: "Your answer is sent."
  ru: "Ответ отправлен."
preview:
  en: "This was a preview of {.period} {number}. Nothing is written yet."
  ru: "Это предпросмотр {.of-period} {number}. Пока ничего не записано."
cards-left:
  en: "Open cards, above: {count}. What they hold is not in the preview."
  ru: "Открытых карточек (они выше): {count}. Их содержимое в предпросмотр не вошло."
close:
  en: "Close {.period} {number}"
  ru: "Закрыть {.period-as-object} {number}"
closed:
  en: "{.Period} {number} is resolved."
  ru: "{.Period} {number} {.resolved}."
cannot-close:
  en: "The {.period} cannot be closed yet:"
  ru: "Закрыть {.period-as-object} пока нельзя:"
not-committed:
  en: "{.Period} {number} is resolved, but not committed. Commit it yourself:"
  ru: "{.Period} {number} {.resolved}, но коммит не создан. Сделайте его сами:"
about-rule:
  en: "a rule, by any words"
  ru: "правило, по любым словам"
about-cards:
  en: "what waits for your answer"
  ru: "что ждёт вашего ответа"
about-ask:
  en: "a question to the GM"
  ru: "вопрос мастеру"
about-lang:
  en: "по-русски"
  ru: "in English"
about-help:
  en: "these commands"
  ru: "список команд"
about-invite:
  en: "links for the players"
  ru: "ссылки для игроков"
about-close:
  en: "preview the {.period}, and then close it"
  ru: "посмотреть итоги и закрыть {.period-as-object}"
about-post:
  en: "send the digest, the picture and the sheets again"
  ru: "разослать сводку, картинку и листы заново"
name-me:
  en: "me"
  ru: "я"
name-rule:
  en: "rule"
  ru: "правило"
name-why:
  en: "why"
  ru: "почему"
name-cards:
  en: "cards"
  ru: "карточки"
name-ask:
  en: "ask"
  ru: "вопрос"
name-lang:
  en: "lang"
  ru: "язык"
name-help:
  en: "help"
  ru: "помощь"
name-invite:
  en: "invite"
  ru: "пригласить"
name-close:
  en: "close"
  ru: "закрыть"
name-post:
  en: "post"
  ru: "разослать"
write-change:
  en: "If something should change, first write that in a new message."
  ru: "Если что-то нужно изменить, сначала напишите это новым сообщением."
more-lines:
  en: "{count} more {count:line|lines} to ask about after this."
  ru: "Потом спрошу ещё о {count} {count:строке|строках|строках}."
