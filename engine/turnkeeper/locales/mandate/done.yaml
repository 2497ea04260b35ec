found:
  en: "Founded {what}"
  ru: "Основан город {what}"
build:
  en: "Built {what:@item}"
  ru: "Построено: {what:@item}"
build-masculine:
  en: "Built {what:@item}"
  ru: "Построен {what:@item}"
build-feminine:
  en: "Built {what:@item}"
  ru: "Построена {what:@item}"
adopt:
  en: "Adopted {what:@item}"
  ru: "Принята доктрина «{what:@item}»"
research:
  en: "Finished {what:@item}"
  ru: "Завершено исследование «{what:@item}»"
recruit:
  en: "Recruited {what}"
  ru: "Набран отряд {what}"
command:
  en: "Gave orders to {what}"
  ru: "Отдан приказ отряду {what}"
cast:
  en: "Cast {what:@item}"
  ru: "Сотворено чудо «{what:@item}»"
declare-war:
  en: "Declared war on {what:@empire}"
  ru: "Объявлена война империи «{what:@empire}»"
offer-peace:
  en: "Offered peace to {what:@empire}"
  ru: "Предложен мир империи «{what:@empire}»"
rename:
  en: "Renamed a city"
  ru: "Переименован город"
give:
  en: "Gave points to {what:@empire}"
  ru: "Переданы очки империи «{what:@empire}»"
custom:
  en: "A special order: \"{what}\""
  ru: "Особый приказ: «{what}»"
use:
  en: "Used {what:@item}"
  ru: "Применено действие «{what:@item}»"
choose:
  en: "Chose {what:@item}"
  ru: "Выбран вариант «{what:@item}»"
propose:
  en: "Proposed {what:@item}"
  ru: "Предложен договор «{what:@item}»"
leave:
  en: "Left {what:@item}"
  ru: "Расторгнут договор «{what:@item}»"
