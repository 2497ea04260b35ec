twice:
  en: "Already challenged for. It may be again in the week after that challenge ends, on {date} at the earliest (C4)."
  ru: "Вызов уже брошен. Повторить его можно на следующей неделе после того, как он завершится, не раньше {date} (C4)."
ended-this-week:
  en: "The gang's challenge for this ended this week. It may be issued again from {date} (C4)."
  ru: "Такой вызов завершился на этой неделе. Бросить его снова можно с {date} (C4)."
protected:
  en: "The queue of {holder:@gang} was cleared this week. It may be challenged from {date} (C8)."
  ru: "Очередь банды «{holder:@gang}» только что очищена. Вызывать её можно с {date} (C8)."
no-slot:
  en: "No slot is free. One comes back in the week after its challenge ends or a leader or champion recovers, on {date} at the earliest (C4)."
  ru: "Лимит вызовов исчерпан. Место появится на следующей неделе после того, как завершится вызов или поправится лидер либо чемпион, не раньше {date} (C4)."
slots-cut:
  en: "No slot is free before {date}: the week's event, {event:@event}, leaves the gang {slots} (M12)."
  ru: "До {date} лимит вызовов исчерпан: из-за события «{event:@event}» он равен {slots} (M12)."
no-fighters:
  en: "No slot is free before {date}. Send the gang's roster, so that its champions give it more (C4)."
  ru: "До {date} лимит вызовов исчерпан. Пришлите ростер, и чемпионы его увеличат (C4)."
same-player:
  en: "{other:@gang} has the same player, so the two never meet (M4)."
  ru: "Банду «{other:@gang}» ведёт тот же игрок, с ней играть нельзя (M4)."
none-unexplored:
  en: "None is left. More comes when a new gang joins (M1)."
  ru: "Таких не осталось. Они появятся, когда вступит новая банда (M1)."
