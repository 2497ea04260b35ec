campaign:
  en: "the campaign"
  ru: "кампания"
rules:
  en: "the rules"
  ru: "правила"
name:
  en: "name"
  ru: "название"
name_ru:
  en: "Russian name"
  ru: "русское название"
language:
  en: "language"
  ru: "язык"
player:
  en: "player"
  ru: "игрок"
aliases:
  en: "aliases"
  ru: "прозвища"
seed:
  en: the dice's seed
  ru: зерно кубиков
sealed:
  en: "the dice's commitment"
  ru: "хеш ключа кубиков"
settings:
  en: "settings"
  ru: "настройки"
description:
  en: "description"
  ru: "описание"
territories:
  en: "territories"
  ru: "территории"
challenges:
  en: "challenges"
  ru: "вызовы"
captives:
  en: "captives"
  ru: "пленные"
