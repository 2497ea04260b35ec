awaited:
  en: "{empire:@empire} has no orders filed yet"
  ru: "приказы империи «{empire:@empire}» ещё не записаны"
missing:
  en: "{empire:@empire} ({empire}) has no orders filed for turn {number}"
  ru: "приказы империи «{empire:@empire}» на ход {number} не записаны"
missing-hint:
  en: Add them with `{game} orders import`, settle a post that waits with `{game} review`, or let the empire pass with --allow-missing.
  ru: "Добавьте их командой `{game} orders import`, разберите ждущее сообщение в `{game} review` или разрешите пропуск хода: --allow-missing."
held:
  en: "an earlier version held back these orders of {empire:@empire}, and did not file them: {lines}"
  ru: "прежняя версия отложила и не внесла эти приказы империи «{empire:@empire}»: {lines}"
held-hint:
  en: Import the whole thread again, and then delete this file.
  ru: Импортируйте всю тему заново, а затем удалите этот файл.
nobody:
  en: "nobody has sent orders for turn {number}: {directory} has none from {empires}"
  ru: "на ход {number} не записано ничьих приказов: в {directory} нет файлов этих империй: {empires:@empire}"
nobody-hint:
  en: To let every empire pass this turn, add --allow-missing --turn {number}.
  ru: Чтобы этот ход пропустили все, добавьте --allow-missing --turn {number}.
no-empire:
  en: "these orders belong to no empire: none is called \"{text}\""
  ru: "непонятно, чьи это приказы: империи «{text}» нет"
no-empire-hint:
  en: Name the file after the empire's id.
  ru: Назовите файл по id империи.
two-files:
  en: "{empire:@empire} already has orders in {other}"
  ru: "приказы империи «{empire:@empire}» уже лежат в {other}"
not-open:
  en: turn {given} is not open; turn {open} is
  ru: сейчас открыт ход {open}, а не {given}
no-empires:
  en: no empire is playing
  ru: в игре нет ни одной империи
no-empires-hint:
  en: Add an empire with `{game} empire add`.
  ru: Добавьте империю командой `{game} empire add`.
sound:
  en: "Turn {number}: no errors, {count} {count:warning|warnings}."
  ru: "Ход {number}: ошибок нет, {count} {count:предупреждение|предупреждения|предупреждений}."
