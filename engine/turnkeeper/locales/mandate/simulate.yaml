nobody:
  en: no empire is playing, so there is nothing to simulate
  ru: ни одна империя не играет, моделировать нечего
nobody-hint:
  en: Add some with `mandate empire add`.
  ru: Добавьте их командой `mandate empire add`.
playing:
  en: Playing
  ru: Идёт игра
title:
  en: "{games} {games:game|games} of {turns} {turns:turn|turns} by bots"
  ru: "Боты: {games} {games:партия|партии|партий} по {turns} {turns:ходу|хода|ходов}"
title-epoch:
  en: "{games} {games:game|games} by bots, to the end of the Epoch"
  ru: "Боты: {games} {games:партия|партии|партий} до конца Эпохи"
by-empires:
  en: By empire
  ru: По империям
by-styles:
  en: By style
  ru: По стилям
empires:
  en: Empire
  ru: Империя
styles:
  en: Style
  ru: Стиль
points:
  en: Points
  ru: Очки
spread:
  en: Spread
  ru: Разброс
wins:
  en: Wins
  ru: Победы
points-change:
  en: Change in points
  ru: Изменение очков
wins-change:
  en: Change in wins
  ru: Изменение побед
builder:
  en: Builder
  ru: Строитель
scholar:
  en: Scholar
  ru: Учёный
warlord:
  en: Warlord
  ru: Воитель
moments:
  en: Keys and the Epoch
  ru: Ключевые технологии и Эпоха
by-keys:
  en: How those fared who had a key first
  ru: Итоги тех, кто первым изучил ключевую технологию
by-keys-with:
  en: The same, with the new rules
  ru: То же с новыми правилами
key:
  en: Key
  ru: Технология
games:
  en: Games
  ru: Партии
what:
  en: What
  ru: Что
when:
  en: When
  ru: Когда
when-with:
  en: With the new rules
  ru: С новыми правилами
epoch:
  en: Epoch {epoch} opens
  ru: Начало Эпохи {epoch}
never:
  en: never
  ru: ни разу
moment:
  en: turn {turn} ({earliest}-{latest}), in {share}
  ru: ход {turn} ({earliest}-{latest}), в {share}
moment-sure:
  en: turn {turn}, in {share}
  ru: ход {turn}, в {share}
note:
  en: Points are the mean at the game's end, and the spread is their standard deviation. A turn is the median, with its range and the share of games.
  ru: Очки — среднее на конец партии, разброс — их стандартное отклонение. Ход — медиана; рядом указаны диапазон и доля партий.
note-keys:
  en: The keys of a group are dealt to the games in equal shares. Compare a key only with its rivals. A gap within their ± (two standard errors) may be chance.
  ru: Ключевые технологии одной группы делят партии поровну. Сравнивайте технологию только с её соперницами. Разница в пределах их ± (две стандартные ошибки) может быть случайной.
note-change:
  en: A change is what the new rules do on the same seeds, with two standard errors. One within its ± may be chance.
  ru: Изменение — эффект новых правил при тех же seed, с двумя стандартными ошибками. Если оно не больше своего ±, это может быть случайностью.
