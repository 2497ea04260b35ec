unknown-fighter-hint:
  en: "To add a fighter to a gang's list: underhive roster GANG --fighter NAME:ROLE:COST"
  ru: "Добавить бойца в список банды: underhive roster БАНДА --fighter ИМЯ:РОЛЬ:ЦЕНА"
