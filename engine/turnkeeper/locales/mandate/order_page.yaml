page:
  en: "Orders"
  ru: "Приказы"
title:
  en: "Orders for turn {turn}"
  ru: "Приказы на ход {turn}"
choose:
  en: "Choose your empire"
  ru: "Выберите свою империю"
intro:
  en: "Write your orders here, check them, and copy them into your post. Nothing is sent from this page."
  ru: "Здесь можно написать приказы, проверить их и скопировать в свой пост. Сама страница ничего не отправляет."
event:
  en: "This turn's event is \"{name}\". Answer it under More."
  ru: "Событие этого хода — «{name}». Ответить на него можно на вкладке «Ещё»."
no-script:
  en: "This page needs JavaScript. Without it, write your orders straight into your post."
  ru: "Этой странице нужен JavaScript. Без него пишите приказы прямо в пост."
pool:
  en: "The pool, and after a check what is left of it"
  ru: "Силы на ход, а после проверки — их остаток"
placeholder:
  en: "One order a line, in your own words. Or tap a hex, a technology or a miracle below."
  ru: "По приказу на строку, своими словами. Или коснитесь ниже гекса, технологии или чуда."
check:
  en: "Check"
  ru: "Проверить"
copy:
  en: "Copy"
  ru: "Скопировать"
note:
  en: "The draft stays on this device: copy it and send it to the GM. When you begin, the page loads its check, about 7 MB."
  ru: "Черновик хранится только на этом устройстве: скопируйте его и отправьте мастеру. С первой строкой загрузится проверка, около 7 МБ."
add-title:
  en: "Add an order"
  ru: "Добавить приказ"
tab-hexes:
  en: "Map"
  ru: "Карта"
tab-technologies:
  en: "Technologies"
  ru: "Технологии"
tab-miracles:
  en: "Miracles"
  ru: "Чудеса"
tab-others:
  en: "More"
  ru: "Ещё"
group-projects:
  en: "Projects"
  ru: "Проекты"
group-event:
  en: "The event"
  ru: "Событие"
group-actions:
  en: "Actions and options"
  ru: "Действия и выбор"
group-squads:
  en: "Squads"
  ru: "Отряды"
group-diplomacy:
  en: "War, peace and pacts"
  ru: "Война, мир и договоры"
group-doctrines:
  en: "Doctrines"
  ru: "Доктрины"
group-examples:
  en: "Other orders"
  ru: "Прочие приказы"
add:
  en: "Add"
  ru: "Добавить"
added:
  en: "Added:"
  ru: "Добавлено:"
nothing:
  en: "There is nothing to add here now."
  ru: "Сейчас здесь нечего добавить."
insert:
  en: "Put … into my own line"
  ru: "Вставить … в мою строку"
stem:
  en: "unit"
  ru: "полк"
loading:
  en: "Loading the check…"
  ru: "Загружается проверка…"
starting:
  en: "Starting the check. You can go on writing."
  ru: "Проверка запускается. Можно писать дальше."
unloaded:
  en: "A file did not load, or was not the right one. Reload the page and try again; the draft is kept."
  ru: "Файл не загрузился или оказался не тем. Обновите страницу и попробуйте ещё раз: черновик сохранён."
failed:
  en: "The check did not work here. You can still copy the orders and send them."
  ru: "Проверка не сработала. Приказы всё равно можно скопировать и отправить."
on-disk:
  en: "The check works only on a published site. You can still write orders and copy them."
  ru: "Проверка работает только на опубликованном сайте. Писать и копировать приказы можно и так."
copied:
  en: "Copied. Paste it into your post."
  ru: "Скопировано. Вставьте текст в свой пост."
uncopied:
  en: "The browser would not copy. The text is selected: copy it yourself."
  ru: "Браузер не дал скопировать. Текст выделен: скопируйте его сами."
unsaved:
  en: "This browser does not keep the draft. Copy it before you leave the page."
  ru: "Этот браузер не сохраняет черновик. Скопируйте его, прежде чем закрыть страницу."
blank-name:
  en: "Name"
  ru: "Название"
blank-squad:
  en: "Squad"
  ru: "Отряд"
blank-design:
  en: "Design"
  ru: "Тип отряда"
blank-amount:
  en: "Number"
  ru: "Число"
blank-gain:
  en: "Points to gain, such as 2F 1T"
  ru: "Какие очки получить, например 2F 1T"
sound:
  en: "{count} {count:order is|orders are} understood. Above is what is left."
  ru: "Понято приказов: {count}. Выше — остаток Сил."
unsound:
  en: "{count} {count:line needs|lines need} your answer, under the draft."
  ru: "Нужно уточнить {count} {count:строку|строки|строк}: вопросы под черновиком."
found:
  en: "Found a city"
  ru: "Основать город"
expand:
  en: "A squad claims land toward this hex"
  ru: "Отряд занимает земли в эту сторону"
attack:
  en: "A squad attacks toward this hex"
  ru: "Отряд наступает в эту сторону"
brighten:
  en: "A squad brightens the land around"
  ru: "Отряд освещает земли вокруг"
god:
  en: "God: {god:@god}."
  ru: "Бог: {god:@god}."
at-home:
  en: "Within your empire it costs {price}."
  ru: "В пределах своей империи стоит {price}."
doctrine:
  en: "Doctrine: {item:@item}"
  ru: "Доктрина «{item:@item}»"
duty:
  en: "A squad: {duty}"
  ru: "Отряд: {duty}"
design:
  en: "A new squad design"
  ru: "Новый тип отряда"
new-design:
  en: "A design from this draft"
  ru: "Тип из этого черновика"
kept:
  en: "{name}, already in the field"
  ru: "{name}, уже набран"
project:
  en: "Pay the rest. A project is lost unless it gets at least a point."
  ru: "Доплатить остаток. Проект сгорит, если не вложить в него хотя бы очко."
paid:
  en: "What is paid now covers the price, but only an order finishes the project."
  ru: "По нынешней цене вложенного хватает, но завершить проект нужно приказом."
declare-war:
  en: "Declare war"
  ru: "Объявить войну"
offer-peace:
  en: "Offer peace"
  ru: "Предложить мир"
example:
  en: "An example: add it, then change it."
  ru: "Это образец: добавьте его и поправьте."
begin:
  en: "Write orders"
  ru: "Написать приказы"
write:
  en: "Write this empire's orders →"
  ru: "Написать приказы этой империи →"
other-runtime:
  en: "{path} is missing, or is not the file of Pyodide {version}"
  ru: "файла {path} нет, или он не из Pyodide {version}"
other-runtime-hint:
  en: "Run `npm install pyodide@{version}`, and give --runtime the folder node_modules/pyodide."
  ru: "Выполните `npm install pyodide@{version}` и укажите в --runtime папку node_modules/pyodide."
reading:
  en: "The check is reading the rules…"
  ru: "Проверка читает правила…"
no-squad:
  en: "Recruit a squad first"
  ru: "Сначала наберите отряд"
no-design:
  en: "Add a design first, under More"
  ru: "Сначала создайте тип на вкладке «Ещё»"
copied-unchecked:
  en: "Copied, but not checked. Paste it into your post."
  ru: "Скопировано без проверки. Вставьте текст в свой пост."
copied-unsure:
  en: "Copied, but some lines are unclear, and the GM will have to ask. Answer the questions under the draft and copy again."
  ru: "Скопировано, но не всё понятно, и мастеру придётся переспросить. Ответьте на вопросы под черновиком и скопируйте снова."
talk:
  en: "It is only talk"
  ru: "Это просто текст"
drop:
  en: "Leave it out of the orders"
  ru: "Не считать приказом"
as-ticked:
  en: "Take all as ticked"
  ru: "Принять всё, что отмечено"
receipt:
  en: "How the orders are understood"
  ru: "Как поняты приказы"
sought:
  en: "Where can I…"
  ru: "Где можно…"
reach:
  en: "Reach of…"
  ru: "Дальность…"
stale:
  en: "This page is for turn {turn}, which is no longer the open one."
  ru: "Эта страница — для хода {turn}, а сейчас идёт уже другой."
reload:
  en: "Open the current turn"
  ru: "Открыть текущий ход"
boost:
  en: "Attack +{attack}, Defence +{defence}"
  ru: "Атака +{attack}, Защита +{defence}"
own-squad:
  en: "Your squad"
  ru: "Ваш отряд"
attack-roll:
  en: "{whose}: attack roll"
  ru: "{whose}: бросок атаки"
defence-roll:
  en: "{whose}: defence roll"
  ru: "{whose}: бросок защиты"
