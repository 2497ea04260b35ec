title:
  en: "Settings, where the rulebook can be read in two ways"
  ru: "Настройки: здесь правила можно понять двояко"
otherwise:
  en: "Or `{flag}`: {meaning}"
  ru: "Или `{flag}`: {meaning}"
keep-all:
  en: "Keep these settings?"
  ru: "Оставить эти настройки?"
keep:
  en: "{meaning} Play so?"
  ru: "{meaning} Играть так?"
chosen:
  en: "Chosen: {meaning}"
  ru: "Выбрано: {meaning}"
city_damage-each-empire:
  en: "An attacked city loses 1 size a turn to each empire that gets through, however many squads it sends."
  ru: "Атакованный город теряет за ход по 1 размеру от каждой прорвавшейся империи, сколько бы отрядов та ни послала."
city_damage-each-squad:
  en: "An attacked city loses 1 size to each squad that gets through, so a large army can destroy it in one turn."
  ru: "Атакованный город теряет по 1 размеру от каждого прорвавшегося отряда, так что большая армия может уничтожить его за ход."
tech_discount-growing:
  en: "A widely held technology gets 2 points cheaper every turn."
  ru: "Распространённая технология дешевеет на 2 очка каждый ход."
tech_discount-flat:
  en: "A widely held technology gets 2 points cheaper, once."
  ru: "Распространённая технология дешевеет на 2 очка один раз."
glow_smoothing-block:
  en: "A hex cannot be brightened while a neighbour is darker: the darkest goes first."
  ru: "Гекс нельзя осветить, пока рядом есть более тёмный: начинают с самого тёмного."
glow_smoothing-cascade:
  en: "Brightening a hex lifts its darker neighbours too."
  ru: "Вместе с освещённым гексом светлеют и его более тёмные соседи."
glow_miracles_reach_income-true:
  en: "A miracle that changes glow still counts in the next turn's income."
  ru: "Чудо, меняющее свечение, учитывается и в доходе следующего хода."
glow_miracles_reach_income-false:
  en: "A miracle that changes glow ends with its turn, before the next income."
  ru: "Чудо, меняющее свечение, кончается вместе с ходом, до следующего дохода."
crossed_claims-nearer:
  en: "Where rivals claim the same hexes from opposite sides, each keeps those that it comes to first."
  ru: "Если соперники заявляют одни и те же гексы с разных сторон, каждый получает те, до которых доходит первым."
crossed_claims-neutral:
  en: "Where rivals claim the same hexes from opposite sides, all of those stay neutral."
  ru: "Если соперники заявляют одни и те же гексы с разных сторон, все эти гексы остаются нейтральными."
