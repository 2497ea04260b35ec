title:
  en: Since the last {.period}
  ru: "После {.of-previous-period}"
edit:
  en: "Edited by hand: {change}"
  ru: "Правка мастера: {change}"
added:
  en: "{place}: added {new}"
  ru: "{place}: добавлено {new}"
removed:
  en: "{place}: removed {old}"
  ru: "{place}: удалено {old}"
changed:
  en: "{place}: was {old}, now {new}"
  ru: "{place}: было {old}, стало {new}"
setup:
  en: "Set-up: {command}"
  ru: "Подготовка: {command}"
mixed:
  en: The public value "{value}" was mixed into the dice.
  ru: В кубики подмешано публичное значение «{value}».
free-roll:
  en: "Roll for {label}, {count}d{sides}: {faces}"
  ru: "Бросок «{label}», {count}d{sides}: {faces}"
roll:
  en: "{label}: {shown}"
  ru: "{label}: {shown}"
roll-ruled:
  en: "{label}: {shown} (set by a ruling)"
  ru: "{label}: {shown} (так решил мастер)"
mixed-from:
  en: "The public value \"{value}\" was mixed into the dice. Its announced source: {source}."
  ru: "В броски подмешано публичное значение «{value}». Объявленный источник: {source}."
redo:
  en: Resolved again with the same dice, starting from {.period} {number}.
  ru: "Пересчитано с теми же бросками: {.period} {number} и всё, что было после."
reseals:
  en: "{step}. This gave the dice a new key."
  ru: "{step}. При этом у бросков сменился ключ."
item:
  en: "item {number}"
  ru: "№ {number}"
noted:
  en: "{step} ({note})"
  ru: "{step} ({note})"
unannounced:
  en: "No source was announced for it, so the GM could have tried several values."
  ru: Его источник не был объявлен, поэтому мастер мог перебрать несколько значений.
altered:
  en: "{place}: changed"
  ru: "{place}: есть изменения"
day:
  en: "{date:date}"
  ru: "{date:date}"
is-true:
  en: "yes"
  ru: да
is-false:
  en: "no"
  ru: нет
redo-late:
  en: The cause is an entry that came late.
  ru: Причина — запись, которая пришла с опозданием.
redo-orders:
  en: The orders of {names} were corrected.
  ru: "Исправлены приказы: {names}."
some-setup:
  en: The GM changed the campaign's set-up
  ru: Мастер изменил исходные условия кампании
settings:
  en: A new house rule. {meaning}
  ru: Новое правило. {meaning}
gained:
  en: "{place}: added {new}"
  ru: "{place} — добавлено: {new}"
lost:
  en: "{place}: removed {old}"
  ru: "{place} — убрано: {old}"
set:
  en: "{place}: now {new}"
  ru: "{place}: теперь {new}"
