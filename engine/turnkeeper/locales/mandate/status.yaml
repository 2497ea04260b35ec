title:
  en: "{name}: turn {turn}, Epoch {epoch}"
  ru: "{name}: ход {turn}, Эпоха {epoch}"
sent:
  en: in
  ru: получены
awaited:
  en: awaited
  ru: ждём
waiting:
  en: "Yet to send orders: {empires:@empire}."
  ru: "Ещё не прислали приказы: {empires:@empire}."
ready:
  en: All orders are in.
  ru: Все приказы получены.
unsettled:
  en: Every empire has orders, but some messages are not settled.
  ru: Приказы есть у всех империй, но не все сообщения разобраны.
player:
  en: "Player: {player}."
  ru: "Игрок: {player}."
pool:
  en: "Pool for turn {turn}: {pool}. Land: {land} {land:hex|hexes}."
  ru: "Силы на ход {turn}: {pool}. Территория: {land} {land:гекс|гекса|гексов}."
god:
  en: "God: {god:@god} ({domains:@domain}). Faith: {faith}."
  ru: "Бог: {god:@god} ({domains:@domain}). Вера: {faith}."
open:
  en: "Open miracles: {names:@item}."
  ru: "Открытые чудеса: {names:@item}."
closed:
  en: "Closed miracles: {names:@item}."
  ru: "Закрытые чудеса: {names:@item}."
access:
  en: "With access to them: {names:@empire}."
  ru: "Доступ к ним имеют: {names:@empire}."
technologies:
  en: "Technologies: {names:@item}."
  ru: "Технологии: {names:@item}."
enemies:
  en: "At war with: {names:@empire}."
  ru: "Противники в войне: {names:@empire}."
structures:
  en: "Structures: {names}."
  ru: "Структуры: {names}."
kept:
  en: "Squads still in the field: {names}."
  ru: "Нераспущенные отряды: {names}."
fallen:
  en: "Squads killed last turn: {names}."
  ru: "Отряды, погибшие на прошлом ходу: {names}."
capital:
  en: the capital, {at}, size {size}
  ru: столица, {at}, размер {size}
city:
  en: "{at}, size {size}"
  ru: "{at}, размер {size}"
projects:
  en: Projects
  ru: Проекты
project:
  en: "{order}: {paid} paid."
  ru: "{order}: зачтено {paid}."
designs:
  en: Squad designs
  ru: Типы отрядов
effects:
  en: Lasting effects
  ru: Действующие эффекты
until:
  en: through turn {turn}
  ru: по ход {turn} включительно
retired:
  en: Retired
  ru: Выбыли
deadline:
  en: "Orders are due by {when}."
  ru: "Приказы принимаются до {when}."
missed:
  en: "{empire:@empire} has missed {count} {count:turn|turns} in a row."
  ru: "Империя «{empire:@empire}» пропустила {count} {count:ход|хода|ходов} подряд."
project-paid:
  en: "{order}: {paid} paid, which now covers the price. Repeat the order to finish it."
  ru: "{order}: зачтено {paid}, и по нынешней цене этого хватает. Повторите приказ, чтобы завершить."
project-left:
  en: "{order}: {paid} paid, {left} to go."
  ru: "{order}: зачтено {paid}, осталось {left}."
options:
  en: "Options: {names}."
  ru: "Выбрано: {names}."
politics:
  en: War and peace
  ru: Война и мир
credits:
  en: Free points
  ru: Бесплатные очки
religion:
  en: Religion
  ru: Религия
owned:
  en: Achievements
  ru: Достижения
place:
  en: Place
  ru: Место
forces:
  en: To spend in turn {turn}
  ru: Силы на ход {turn}
heading:
  en: Turn {turn}, Epoch {epoch}
  ru: Ход {turn}, Эпоха {epoch}
