title-city:
  en: "The battle for {city:@city}"
  ru: "Сражение за город {city:@city}"
title-outskirts:
  en: "A raid near {city:@city}"
  ru: "Набег на окрестности города {city:@city}"
title-at:
  en: "The fight at {at}"
  ru: "Бой на {at}"
title-victim:
  en: "A raid on {victim:@empire}"
  ru: "Набег: {victim:@empire} под ударом"
attackers:
  en: "Attacking:"
  ru: "Нападают:"
defenders:
  en: "Defending:"
  ru: "Обороняются:"
drawn:
  en: "Nobody was killed."
  ru: "Потерь нет."
fight:
  en: "{one} attacks {other} at {at}."
  ru: "Отряд {one} атакует отряд {other} на {at}."
killed:
  en: "Killed: {squad}."
  ru: "Разбит отряд {squad}."
both-killed:
  en: "Both are killed."
  ru: "Разбиты оба."
unopposed:
  en: "Meeting no defender:"
  ru: "Не встретив защитников:"
