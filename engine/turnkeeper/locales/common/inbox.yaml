date-order:
  en: "the dates could have the day or the month first; {text} was taken as {date}"
  ru: "в датах первым может быть и день, и месяц; {text} прочитано как {date}"
date-order-hint:
  en: If that is wrong, export a longer stretch of the chat.
  ru: Если это не так, выгрузите чат за больший срок.
bad-json:
  en: "the JSON is damaged here: {cause}"
  ru: "здесь JSON повреждён: {cause}"
bad-json-hint:
  en: Export the chat again, and wait until the export has finished.
  ru: Выгрузите чат заново и дождитесь конца выгрузки.
not-a-chat:
  en: this JSON is not a chat export of Telegram or DiscordChatExporter
  ru: этот JSON — не выгрузка чата из Telegram или DiscordChatExporter
not-a-chat-hint:
  en: In Telegram Desktop open the chat's menu, and choose Export chat history.
  ru: В Telegram Desktop откройте меню чата и выберите «Экспорт истории чата».
several-chats:
  en: "this is an export of a whole account, with {count} {count:chat|chats}"
  ru: "это выгрузка всего аккаунта, в ней {count} {count:чат|чата|чатов}"
several-chats-hint:
  en: Export only the game's chat, from its own menu.
  ru: Выгрузите только чат игры, через его меню.
bad-message:
  en: "message {number} of the export is not as {service} writes one"
  ru: "сообщение № {number} в выгрузке записано не так, как это делает {service}"
not-a-thread:
  en: no posts were found on this page
  ru: на этой странице не нашлось сообщений
not-a-thread-hint:
  en: Log in and save the thread's page again, or paste the posts into a text file. On an unfamiliar forum, posts are found by the players' names, so check those too.
  ru: Войдите на форум и сохраните страницу темы заново либо вставьте сообщения в текстовый файл. На незнакомом форуме сообщения ищутся по именам игроков, поэтому проверьте и их.
not-text:
  en: "this file is in {format} format, which cannot be read"
  ru: "это файл {format}, прочитать его нельзя"
not-text-hint:
  en: Save it as plain text, or a forum's page as "HTML only".
  ru: Сохраните его как обычный текст, а страницу форума — как «Только HTML».
bad-zip:
  en: the zip is damaged, unfinished or locked with a password
  ru: архив повреждён, не докачан или закрыт паролем
crowded-zip:
  en: "the zip has more than {most} files"
  ru: "в архиве больше {most} файлов"
crowded-zip-hint:
  en: Export the chat without media.
  ru: Выгрузите чат без медиафайлов.
zip-path:
  en: 'the zip has a path that leads outside it: "{path}"'
  ru: "в архиве есть путь, ведущий за его пределы: «{path}»"
zip-too-big:
  en: '"{path}" in the zip is larger than {most} MiB'
  ru: "«{path}» в архиве больше {most} МиБ"
zip-names:
  en: the names of the files in this zip are not in UTF-8
  ru: имена файлов в этом архиве записаны не в UTF-8
zip-names-hint:
  en: Unpack it, and give the chat's own file.
  ru: Распакуйте его и укажите сам файл чата.
no-chat:
  en: "this zip is not a chat export: it has no .txt file, result.json or messages.html"
  ru: "этот архив — не выгрузка чата: в нём нет ни файла .txt, ни result.json, ни messages.html"
no-chat-hint:
  en: Give the zip that WhatsApp made, or the chat's own text file.
  ru: Укажите архив, который сделал WhatsApp, или сам текстовый файл чата.
several-texts:
  en: "several files in this zip could be the chat: {names}"
  ru: "чатом в этом архиве могут быть несколько файлов: {names}"
several-texts-hint:
  en: Unpack it, and give the chat's own file.
  ru: Распакуйте его и укажите сам файл чата.
no-exports:
  en: this folder has no chat export, saved page or pasted text
  ru: в этой папке нет ни выгрузки чата, ни сохранённой страницы, ни текста сообщений
no-exports-hint:
  en: Files that end in .txt, .json, .html, .mhtml or .zip are looked for.
  ru: Ищутся файлы .txt, .json, .html, .mhtml и .zip.
crowded-folder:
  en: "the folder has more than {most} files"
  ru: "в папке больше {most} файлов"
crowded-folder-hint:
  en: Name the exports themselves.
  ru: Укажите сами файлы выгрузок.
passed-over:
  en: this file is in the folder, but was not read
  ru: этот файл лежит в папке, но не прочитан
passed-over-hint:
  en: If it holds messages, save it as .txt.
  ru: Если в нём есть сообщения, сохраните его как .txt.
too-much:
  en: "together the exports are larger than {most} MiB"
  ru: "вместе выгрузки больше {most} МиБ"
too-much-hint:
  en: Give fewer files, or export a shorter stretch of the chat.
  ru: Укажите меньше файлов или выгрузите чат за меньший срок.
