lottery:
  en: "the six balls of the Saturday lottery"
  ru: "шесть шаров субботней лотереи"
