secret-hint:
  en: "`{game} check --gm` shows it in full, unless the line may hold the dice's secret."
  ru: "Полностью её покажет `{game} check --gm`, если только в строке нет секрета кубиков."
