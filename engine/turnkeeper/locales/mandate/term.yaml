# The words that the shared messages take from this game. Russian needs several forms of each.
period:
  en: turn
  ru: ход
periods:
  en: turns
  ru: ходы
of-period:
  en: turn
  ru: хода
period-as-object:
  en: turn
  ru: ход
period-letter:
  en: T
  ru: Х
in-this-period:
  en: this turn
  ru: в этом ходу
of-previous-period:
  en: the last turn
  ru: прошлого хода
of-last-period:
  en: the last turn
  ru: последнего хода
it:
  en: it
  ru: он
its:
  en: its
  ru: его
was:
  en: was
  ru: был
open:
  en: open
  ru: открыт
resolved:
  en: resolved
  ru: обсчитан
resolution:
  en: resolution
  ru: обсчёт
of-resolution:
  en: resolution
  ru: обсчёта
at-resolution:
  en: resolution
  ru: обсчёте
undone:
  en: taken back
  ru: отменён
not-one:
  en: "no"
  ru: ни один
no-resolved-period:
  en: no resolved turn
  ru: ни одного обсчитанного хода
side:
  en: empire
  ru: империя
sides:
  en: empires
  ru: империи
inputs:
  en: orders
  ru: приказы
an-input:
  en: orders
  ru: приказы
of-inputs-due:
  en: orders
  ru: приказов
inputs-of-period:
  en: orders for turn
  ru: приказы на ход
game:
  en: Mandate of Heaven
  ru: Мандат Небес
