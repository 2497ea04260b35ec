# The words that the shared messages take from this game. Russian needs several forms of each.
period:
  en: week
  ru: неделя
periods:
  en: weeks
  ru: недели
of-period:
  en: week
  ru: недели
period-as-object:
  en: week
  ru: неделю
period-letter:
  en: W
  ru: Н
in-this-period:
  en: this week
  ru: на этой неделе
of-previous-period:
  en: the last week
  ru: прошлой недели
of-last-period:
  en: the last week
  ru: последней недели
it:
  en: it
  ru: она
its:
  en: its
  ru: её
was:
  en: was
  ru: была
open:
  en: open
  ru: открыта
resolved:
  en: resolved
  ru: закрыта
resolution:
  en: resolution
  ru: закрытие
of-resolution:
  en: resolution
  ru: закрытия
at-resolution:
  en: resolution
  ru: закрытии
undone:
  en: taken back
  ru: отменено
not-one:
  en: "no"
  ru: ни одна
no-resolved-period:
  en: no resolved week
  ru: ни одной закрытой недели
side:
  en: gang
  ru: банда
sides:
  en: gangs
  ru: банды
inputs:
  en: entries
  ru: записи
an-input:
  en: an entry
  ru: запись
of-inputs-due:
  en: entries
  ru: отчётов
inputs-of-period:
  en: entries of week
  ru: записи недели
game:
  en: Necromunda campaign
  ru: Кампания по Некромунде
