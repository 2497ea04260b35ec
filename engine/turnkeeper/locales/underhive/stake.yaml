settlement:
  en: a Settlement can never be lost, so it is never a stake (C2)
  ru: поселение потерять нельзя, поэтому ставкой оно не бывает (C2)
pending:
  en: this territory's type is still to be rolled, so it cannot be named yet
  ru: тип этой территории ещё не определён, поэтому назвать её пока нельзя
none-unexplored:
  en: no unexplored land is left (C5)
  ru: неразведанных территорий не осталось (C5)
none-unexplored-hint:
  en: More appears when a new gang joins (M1).
  ru: Они появятся, когда вступит новая банда (M1).
there-already:
  en: "{stake:@stake} is there already"
  ru: "у ставки «{stake:@stake}» и так этот владелец"
no-choice:
  en: "{stake:@stake} leaves its holder nothing to choose, or has no holder"
  ru: "на территории «{stake:@stake}» выбирать нечего или некому"
choose-suit:
  en: "{stake:@stake} takes a suit: spades, clubs, hearts or diamonds"
  ru: "для территории «{stake:@stake}» нужна масть: пики, трефы, черви или бубны"
choose-dice:
  en: "{stake:@stake} takes from 1 to {most} dice"
  ru: "для территории «{stake:@stake}» нужно число кубов от 1 до {most}"
is-gang:
  en: "{gang:@gang} is a gang; the stake is one of its territories or captives (C5)"
  ru: "«{gang:@gang}» — это банда, а ставкой бывает её территория или пленный (C5)"
