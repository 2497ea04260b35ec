where:
  en: the campaign does not remember where it is posted
  ru: не указано, где публикуется кампания
where-hint:
  en: "Add --to with one of {places}. With --remember you need say it only once."
  ru: "Добавьте --to и одно из: {places}. С --remember это понадобится только один раз."
written:
  en: "Written to {path}, for {to}. Send them in this order:"
  ru: "Записано в {path}, для {to}. Отправляйте по порядку:"
parts:
  en: "{first} to {last} ({count} {count:post|posts})"
  ru: "{first} — {last} ({count} {count:сообщение|сообщения|сообщений})"
commitment:
  en: "The next dice are sealed under {commitment}"
  ru: "Печать следующих бросков: {commitment}"
site:
  en: "The rest is on the site: {address}"
  ru: "Подробности на сайте: {address}"
