contested:
  en: "{empires:@empire} claimed the same land, so it stays neutral"
  ru: "на ту же землю претендует соперник ({empires:@empire}), и она остаётся нейтральной"
hung-on:
  en: "the way through {other} was not won"
  ru: "не удалось пройти через {other}"
already-own:
  en: "it was the empire's own, or another of its squads took it first"
  ru: "гекс уже свой или достался другому отряду этой же империи"
taken:
  en: "it belongs to {empire:@empire}"
  ru: "гекс принадлежит империи «{empire:@empire}»"
no-budget:
  en: "its budget of {budget} had run out"
  ru: "кончился запас действий ({budget})"
no-neighbour:
  en: "it does not border the empire's land"
  ru: "гекс не граничит с землями империи"
too-far:
  en: "it is beyond the reach of {city:@city}"
  ru: "это вне радиуса поддержки города {city:@city}"
neutral:
  en: "it is neutral, and is claimed, not attacked"
  ru: "гекс нейтральный, его занимают без боя"
already-bright:
  en: "squads can raise its glow no further"
  ru: "выше отряды Свечение не поднимают"
darker-neighbour:
  en: "its darker neighbour {other} must go first"
  ru: "сначала нужно осветить более тёмный соседний гекс {other}"
trapped:
  en: "a Centre of Attraction kept it away"
  ru: "не пустил Центр Притяжения"
outclaimed:
  en: "it came too late in the squad's list, and {empires:@empire} had the better claim"
  ru: "гекс стоял в списке отряда слишком далеко, и соперник ({empires:@empire}) заявил его раньше"
