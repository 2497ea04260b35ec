import:
  en: The gangs were brought over from another tool
  ru: Банды перенесены из другой программы
new-pack:
  en: New weekly events were added
  ru: Добавлены новые события недели
