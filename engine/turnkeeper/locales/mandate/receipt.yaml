title:
  en: "{empire:@empire}, turn {turn}"
  ru: "{empire:@empire}, ход {turn}"
accepted:
  en: "Your orders are accepted."
  ru: "Приказы приняты."
held:
  en: "Your orders are not accepted yet: {count} {count:line needs|lines need} an answer."
  ru: "Приказы пока не приняты: нужно уточнить {count} {count:строку|строки|строк}."
kept:
  en: "Your orders are accepted, but {count} {count:line needs|lines need} an answer."
  ru: "Приказы приняты, но нужно уточнить {count} {count:строку|строки|строк}."
unfiled:
  en: "Your orders are read, but not filed."
  ru: "Приказы прочитаны, но не записаны."
none:
  en: "No orders were found."
  ru: "Приказов не найдено."
understood:
  en: "Understood:"
  ru: "Понято так:"
nothing:
  en: "No orders this turn."
  ru: "В этом ходу приказов нет."
left:
  en: "Left, and lost unless spent: {amount}."
  ru: "Остаётся и сгорит, если не потратить: {amount}."
spent:
  en: "Everything is spent."
  ru: "Потрачено всё."
questions:
  en: "Questions:"
  ru: "Вопросы:"
quoted:
  en: "\"{text}\""
  ru: "«{text}»"
option:
  en: "You could write: {line}"
  ru: "Можно написать: {line}"
other-option:
  en: "or: {line}"
  ru: "или: {line}"
warnings:
  en: "Take note:"
  ru: "Обратите внимание:"
waits:
  en: "\"{text}\" waits for the GM's answer"
  ru: "«{text}» ждёт ответа мастера"
talk:
  en: "Taken for talk, not orders:"
  ru: "Это не приказы, а просто текст:"
foreign:
  en: "Not read, as quoted, struck out, a signature or a # comment: {count} {count:line|lines}."
  ru: "Цитаты, зачёркнутое, подписи и строки с # не читаются: таких строк {count}."
post:
  en: "Post {number}"
  ru: "Сообщение {number}"
dated-post:
  en: "The post of {sent}"
  ru: "Сообщение от {sent}"
replaced:
  en: "{post} replaced the earlier orders."
  ru: "{post} заменило прежние приказы."
amended:
  en: "{post} amended the earlier orders."
  ru: "{post} дополнило прежние приказы."
dropped:
  en: "No longer ordered: {line}"
  ru: "Больше не действует: {line}"
late:
  en: "{post} was sent or edited after the deadline, {deadline}."
  ru: "{post} отправлено или изменено после срока ({deadline})."
files:
  en: "Attached files were not read: {files}."
  ru: "Вложения не прочитаны: {files}."
earlier:
  en: "Left out: {count} {count:post|posts} for an earlier turn."
  ru: "К прошлым ходам относится и не учтено: {count} {count:сообщение|сообщения|сообщений}."
no-ballot:
  en: this turn has an event, and you have chosen no option
  ru: в этом ходу есть событие, а вариант не выбран
displaced:
  en: "These orders replaced those that were accepted before."
  ru: "Эти приказы заменили принятые раньше."
default:
  en: "you have chosen no option of the event, so it will be \"{name}\""
  ru: "вариант события не выбран, поэтому будет «{name}»"
stormed:
  en: "{city:@city} loses only one size a turn to you: further squads help only against its defenders"
  ru: "город {city:@city} теряет от ваших атак не больше 1 размера за ход: остальные отряды помогут только против его защитников"
lone:
  en: "this post reads as an addition or a correction, but no earlier orders came with it: only those above count"
  ru: "сообщение похоже на дополнение или поправку, но прежних приказов при нём нет: учтены только перечисленные выше"
swept:
  en: "a later post replaced most of your earlier orders. To keep them, send them again, starting with \"also\""
  ru: "новое сообщение заменило большую часть прежних приказов. Если они нужны, пришлите их снова, начав со слова «ещё»"
ticked:
  en: "✓ Read as: {line}"
  ru: "✓ Понято как: {line}"
answered:
  en: "A later post took the place of this unclear line: \"{text}\""
  ru: "Эту неясную строку заменило более позднее сообщение: «{text}»"
how:
  en: "To answer, write the whole order again, as it is printed here. A bare \"yes\" or \"no\" is not read."
  ru: "Чтобы ответить, напишите приказ заново целиком, как он записан здесь. Просто «да» или «нет» прочитать нельзя."
left-saved:
  en: "Left: {amount}. What can be saved is kept for next turn with no order."
  ru: "Остаётся: {amount}. Сколько можно отложить, перейдёт на следующий ход без приказа."
