empty-pool:
  en: no territory type is left in the pool
  ru: в пуле не осталось ни одного типа территорий
settlement:
  en: "Settlements are not listed: every gang has one"
  ru: "поселения не перечисляются: оно есть у каждой банды"
holder-left:
  en: this names a gang that has left the campaign
  ru: здесь названа банда, которая покинула кампанию
one-player:
  en: both gangs belong to one player (M4)
  ru: обе банды принадлежат одному игроку (M4)
not-its-mine:
  en: the captive's holder does not hold that Mine
  ru: эта шахта не принадлежит тому, кто держит пленного
other-holder:
  en: the challenged gang does not hold this stake
  ru: ставка не принадлежит вызванной банде
other-holder-hint:
  en: When a stake changes hands, its challenges end (C5). Remove this one, or correct the holder.
  ru: Когда предмет спора меняет владельца, вызовы за него снимаются (C5). Удалите вызов или исправьте владельца.
not-its-fighter:
  en: only the captive's own gang can challenge to rescue it (C5)
  ru: вызов на спасение может бросить только банда пленного (C5)
future-week:
  en: "week {week} is too late here: the open week is {open}"
  ru: "неделя {week} здесь невозможна: сейчас идёт неделя {open}"
