rules:
  adopt: принимать | принять | приму | вводить | ввожу | ввести | внедрять | внедрить | утверждать |
    устанавливать | провозглашать | ставить | поставить | переходить | перейти | переводить |
    выбирать | принятие | смена | adopt | embrace | enact | introduce | set | pick
  change: менять | поменять | сменить | заменять | заменить | change | swap | replace | switch
  doctrine: доктрина | doctrine

phrases:
  old-doctrine: (=вместо | =взамен | instead of | replacing) [<doctrine>] {doctrine:replace}
  changed-doctrine: (<change> [<doctrine>] | =с | =from) {doctrine:replace} [{city}] (=на | =to | =for | =with) {doctrine:adopt}

verbs:
  adopt:
    printed:
      en: 'Adopt the doctrine "{doctrine:adopt}"[ instead of "{doctrine:replace}"][, city {city}][, pay {amount:pay}]'
      ru: "Принять доктрину «{doctrine:adopt}»[ вместо доктрины «{doctrine:replace}»][, город {city}][, вложить {amount:pay}]"
    written:
      - <self> ([<get> | <finish>] [<adopt> | <change>]; [<doctrine>]; {doctrine:adopt};
        [([<town> | =для | =for] {city})+ | <all-cities> | {there}]; [<old-doctrine>]; [<cost>])
      - <self> ([[<town>] {city}]; [<adopt> | <change>] <changed-doctrine>; [<cost>])
      - ({amount:pay}+ (=в | =into) [<doctrine>] {doctrine:adopt}; [{city}]) [<progress>]
