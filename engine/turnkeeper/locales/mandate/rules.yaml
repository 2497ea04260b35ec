needless-key:
  en: an effect of type `{type}` takes no `{key}`
  ru: у эффекта типа `{type}` не бывает `{key}`
idle-key:
  en: "`{key}` can change nothing for this effect here"
  ru: здесь ключ `{key}` на эффект не влияет
idle-key-hint:
  en: Remove it. docs/mandate/effects.md says where each key works.
  ru: Уберите его. Где работает каждый ключ, описано в docs/mandate/effects.md.
no-slot:
  en: "no squad can carry {item:@item}: `{key}` is 0, and no effect raises it"
  ru: "снаряжение «{item:@item}» не сможет взять ни один отряд: `{key}` равно 0, и ни один эффект этого не меняет"
no-slot-hint:
  en: "Raise `{key}` under `numbers` in rules.yaml, or give something an effect of type `number` that does."
  ru: "Увеличьте `{key}` в разделе `numbers` файла rules.yaml или добавьте эффект типа `number`, который это делает."
never-holds:
  en: "this effect can never meet its requirement `{key}` here"
  ru: "здесь требование `{key}` у этого эффекта никогда не выполнится"
never-holds-hint:
  en: "Most effects are judged on their own city's hex. docs/mandate/effects.md says where each requirement works."
  ru: "Большинство эффектов проверяется на гексе своего города. Где работает каждое требование, описано в docs/mandate/effects.md."
misplaced-effect:
  en: an effect of type `{type}` can do nothing here
  ru: эффект типа `{type}` здесь не может работать
misplaced-effect-hint:
  en: docs/mandate/effects.md says where each type works.
  ru: Где работает каждый тип, описано в docs/mandate/effects.md.
number:
  en: a whole number from {least} to {most} is needed here
  ru: здесь нужно целое число от {least} до {most}
income-of:
  en: "`of` needs `per: building` or `per: deposit`"
  ru: "для `of` нужно `per: building` или `per: deposit`"
incomplete:
  en: "\"{id}\" is new to the rules, so it needs: {keys}"
  ru: "«{id}» — новый объект правил, ему нужны ключи: {keys}"
incomplete-hint:
  en: To change something that exists, check its id with `{game} rules`.
  ru: Чтобы изменить существующий, сверьте его id командой `{game} rules`.
miracle-price:
  en: a miracle's price is in J alone
  ru: цена чуда задаётся только в J
wrong-thing:
  en: "\"{text}\" is not a thing that can stand here"
  ru: "«{text}» здесь не подходит"
wrong-thing-hint:
  en: "docs/mandate/effects.md says what each `of` takes."
  ru: "Что можно указывать в `of`, описано в docs/mandate/effects.md."
hex:
  en: "\"{text}\" is not a hex"
  ru: "«{text}» не похоже на гекс"
dice:
  en: "\"{text}\" is not a roll such as d6 or 2d6"
  ru: "«{text}» не похоже на бросок вида d6 или 2d6"
table-row:
  en: "a row is a total or a range from {least} to {most}, and no total is in two rows"
  ru: "строка таблицы — это число или диапазон от {least} до {most}, и строки не должны пересекаться"
circle:
  en: "technologies require each other, so these can never be researched: {items}"
  ru: "технологии требуют друг друга, поэтому их нельзя изучить: {items}"
unnamed-target:
  en: "nobody would name this target: the default option and the options of a vote cannot take one"
  ru: "эту цель некому назвать: у варианта по умолчанию и у вариантов голосования цели быть не может"
not-for-a-time:
  en: "`{text}` cannot be given for a time: only a deposit or a structure can"
  ru: "`{text}` нельзя дать на время: на время даются только месторождения и структуры"
mixed-group:
  en: "the options of the group `{text}` must have the same `target`"
  ru: "у всех вариантов группы `{text}` должна быть одна и та же цель (`target`)"
no-place:
  en: "this effect has no hex or city to fall on; name one with `at`"
  ru: "этому эффекту не на что действовать: укажите гекс или город в `at`"
fee-on-credit:
  en: "these points come off the next income, so an empire that has none can still make the pact"
  ru: "эти очки вычитаются из следующего дохода, поэтому договор заключит и империя, у которой их нет"
fee-on-credit-hint:
  en: "For a fee, give the pact a `price`."
  ru: "Чтобы брать плату, задайте договору цену (`price`)."
