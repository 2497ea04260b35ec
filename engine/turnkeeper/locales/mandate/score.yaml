title:
  en: "Epoch {epoch}: points after turn {turn}"
  ru: "Эпоха {epoch}: очки после хода {turn}"
provisional:
  en: These are the points if the Epoch ended now.
  ru: Столько очков было бы, если бы Эпоха закончилась сейчас.
categories:
  en: Victory categories
  ru: Категории победных очков
award:
  en: "{empire:@empire} {value} → {points}"
  ru: "{empire:@empire} {value} → {points} ПО"
nobody:
  en: nobody scores
  ru: очков не получает никто
bonus:
  en: "Effects and rulings:"
  ru: "Эффекты и решения мастера:"
past:
  en: Past Epochs
  ru: Прошлые Эпохи
final:
  en: "Epoch {epoch}:"
  ru: "Эпоха {epoch}:"
number-of:
  en: "number of {things}"
  ru: "число {things}"
