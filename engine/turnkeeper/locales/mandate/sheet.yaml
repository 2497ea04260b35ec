title:
  en: "{empire:@empire}: orders for turn {turn}"
  ru: "{empire:@empire}: приказы на ход {turn}"
pool:
  en: "Pool: {pool}. What is not spent is lost."
  ru: "Силы: {pool}. Непотраченное сгорает."
city:
  en: "{city:@city} ({id}): {at}, size {size}, reach {reach}. Doctrines: {doctrines:@item}. Free annex sites: {sites}."
  ru: "{city:@city} ({id}): {at}, размер {size}, дальность отрядов {reach}. Доктрины: {doctrines:@item}. Места для пристроек: {sites}."
city-sites:
  en: "A new city costs {price} of any Forces. Sites: {sites}."
  ru: "Новый город стоит {price} любых Сил. Места: {sites}."
deposits:
  en: "Unworked deposits: {names}."
  ru: "Неразработанные месторождения: {names}."
buildings:
  en: "build: {names}."
  ru: "build (построить): {names}."
doctrines:
  en: "adopt: {names}."
  ru: "adopt (принять доктрину): {names}."
equipment:
  en: "recruit: {price} and equipment: {names}."
  ru: "recruit (набрать отряд): {price} и снаряжение: {names}."
affordable:
  en: "research, within this turn's means (P may stand in): {names}."
  ru: "research (изучить), по средствам в этом ходу (P заменяет любую Силу): {names}."
dearer:
  en: "research, as a project: {names}."
  ru: "research (изучить), как проект: {names}."
miracles:
  en: "cast, with the keys that each needs:"
  ru: "cast (сотворить чудо) и нужные ключи:"
any:
  en: "{count} \"any\" {count:point|points} to share out"
  ru: "«любых» очков к распределению: {count}"
design:
  en: Spearmen
  ru: Копейщики
orders:
  en: "the most important first; remove the # before an example to use it"
  ru: "сначала самое важное; чтобы взять пример, уберите # перед ним"
project:
  en: "{left} to go; lapses unless it gets a point"
  ru: осталось {left}; без вложений сгорит
void:
  en: cannot be continued now
  ru: сейчас продолжить нельзя
kept:
  en: still in the field, for free
  ru: не распущен, платить не нужно
written:
  en: "{count} {count:template is|templates are} in {path}."
  ru: Шаблоны ({count}) записаны в {path}.
exists:
  en: "{path} is already there, and differs"
  ru: файл {path} уже существует и отличается
exists-hint:
  en: Add --force to replace it.
  ru: Чтобы заменить его, добавьте --force.
bad-place:
  en: templates in {path} would be taken for the campaign's own files
  ru: шаблоны в {path} были бы приняты за файлы кампании
paste:
  en: Paste the post, then press Ctrl+D (on Windows, Ctrl+Z and Enter).
  ru: Вставьте пост и нажмите Ctrl+D (в Windows — Ctrl+Z и Enter).
no-orders:
  en: no orders were found in this text
  ru: в этом тексте не найдено приказов
no-orders-hint:
  en: "They start with a line `orders:`, best inside [code] tags or a code fence."
  ru: "Они начинаются со строки `orders:` или `приказы:`, лучше всего внутри тегов [code]."
whose:
  en: the orders do not say whose they are
  ru: в приказах не сказано, чьи они
whose-hint:
  en: "Add --empire ID, or a line `empire: ID` to them."
  ru: "Добавьте --empire ID или строку `empire: ID` в сами приказы."
twice:
  en: "the text holds a second set of orders for {empire:@empire}"
  ru: "в тексте есть второй набор приказов империи «{empire:@empire}»"
twice-hint:
  en: Leave only the one that counts.
  ru: Оставьте только действительный.
filed:
  en: "The orders of {empire:@empire} are filed as {path}."
  ru: "Приказы империи «{empire:@empire}» записаны в {path}."
not-absent:
  en: "{who:@empire} has sent orders, so no bot can stand in"
  ru: "приказы империи «{who:@empire}» уже получены, бот за неё не ходит"
not-absent-hint:
  en: Leave out --autopilot {who}, or remove this file.
  ru: Уберите --autopilot {who} или удалите этот файл.
