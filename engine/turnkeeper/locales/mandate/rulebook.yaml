size:
  en: City sizes
  ru: Размеры городов
glow:
  en: Glow
  ru: Свечение
annex:
  en: Annexes
  ru: Пристройки
structure:
  en: Structures
  ru: Структуры
doctrine:
  en: Doctrines
  ru: Доктрины
equipment:
  en: Equipment
  ru: Снаряжение
deposit:
  en: Deposits
  ru: Месторождения
miracle:
  en: Miracles
  ru: Чудеса
technology:
  en: Technologies
  ru: Технологии
victory:
  en: Victory points
  ru: Победные очки
rule:
  en: Rules
  ru: Правила
not-found:
  en: nothing in the rules matches "{text}"
  ru: в правилах ничего не найдено по запросу «{text}»
hidden:
  en: Its effect is hidden
  ru: "Эффект: [НЕИЗВЕСТНО]"
unwritten:
  en: The GM has not written its effect yet.
  ru: Мастер ещё не написал её эффект.
requires:
  en: Needs {items}
  ru: Требуется {items}
closed:
  en: "Closed: {item:@item} won"
  ru: "Закрыта: принята «{item:@item}»"
key:
  en: A key; it excludes {items}
  ru: Ключевая; исключает {items}
held:
  en: "Held by {empires:@empire}"
  ru: "Изучили: {empires:@empire}"
held-by-all:
  en: Held by everyone
  ru: Изучили все
free:
  en: Free
  ru: Бесплатно
discounted:
  en: Discounted from {price}
  ru: Подешевела, было {price}
domain:
  en: "Domain: {domain:@domain}"
  ru: "Домен: {domain:@domain}"
keys:
  en: "The order names: {keys}"
  ru: "В приказе указывают: {keys}"
gods-open:
  en: "An open miracle of the {count:empire|empires} {empires:@empire}"
  ru: "Открытое чудо {count:империи|империй|империй}: {empires:@empire}"
gods-closed:
  en: "A closed miracle of the {count:empire|empires} {empires:@empire}"
  ru: "Закрытое чудо {count:империи|империй|империй}: {empires:@empire}"
size-name:
  en: Size {size}
  ru: Размер {size}
size-row:
  en: "Income {income}; defenders {defence:+} Defence"
  ru: "Доход {income}; Защита обороняющихся {defence:+}"
glow-name:
  en: Glow {glow}
  ru: Свечение {glow}
glow-income:
  en: "{income:+} to each Force on the hex"
  ru: "{income:+} каждой Силы на гексе"
glow-city-income:
  en: "A further {city_income:+} on a city"
  ru: "Городу ещё {city_income:+}"
glow-dead:
  en: No income, and buildings do not work
  ru: Дохода нет, постройки не работают
glow-no-city:
  en: No city can be founded
  ru: Нельзя основать город
glow-move:
  en: It counts as {move} hexes for squads
  ru: Для отрядов считается за {move}
glow-closed:
  en: Impassable
  ru: Непроходим
glow-decay:
  en: A city loses {decay} size a turn
  ru: Размер города каждый ход снижается на {decay}
glow-dark:
  en: "The dark fights at {dark:+}/{dark:+}"
  ru: "Тьма сражается с силой {dark:+}/{dark:+}"
places:
  en: "{measure}; by place: {points}"
  ru: "{measure}; по местам: {points}"
needed-for:
  en: "Its holder can use: {items:@item}"
  ru: "Изучившему доступно: {items:@item}"
secret:
  en: Still hidden from the players
  ru: От игроков пока скрыто
epoch:
  en: Epochs
  ru: Эпохи
event:
  en: Events
  ru: События
action:
  en: "Actions"
  ru: "Действия"
option:
  en: "Options"
  ru: "Варианты на выбор"
pact:
  en: "Pacts"
  ru: "Договоры"
discount-growing:
  en: "at each turn's start while"
  ru: "в начале каждого хода"
discount-flat:
  en: "once, when"
  ru: "один раз"
