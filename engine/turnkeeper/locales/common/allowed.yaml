chat:
  en: chat
  ru: чат
deposits:
  en: deposits
  ru: месторождения
flat:
  en: flat
  ru: гранью
global:
  en: global
  ru: глобальное
glow:
  en: glow
  ru: свечение
imperial:
  en: imperial
  ru: имперское
pointy:
  en: pointy
  ru: углом
terminal:
  en: terminal
  ru: терминал
terrain:
  en: terrain
  ru: местность
