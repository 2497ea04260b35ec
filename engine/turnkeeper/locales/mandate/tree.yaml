all:
  en: is needed
  ru: обязательна
any:
  en: any one will do
  ru: хватит любой из них
held:
  en: researched; dots show by whom
  ru: изучена; точки показывают кем
closed:
  en: closed to all
  ru: закрыта для всех
key:
  en: a key, which closes its rivals
  ru: ключевая, закрывает соперниц
hidden:
  en: its effect is hidden
  ru: эффект неизвестен
discounted:
  en: it has got cheaper
  ru: подешевела
