always:
  en: "always"
  ru: "всегда"
never:
  en: "never"
  ru: "никогда"
not:
  en: "unless {value}"
  ru: "кроме случая: {value}"
hex:
  en: "in a fight at {value}"
  ru: "в бою на {value}"
city:
  en: "in a fight for {value:@city}"
  ru: "в бою за город {value:@city}"
enemy:
  en: "against {value:@empire}"
  ru: "против империи «{value:@empire}»"
squad:
  en: "when the squad {value} fights"
  ru: когда сражается отряд {value}
fight:
  en: "in the squad's fight number {value}"
  ru: "в {value}-м бою отряда"
enemy_attack:
  en: "if the foe's Attack is {value} or more"
  ru: "если Атака противника не меньше {value}"
enemy_defence:
  en: "if the foe's Defence is {value} or more"
  ru: "если Защита противника не меньше {value}"
attacker:
  en: "when attacking"
  ru: "при нападении"
defender:
  en: "when defending"
  ru: "в обороне"
city-defender:
  en: "when defending a city"
  ru: "при обороне города"
hunt:
  en: "hunt {value}"
  ru: "охота, цель: {value}"
patrol:
  en: "patrol"
  ru: "патруль"
fortify:
  en: "fortify"
  ru: "фортификация"
garrison:
  en: "garrison"
  ru: "гарнизон"
