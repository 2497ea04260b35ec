challenge:
  en: "a challenge"
  ru: "вызов"
withdraw:
  en: "a withdrawal"
  ru: "отзыв вызова"
concede:
  en: "a concession"
  ru: "сдача без боя"
battle:
  en: "a battle"
  ru: "бой"
report:
  en: "a report"
  ru: "отчёт"
join:
  en: "a new gang"
  ru: "вступление банды"
retire:
  en: "a triumph"
  ru: "триумф"
disband:
  en: "a disbanding"
  ru: "роспуск"
captive:
  en: "a captive's fate"
  ru: "судьба пленного"
choose:
  en: "a standing choice"
  ru: "выбор владельца"
prayer:
  en: "a prayer"
  ru: "молитва"
prebattle:
  en: "rolls before a battle"
  ru: "броски перед боем"
ruling:
  en: "a ruling"
  ru: "решение мастера"
alias:
  en: "an alias"
  ru: "прозвище"
