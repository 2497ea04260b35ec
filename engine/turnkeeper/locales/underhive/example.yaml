name:
  en: "Sump Gate"
  ru: "Врата Отстойника"
extend:
  en: "The defender is ill"
  ru: "Защитник заболел"
cancel:
  en: "Issued by mistake"
  ru: "Вызов брошен по ошибке"
waive:
  en: "On holiday"
  ru: "Игрок в отпуске"
pause:
  en: "New Year"
  ru: "Новый год"
move:
  en: "A late report"
  ru: "Отчёт опоздал"
adjust:
  en: "Income entered twice"
  ru: "Доход внесён дважды"
roll:
  en: "Rolled at the club"
  ru: "Бросили в клубе"
event:
  en: "Toxic fog"
  ru: "Ядовитый туман"
vote:
  en: "Chosen by vote"
  ru: "Выбрано голосованием"
strike:
  en: "No report came"
  ru: "Отчёта так и нет"
revive:
  en: "It was a Critical Injury"
  ru: "Это была критическая травма"
end:
  en: "The season is over"
  ru: "Сезон окончен"
alias:
  en: "the bikers"
  ru: "байкеры"
retire:
  en: "Rating 4100"
  ru: "Рейтинг 4100"
