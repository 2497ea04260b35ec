pool:
  en: "Pool: {pool}. What is not spent is lost."
  ru: "Силы: {pool}. Непотраченное сгорает."
city:
  en: "{city:@city} ({at}, size {size}, reach {reach}). Sites for annexes: {sites}."
  ru: "{city:@city} ({at}, размер {size}, радиус поддержки {reach}). Места для пристроек: {sites}."
city-sites:
  en: "A new city costs {price} of any Forces. Sites: {sites}."
  ru: "Новый город стоит {price} {price:очко|очка|очков} любых Сил. Места: {sites}."
deposits:
  en: "Unworked deposits: {names}."
  ru: "Неразработанные месторождения: {names}."
buildings:
  en: "Buildings: {names}."
  ru: "Постройки: {names}."
doctrines:
  en: "Doctrines: {names}."
  ru: "Доктрины: {names}."
equipment:
  en: "A squad costs {price}, plus its equipment: {names}."
  ru: "Отряд стоит {price} плюс снаряжение: {names}."
miracles:
  en: "Miracles of {god:@god}: {names}."
  ru: "Чудеса (бог: {god:@god}): {names}."
design:
  en: "Spearmen"
  ru: "Копейщики"
orders:
  en: "Orders:"
  ru: "Приказы:"
project:
  en: "({left} to go)"
  ru: "(осталось {left})"
void:
  en: "(cannot be continued now)"
  ru: "(сейчас продолжить нельзя)"
written:
  en: "{count} {count:template is|templates are} in {path}."
  ru: "В {path} {count:записан|записано|записано} {count} {count:лист|листа|листов}."
exists:
  en: "{path} is already there, and differs"
  ru: файл {path} уже существует и отличается
exists-hint:
  en: Add --force to replace it.
  ru: Чтобы заменить его, добавьте --force.
paste:
  en: Paste the post, then press Ctrl+D (on Windows, Ctrl+Z and Enter).
  ru: Вставьте пост и нажмите Ctrl+D (в Windows — Ctrl+Z и Enter).
no-orders:
  en: no orders were found in this text
  ru: в этом тексте не найдено приказов
no-orders-hint:
  en: "Write each order on a line of its own, such as: Build a Camp at G6"
  ru: "Пишите каждый приказ отдельной строкой, например: Строю Лагерь на G6"
whose:
  en: the orders do not say whose they are
  ru: в приказах не сказано, чьи они
whose-hint:
  en: "Add --empire ID, or put the player's name on a line above the post."
  ru: "Добавьте --empire ID или напишите имя игрока отдельной строкой над сообщением."
filed:
  en: "The orders of {empire:@empire} are filed as {path}."
  ru: "Приказы империи «{empire:@empire}» записаны в {path}."
not-absent:
  en: "{who:@empire} has sent orders, so no bot can stand in"
  ru: "приказы империи «{who:@empire}» уже получены, бот за неё не ходит"
not-absent-hint:
  en: Leave out --autopilot {who}, or remove this file.
  ru: Уберите --autopilot {who} или удалите этот файл.
address:
  en: "Empire: {empire:@empire}"
  ru: "Империя: {empire:@empire}"
turn:
  en: "Turn: {turn}"
  ru: "Ход: {turn}"
technologies:
  en: "Technologies: {names}."
  ru: "Технологии: {names}."
designs:
  en: "Your squads: {names}."
  ru: "Ваши типы отрядов: {names}."
projects:
  en: "Projects. Each is lost unless it gets at least a point:"
  ru: "Проекты. Каждый сгорит, если не вложить хотя бы очко:"
examples:
  en: "Examples. Lines with a # are not read: copy one without it."
  ru: "Примеры. Строки с # не читаются: скопируйте нужную без этого знака."
advice:
  en: "One order to a line, in your own words, the most important first."
  ru: "Пишите своими словами, по приказу в строке, начиная с самого важного."
open:
  en: "the orders of {empire:@empire} are not filed: {count} {count:line needs|lines need} an answer"
  ru: "приказы империи «{empire:@empire}» не записаны: нужно уточнить {count} {count:строку|строки|строк}"
open-kept:
  en: "the orders of {empire:@empire} are filed, though {count} {count:line needs|lines need} an answer"
  ru: "приказы империи «{empire:@empire}» записаны, хотя нужно уточнить {count} {count:строку|строки|строк}"
unread:
  en: "Not understood, and not filed:"
  ru: "Не разобрано и не записано:"
stranger:
  en: "{count} {count:post|posts} by \"{author}\" not read: no one empire has that player"
  ru: "автор «{author}» не играет ни за одну империю или играет за несколько; не прочитано сообщений: {count}"
stranger-hint:
  en: "If this is a player, add a line to the empire's file in empires/: aliases: [\"{author}\"]. A player of several names the empire on a post's first line."
  ru: "Если это игрок, допишите в файл его империи в папке empires строку: aliases: [\"{author}\"]. Кто играет за несколько, называет империю в первой строке."
too-long:
  en: "a post may have at most {lines} lines and {characters} characters"
  ru: "сообщение слишком длинное: предел — {lines} строк и {characters} знаков"
event-imperial:
  en: "Event: {name}. Choose an option. {text}"
  ru: "Событие «{name}»: выберите вариант. {text}"
event-global:
  en: "Global event: {name}. Vote for an option. {text}"
  ru: "Глобальное событие «{name}»: проголосуйте за вариант. {text}"
opened:
  en: "Newly open to you:"
  ru: "Вам стало доступно:"
no-map:
  en: "the map is left out, as the PNG renderer does not load on this system: {reason}"
  ru: "карта не записана: модуль, который рисует PNG, не загружается в этой системе: {reason}"
no-map-hint:
  en: "All the rest is written. `mandate map render --changes --out map.svg` gives a map that any browser opens."
  ru: "Всё остальное записано. Команда `mandate map render --changes --out map.svg` сохранит карту, которую откроет любой браузер."
dropped:
  en: "these filed orders of {empire:@empire} no longer stand: {lines}"
  ru: "эти прежние приказы империи «{empire:@empire}» больше не действуют: {lines}"
late:
  en: "{empire:@empire} posted late"
  ru: "империя «{empire:@empire}» написала после срока"
default:
  en: "If you choose none: {name}."
  ru: "Если не выбрать: {name}."
lone:
  en: "the first post of {empire:@empire} here reads as an addition or a correction, with no orders before it"
  ru: "первое сообщение империи «{empire:@empire}» в этом тексте похоже на дополнение или поправку, а приказов перед ним нет"
swept:
  en: "a later post of {empire:@empire} replaced most of its earlier orders"
  ru: "новое сообщение империи «{empire:@empire}» заменило большую часть её прежних приказов"
never-filed:
  en: "a post of {empire:@empire} is left out as an earlier turn's, but no earlier turn has its order \"{text}\""
  ru: "сообщение империи «{empire:@empire}» отнесено к прошлым ходам и не учтено, но приказа «{text}» в них нет"
never-filed-hint:
  en: "If it is for this turn, make \"Turn {turn}\" its first line and import again."
  ru: "Если оно на текущий ход, поставьте первой строкой «Ход {turn}» и повторите импорт."
squad:
  en: squad
  ru: отряд
new-city:
  en: "Newtown"
  ru: "Новгород"
unconfirmed:
  en: "unconfirmed"
  ru: "не подтверждено"
left-out:
  en: "the orders of {empire:@empire} are filed without {count} {count:line|lines} that had no tick"
  ru: "приказы империи «{empire:@empire}» записаны без строк, у которых не было отметки: {count}"
open-hint:
  en: "Run `mandate review`, or send the player the receipt."
  ru: "Запустите `mandate review` или отправьте игроку квитанцию."
late-hint:
  en: "The post counts, unless you take its tick off in `mandate review`."
  ru: "Сообщение учитывается, если не снять с него отметку в `mandate review`."
lone-hint:
  en: "If there was an earlier post, import that too."
  ru: "Если было более раннее сообщение, импортируйте и его."
swept-hint:
  en: "The receipt lists them. If the post was meant to add, switch it in `mandate review`."
  ru: "Они перечислены в квитанции. Если это дополнение, переключите его в `mandate review`."
left-out-hint:
  en: "The receipt lists them. Run `mandate review` to settle them."
  ru: "Они перечислены в квитанции. Чтобы разобрать их, запустите `mandate review`."
post-in-doubt:
  en: "a post of {empire:@empire} is not filed. {about:.doubt}"
  ru: "сообщение империи «{empire:@empire}» не записано. {about:.doubt}"
post-in-doubt-hint:
  en: "Run `mandate review`."
  ru: "Запустите `mandate review`."
by-hand:
  en: "{path} was edited, or written on another computer, and is left as it is until the card of {empire:@empire} is settled"
  ru: "файл {path} изменён вручную или записан на другом компьютере; он останется прежним, пока не разобрана карточка империи «{empire:@empire}»"
by-hand-hint:
  en: "Run `mandate review` to add to them, or add --force to replace the file."
  ru: "Чтобы дополнить их, запустите `mandate review`. Чтобы заменить файл, добавьте --force."
other-turns:
  en: "nothing here is for turn {turn}: {count} {count:post is|posts are} for other turns"
  ru: "для хода {turn} здесь ничего нет, сообщений других ходов: {count}"
other-turns-hint:
  en: "To take one for this turn, paste it on its own under its author's name."
  ru: "Чтобы взять сообщение на этот ход, вставьте его отдельно, под именем автора."
actions:
  en: "Actions: {names}."
  ru: "Действия: {names}."
options:
  en: "Options: {names}."
  ru: "Варианты на выбор: {names}."
pacts:
  en: "Pacts: {names}."
  ru: "Договоры: {names}."
same-prices:
  en: All other prices are as they were last turn.
  ru: Остальные цены те же, что и в прошлом ходу.
pool-saved:
  en: "Pool: {pool}. Part of what is not spent is kept, with no order needed. The rest is lost."
  ru: "Силы: {pool}. Часть непотраченного сохранится без приказа, остальное сгорит."
held:
  en: "Already chosen: {names}."
  ru: "Уже выбрано: {names}."
new-miracles:
  en: "Your god has room for one more miracle. Pick from: {items:@item}."
  ru: "У бога есть место для ещё одного чуда. На выбор: {items:@item}."
inside:
  en: "{at} (inside the city: {items:@item})"
  ru: "{at} (внутри города: {items:@item})"
rivals:
  en: "These are chosen in the same way: {items:@item}."
  ru: "Так же можно выбрать: {items:@item}."
