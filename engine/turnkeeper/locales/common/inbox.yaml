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
not-telegram:
  en: this JSON is not a Telegram chat export
  ru: этот JSON — не выгрузка чата Telegram
not-telegram-hint:
  en: In Telegram Desktop open the chat's menu, choose Export chat history, and set the format to JSON.
  ru: В Telegram Desktop откройте меню чата, выберите «Экспорт истории чата» и формат JSON.
several-chats:
  en: "this is an export of a whole account, with {count} {count:chat|chats}"
  ru: "это выгрузка всего аккаунта, в ней {count} {count:чат|чата|чатов}"
several-chats-hint:
  en: Export only the game's chat, from its own menu.
  ru: Выгрузите только чат игры, через его меню.
bad-message:
  en: "message {number} of the export is not as Telegram writes one"
  ru: "сообщение № {number} в выгрузке записано не так, как это делает Telegram"
not-a-thread:
  en: no posts were found on this page
  ru: на этой странице не нашлось сообщений
not-a-thread-hint:
  en: Save the thread's page of a phpBB, XenForo or mybb.ru forum while logged in, or paste the posts into a text file. From Telegram, export JSON.
  ru: Войдите на форум (phpBB, XenForo или mybb.ru) и сохраните страницу темы либо вставьте сообщения в текстовый файл. Из Telegram выгружайте JSON.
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
  en: "this zip is not a chat export: it has no .txt file and no result.json"
  ru: "этот архив — не выгрузка чата: в нём нет ни файла .txt, ни result.json"
no-chat-hint:
  en: Give the zip that WhatsApp made, or the chat's own text file.
  ru: Укажите архив, который сделал WhatsApp, или сам текстовый файл чата.
several-texts:
  en: "several files in this zip could be the chat: {names}"
  ru: "чатом в этом архиве могут быть несколько файлов: {names}"
several-texts-hint:
  en: Unpack it, and give the chat's own file.
  ru: Распакуйте его и укажите сам файл чата.
