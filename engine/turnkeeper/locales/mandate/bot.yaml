help:
  en: "Write your orders to the bot in private, in your own words. You can change them until the deadline."
  ru: "Пишите приказы боту в личные сообщения, своими словами. До срока их можно менять."
group:
  en: "The digest and the map will come here. Send your orders to the bot in private."
  ru: "Сюда будут приходить сводка и карта. Приказы отправляйте боту в личные сообщения."
in-private:
  en: "What you wrote in the group looks like orders. They are taken only here, in private."
  ru: "Ваше сообщение в группе похоже на приказы. Бот принимает их только здесь, в личных сообщениях."
long:
  en: "The message is not read: it is too long. The limit is {lines} lines."
  ru: "Сообщение не прочитано: оно слишком длинное. Предел — {lines} строк."
late-edit:
  en: "The edit does not count: that turn's deadline has passed. A new message will go to the GM or to the new turn."
  ru: "Правка не засчитана: срок того хода прошёл. Новое сообщение попадёт к мастеру или в новый ход."
reminder:
  en: "{side:@empire}: your orders are due by {day:date}, {time}, and none are filed yet."
  ru: "{side:@empire}: срок приказов — {day:date}, {time}, а ваши ещё не приняты."
owing:
  en: "With no orders, these will pass: {sides:@empire}."
  ru: "Без приказов, пропустят ход: {sides:@empire}."
rule-what:
  en: "Write what to look up after /rule, such as /rule library."
  ru: "Напишите после /rule, что искать, например: /rule библиотека."
about-me:
  en: "my empire"
  ru: "моя империя"
about-orders:
  en: "my orders for this turn, in private"
  ru: "мои приказы на этот ход, лично"
about-map:
  en: "the map, and what is due"
  ru: "карта и сроки"
about-why:
  en: "why a result came about: /why hex J5"
  ru: "почему так вышло: /why гекс J5"
name-orders:
  en: "orders"
  ru: "приказы"
name-map:
  en: "map"
  ru: "карта"
held:
  en: "This is kept, but no new order counts until every card is answered, by you or the GM. /cards shows yours."
  ru: "Сохранено, но новые приказы вступят в силу, только когда на все карточки ответите вы или мастер. Ваши карточки — /cards."
