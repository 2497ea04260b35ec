attack:
  en: "the attack roll of {squad}"
  ru: "бросок атаки отряда {squad}"
defence:
  en: "the defence roll of {squad}"
  ru: "бросок защиты отряда {squad}"
attack-dark:
  en: "the dark's attack roll"
  ru: "бросок атаки тьмы"
defence-dark:
  en: "the dark's defence roll"
  ru: "бросок защиты тьмы"
strike:
  en: "the attack roll of {item:@item}"
  ru: "бросок атаки чуда «{item:@item}»"
key:
  en: "the lot for the tied key race {group}"
  ru: "жребий при ничьей в гонке {group}"
weakest:
  en: "the lot for the targets of {empire:@empire} among equal squads"
  ru: "жребий среди равных отрядов для чуда империи «{empire:@empire}»"
lot:
  en: "the lot for the places of an effect ({empire:@empire})"
  ru: "жребий, где сработает эффект ({empire:@empire})"
table:
  en: "the roll on a table ({empire:@empire})"
  ru: "бросок по таблице ({empire:@empire})"
initiative:
  en: "the lot for initiative"
  ru: "жребий инициативы"
vote:
  en: "the lot for the tied vote"
  ru: "жребий при ничьей в голосовании"
other:
  en: "the roll {label}"
  ru: "бросок {label}"
