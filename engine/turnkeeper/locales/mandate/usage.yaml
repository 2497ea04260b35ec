picture-ending:
  en: the name must end with .png or .svg
  ru: имя должно кончаться на .png или .svg
