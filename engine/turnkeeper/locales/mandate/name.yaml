unknown-design-hint:
  en: "Describe a new kind of squad once, beside `orders`: `designs: {{spears: {{weapon: melee-1}}}}`."
  ru: "Новый тип отряда опишите один раз, рядом с приказами: `типы: {{копейщики: {{оружие: melee-1}}}}`."
