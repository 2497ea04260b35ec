what:
  en: say what to explain
  ru: укажите, что объяснить
what-hint:
  en: EMPIRE, EMPIRE income, EMPIRE orders, hex HEX, tech ID, city NAME or squad NAME.
  ru: ИМПЕРИЯ, ИМПЕРИЯ доход, ИМПЕРИЯ приказы, гекс ГЕКС, технология ID, город ИМЯ или отряд ИМЯ.
hex-or-tech:
  en: "{text} is both a hex and a technology"
  ru: "{text} — это и гекс, и технология"
hex-or-tech-hint:
  en: Ask `why hex {text}` or `why tech {text}`.
  ru: "Спросите `why гекс {text}` или `why технология {text}`."
all:
  en: "{empire:@empire}"
  ru: "{empire:@empire}"
income:
  en: "{empire:@empire}: income"
  ru: "{empire:@empire}: доход"
orders:
  en: "{empire:@empire}: orders"
  ru: "{empire:@empire}: приказы"
hex:
  en: Hex {at}
  ru: Гекс {at}
hex-now:
  en: "Now: owner {owner}; glow {glow}"
  ru: "Сейчас владеет: {owner}; Свечение {glow}"
squad:
  en: Squad {squad}
  ru: "Отряд «{squad}»"
turn:
  en: Turn {number}
  ru: Ход {number}
nothing:
  en: The journals say nothing about it.
  ru: В журналах об этом ничего нет.
