title:
  en: History
  ru: История
empty:
  en: No <turn|week> has been resolved yet.
  ru: "<Ещё не обсчитан ни один ход|Ещё не закрыта ни одна неделя>."
side:
  en: "<Empire|Gang>"
  ru: "<Империя|Банда>"
column:
  en: "<T|W>{number}"
  ru: "<Х|Н>{number}"
trend:
  en: Trend
  ru: Динамика
