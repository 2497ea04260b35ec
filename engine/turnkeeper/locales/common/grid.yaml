bad-line:
  en: this line of the grid does not start with a row number and `|`
  ru: эта строка сетки не начинается с номера ряда и `|`
bad-line-hint:
  en: "A row looks like `03| . . a a`. The grid's key is followed by `: |`."
  ru: "Ряд выглядит так: `03| . . a a`. После ключа сетки ставится `: |`."
too-big:
  en: the grid has more than {most} hexes
  ru: в сетке больше {most} гексов
row-number:
  en: this should be row {expected}
  ru: здесь должен быть ряд {expected}
empty:
  en: the grid has no hexes
  ru: в сетке нет гексов
ragged:
  en: "row {row} has {has} {has:cell|cells}, but the grid is {needs} wide"
  ru: "в ряду {row} — {has} {has:клетка|клетки|клеток}, а ширина сетки — {needs}"
ragged-hint:
  en: Cells are separated by spaces; look for two that ran together, or one that is missing.
  ru: Клетки разделяются пробелами; поищите слипшиеся или пропущенную.
