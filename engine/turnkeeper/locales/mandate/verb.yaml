found:
  en: Found {what}
  ru: Основать город {what}
build:
  en: "Build {what:@item}"
  ru: "Построить «{what:@item}»"
adopt:
  en: "Adopt {what:@item}"
  ru: "Принять доктрину «{what:@item}»"
research:
  en: "Research {what:@item}"
  ru: "Изучить «{what:@item}»"
recruit:
  en: Recruit {what}
  ru: Набрать отряд {what}
command:
  en: Command {what}
  ru: Приказ отряду {what}
cast:
  en: "Cast {what:@item}"
  ru: "Чудо «{what:@item}»"
declare-war:
  en: "Declare war on {what:@empire}"
  ru: "Объявить войну империи «{what:@empire}»"
offer-peace:
  en: "Offer peace to {what:@empire}"
  ru: "Предложить мир империи «{what:@empire}»"
rename:
  en: "Rename {what}"
  ru: "Переименовать город {what}"
give:
  en: "Give points to {what:@empire}"
  ru: "Передать очки империи «{what:@empire}»"
custom:
  en: "\"{what}\""
  ru: "«{what}»"
use:
  en: "Use {what:@item}"
  ru: "Действие «{what:@item}»"
choose:
  en: "Choose {what:@item}"
  ru: "Выбрать «{what:@item}»"
propose:
  en: "Propose {what:@item}"
  ru: "Предложить договор «{what:@item}»"
leave:
  en: "Leave {what:@item}"
  ru: "Расторгнуть договор «{what:@item}»"
