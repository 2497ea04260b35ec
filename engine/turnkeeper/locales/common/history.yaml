title:
  en: History
  ru: История
empty:
  en: No {.period} has been resolved yet.
  ru: "Ещё не {.resolved} {.not-one} {.period}."
side:
  en: "{.Side}"
  ru: "{.Side}"
column:
  en: "{.period-letter}{number}"
  ru: "{.period-letter}{number}"
trend:
  en: Trend
  ru: Динамика
