months:
  en: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  ru: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
