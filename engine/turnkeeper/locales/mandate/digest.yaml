points:
  en: "Victory points"
  ru: "Победные очки"
place:
  en: "{place}. {empire:@empire} {points}"
  ru: "{place}. {empire:@empire} — {points}"
place-and-pool:
  en: "{place}. {empire:@empire} {points}; to spend: {pool}"
  ru: "{place}. {empire:@empire} — {points}; Силы: {pool}"
more:
  en: "The report has more."
  ru: "Остальное — в отчёте."
