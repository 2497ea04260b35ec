expand:
  en: "expand to {hexes}"
  ru: "экспансия на {hexes}"
expand-goal:
  en: "expand toward {at}"
  ru: "экспансия к {at}"
brighten:
  en: "brighten {hexes}"
  ru: "осветить {hexes}"
brighten-goal:
  en: "brighten around {at}"
  ru: "осветить вокруг {at}"
attack:
  en: "attack {hexes}"
  ru: "атака на {hexes}"
attack-goal:
  en: "attack toward {at}"
  ru: "атака в сторону {at}"
patrol:
  en: "patrol"
  ru: "патруль"
fortify:
  en: "fortify"
  ru: "фортификация"
garrison:
  en: "garrison"
  ru: "гарнизон"
