title:
  en: "The GM's decisions for turn {turn}"
  ru: "Решения мастера на ход {turn}"
empty:
  en: "There are none."
  ru: "Решений нет."
news:
  en: "News: {text}"
  ru: "Новость: {text}"
answer:
  en: "{whose}, \"{text}\": {answer}"
  ru: "{whose}, «{text}»: {answer}"
faulty:
  en: "This has an error, which `{game} check` shows: {text}"
  ru: "Здесь ошибка, её покажет `{game} check`: {text}"
no-decision:
  en: "there is no decision {number}; the turn has {count}"
  ru: "решения № {number} нет; всего на этот ход их {count}"
no-decision-hint:
  en: "`{game} rule-on cancel` lists them."
  ru: "Их список выводит `{game} rule-on cancel`."
nothing:
  en: "there is nothing to give"
  ru: "не указано, что дать"
nothing-hint:
  en: "Add --points, --faith, --victory-points or --land."
  ru: "Добавьте --points, --faith, --victory-points или --land."
no-receiver:
  en: "name the empire that gets them, or another that loses them with --from"
  ru: "укажите империю, которая это получает, а в --from — другую, которая теряет"
not-its:
  en: "{at} does not belong to {empire:@empire}"
  ru: "гекс {at} не принадлежит империи «{empire:@empire}»"
little-faith:
  en: "{empire:@empire} has only {faith} Faith"
  ru: "у империи «{empire:@empire}» Веры всего {faith}"
few-points:
  en: "{empire:@empire} has only {pool} this turn"
  ru: "у империи «{empire:@empire}» в этом ходу всего {pool}"
no-question:
  en: "{empire:@empire} has filed no order in free words this turn"
  ru: "империя «{empire:@empire}» не подавала в этом ходу приказов свободным текстом"
which-question:
  en: "say which order of {empire:@empire} you answer: {texts}"
  ru: "уточните, на какой приказ империи «{empire:@empire}» вы отвечаете: {texts}"
which-question-hint:
  en: "Give some of its words with --about."
  ru: "Укажите несколько слов из него в --about."
no-stock:
  en: "the campaign has no events in stock"
  ru: "в запасе кампании нет событий"
no-stock-hint:
  en: "A new event needs its options, each with --option."
  ru: "Новому событию нужны варианты, каждый в своём --option."
stock-empty:
  en: "No events are in stock. Add one with `{game} rule-on event NAME --option ...`."
  ru: "В запасе нет событий. Добавьте новое: `{game} rule-on event НАЗВАНИЕ --option ...`."
stock-event:
  en: "Event"
  ru: "Событие"
stock-turn:
  en: "Turn"
  ru: "Ход"
stock-more:
  en: "`{game} rule-on event NAME --dry-run` shows an event's options."
  ru: "Варианты события покажет `{game} rule-on event НАЗВАНИЕ --dry-run`."
has-event:
  en: "turn {turn} already has an event that is written nowhere else"
  ru: "на ход {turn} уже назначено событие, и больше оно нигде не записано"
has-event-hint:
  en: "Take it back first with `{game} rule-on cancel`."
  ru: "Сначала отмените его: `{game} rule-on cancel`."
bad-option:
  en: "\"{text}\" cannot be read as an option or its effect"
  ru: "не удалось прочитать «{text}» как вариант или его эффект"
bad-option-hint:
  en: "Write it as `Feast = 3J, faith -1, growth 1 for 2 turns`."
  ru: "Пишите так: `Пир = 3J, вера -1, рост 1 на 2 хода`."
