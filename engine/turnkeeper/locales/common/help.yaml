version:
  en: Show the version.
  ru: Показать версию.
install-completion:
  en: Install completion for the current shell.
  ru: Установить автодополнение для этой оболочки.
show-completion:
  en: Show completion for the current shell, to copy it or customize the installation.
  ru: Показать сценарий автодополнения для этой оболочки.
help:
  en: Show this message and exit.
  ru: Показать эту справку.
campaign:
  en: 'The campaign; it may also be the first argument. Default: the one around the working directory, else the only one under ./campaigns.'
  ru: Папка кампании; её можно дать и первым аргументом. По умолчанию та, в которой вы находитесь, или единственная в ./campaigns.
dry-run:
  en: Show the result, but write nothing.
  ru: Показать результат, ничего не записывая.
commit:
  en: Commit the campaign's changed files, and no others.
  ru: Сделать коммит изменённых файлов кампании, и только их.
json:
  en: Print JSON for programs.
  ru: Вывести JSON для программ.
lang:
  en: 'Default: the campaign''s language.'
  ru: По умолчанию язык кампании.
format:
  en: Where the text will be read.
  ru: Где будут читать текст.
directory:
  en: The campaign's folder.
  ru: Папка кампании.
seal:
  en: 'Keep the dice secret until each resolution. Default: ask, or leave them open.'
  ru: Держать броски в тайне до обсчёта. По умолчанию спросить или оставить открытыми.
post:
  en: Write the digest, the report and all else to send, cut to fit a chat or forum.
  ru: Подготовить сводку, отчёт и всё, что нужно разослать, под размер чата или форума.
post-to:
  en: 'Default: the remembered place.'
  ru: По умолчанию запомненное место.
post-out:
  en: 'Default: post in the campaign.'
  ru: По умолчанию папка post в кампании.
post-limit:
  en: 'The longest post. Default: the place''s own.'
  ru: Наибольшая длина сообщения. По умолчанию обычная для этого места.
post-site:
  en: The site's address, for the digest.
  ru: Адрес сайта для сводки.
post-remember:
  en: Keep the place, limit and site for next time.
  ru: Запомнить место, длину и адрес сайта.
report:
  en: Show any past report, for a terminal, a forum or a chat.
  ru: 'Показать любой прошлый отчёт: для терминала, форума или чата.'
out:
  en: Write to this file, as UTF-8.
  ru: Записать в этот файл, в UTF-8.
history:
  en: Show trends over the campaign, or export them as CSV.
  ru: Показать, как менялись показатели, или выгрузить их в CSV.
history-measure:
  en: Only this measure.
  ru: Только этот показатель.
history-format:
  en: csv has it all.
  ru: В csv попадает всё.
site:
  en: Write static web pages of the whole campaign.
  ru: Собрать сайт кампании из статических страниц.
site-out:
  en: The folder for the pages.
  ru: Папка для страниц.
site-runtime:
  en: 'A copy of Pyodide, for the site to serve itself. Default: its public CDN.'
  ru: Копия Pyodide, которую сайт будет раздавать сам. По умолчанию он берётся с публичного CDN.
undo:
  en: Take back the last resolution. Its inputs stay, and so do its dice.
  ru: Отменить последний обсчёт. Приказы, записи и броски остаются прежними.
undo-force:
  en: Restore edited files too, and keep copies of them.
  ru: Восстановить и файлы с ручными правками, отложив их копии.
redo:
  en: Resolve N and all since again, with the same dice. It prints what changed, to post.
  ru: Пересчитать N и всё, что было позже, с теми же бросками. Печатает изменения для игроков.
redo-skip-invalid:
  en: Leave out what has become illegal, and say so.
  ru: Пропустить то, что стало недопустимым, и сообщить об этом.
diff:
  en: Say in game terms what changed between two git revisions.
  ru: Рассказать в терминах игры, что изменилось между двумя ревизиями git.
diff-old:
  en: The earlier one.
  ru: Более ранняя ревизия.
diff-new:
  en: 'Default: the working tree.'
  ru: По умолчанию файлы как они есть сейчас.
verify:
  en: Replay what was resolved, and name any change that the rules do not explain.
  ru: Повторить обсчёт и назвать изменения, которые не следуют из правил.
verify-base:
  en: 'Check all since it. Default: the last resolution.'
  ru: Проверить всё после этой ревизии. По умолчанию последний обсчёт.
verify-allow-edits:
  en: Make hand edits warnings.
  ru: Считать ручные правки предупреждениями.
schema:
  en: Export the JSON Schemas, so that editors complete and check the YAML offline.
  ru: Выгрузить JSON-схемы, чтобы редактор подсказывал и проверял YAML без сети.
schema-name:
  en: Print just this one.
  ru: Напечатать только эту схему.
schema-out:
  en: 'Default: .schemas in the campaign.'
  ru: По умолчанию папка .schemas в кампании.
dice:
  en: Seal the dice, make a logged roll, or recheck them all.
  ru: Запечатать броски, сделать бросок под запись или перепроверить все.
dice-seal:
  en: Move from the open seed to a secret, so that nobody else can foresee a roll.
  ru: Перейти от открытого зерна к секрету, чтобы никто другой не мог предвидеть броски.
dice-seal-lost:
  en: Replace a lost or leaked secret, on the record.
  ru: Заменить потерянный или раскрытый секрет; причина попадёт в отчёт.
dice-mix:
  en: Mix a public value into the open dice key, so that the GM cannot foresee it either.
  ru: Подмешать в броски публичное значение, чтобы их не мог предвидеть и ведущий.
dice-mix-value:
  en: Numbers that nobody knew at the deadline.
  ru: Числа, которых никто не знал до срока.
dice-mix-source:
  en: 'Before the deadline: say where they will come from.'
  ru: 'До срока: объявить, откуда они будут взяты.'
dice-roll:
  en: Make a labelled roll for anything else. It is logged, and the next report shows it.
  ru: Сделать любой другой бросок под запись. Он попадёт в следующий отчёт.
dice-roll-dice:
  en: Such as 2d6 or d20.
  ru: Например, 2d6 или d20.
dice-roll-label:
  en: What it is for. One label, one result.
  ru: Для чего бросок. Одна метка даёт один результат.
dice-audit:
  en: Recheck each commitment and roll; list overrides, and inputs changed after a reveal.
  ru: Перепроверить все печати и броски; назвать вмешательства и правки после раскрытия ключа.
dice-audit-number:
  en: 'Default: all of them.'
  ru: По умолчанию все.
guess:
  en: Accept each card as it is ticked, and mark it unconfirmed.
  ru: Принять каждую карточку по отметкам и пометить как неподтверждённую.
answer:
  en: "Settle a question: `yes`, an option, `skip`, or the message in clearer words."
  ru: "Ответ на вопрос: `да`, вариант, `пропустить` или то же сообщение понятными словами."
review:
  en: "Open the cards of the messages that were read, to settle them or change a decision."
  ru: "Открыть карточки прочитанных сообщений, чтобы разобрать их или изменить решение."
bot:
  en: "Run the campaign's Telegram bot, until Ctrl-C."
  ru: "Запустить Telegram-бота кампании. Остановить — Ctrl-C."
bot-api-url:
  en: "Another server of Telegram's Bot API."
  ru: "Другой сервер Telegram Bot API."
full:
  en: "Show the whole report at a terminal too, as in a pipe."
  ru: "Показать в терминале весь отчёт, а не только главное."
