gang:
  en: "{gang:@gang}, rating {rating}"
  ru: "{gang:@gang}, рейтинг {rating}"
looters:
  en: The defender hands over {total} in all, {credits} of it in credits.
  ru: "Защитник отдаёт добра на {total}, из них {credits} кредитами."
looters-items:
  en: Items worth {items}. The defender may choose others that cover the sum.
  ru: "Предметы ценой {items}. Защитник может выбрать другие, если они покрывают сумму."
looters-over:
  en: That is {amount} too much, and no change is given.
  ru: Это на {amount} больше нужного; сдачи не дают.
looters-short:
  en: That is {amount} short, and no debt remains.
  ru: Это на {amount} меньше нужного; долга не остаётся.
horrors:
  en: "Horrors in the Dark triggers {count} {count:time|times} each round."
  ru: "Horrors in the Dark срабатывает {count} {count:раз|раза|раз} за ход."
no-horrors:
  en: Horrors in the Dark does not trigger.
  ru: Horrors in the Dark не срабатывает.
guards-may:
  en: Guilder guards come on {guards_roll}+ in round {guards_round}, one easier each round after.
  ru: "Гильдейские охранники вмешиваются на {guards_roll}+ в {guards_round}-й ход, и с каждым ходом на единицу легче."
guards-early:
  en: The guards do not come before round {guards_round}.
  ru: "Охранники не появляются раньше {guards_round}-го хода."
guards-come:
  en: "Round {round}, {needs}+: rolled {face}. The guards step in."
  ru: "Ход {round}, нужно {needs}+: выпало {face}. Охранники вмешиваются."
guards-stay:
  en: "Round {round}, {needs}+: rolled {face}. No guards yet."
  ru: "Ход {round}, нужно {needs}+: выпало {face}. Охранников пока нет."
stray-stops:
  en: "Rolled {faces}: the shot hits obstacle {n}, counting from the shooter. Scatter from its point nearest the line of fire."
  ru: "Выпало {faces}: снаряд бьёт в преграду №{n} от стрелка. Смещайте шаблон от её точки, ближайшей к линии огня."
stray-passes:
  en: "Rolled {faces}: the shot clears every obstacle. Scatter as usual."
  ru: "Выпало {faces}: снаряд минует все преграды. Смещайте шаблон как обычно."
injuries:
  en: "Lasting injuries, on D66:"
  ru: "Последствия ранений, D66:"
injury:
  en: "{roll}: {result:@injury} ({result:@injury-text})"
  ru: "{roll}: {result:@injury} ({result:@injury-text})"
slopper:
  en: "Fighters of {gang:@gang} leave Recovery on {needs}+."
  ru: "Бойцы банды «{gang:@gang}» выходят из Recovery на {needs}+."
nobody-resting:
  en: "No fighter of {gang:@gang} is in Recovery."
  ru: "У банды «{gang:@gang}» никого нет в Recovery."
no-slopper:
  en: "There is no Slopper in {gang:@gang}, and this week's event gives none."
  ru: "У банды «{gang:@gang}» нет Slopper, и событие недели его не даёт."
fed:
  en: "{fighter}: {face}, fit to fight."
  ru: "{fighter}: {face}, снова в строю."
unfed:
  en: "{fighter}: {face}, stays in Recovery."
  ru: "{fighter}: {face}, остаётся в Recovery."
faces:
  en: "this roll takes {count} {count:die|dice}"
  ru: "для этого броска {count:нужен|нужно|нужно} {count} {count:куб|куба|кубов}"
underdog:
  en: "A gap of {gap} gives {aid}."
  ru: "Разница в рейтинге {gap}: {aid}."
weaker:
  en: "In their game {number} this week the underdog is {gang:@gang}. {aid}"
  ru: "В их {number}-й игре за неделю слабее банда «{gang:@gang}». {aid}"
experience:
  en: "{name}: {xp} XP"
  ru: "{name}: {xp} {xp:очко|очка|очков} опыта"
unpainted:
  en: "{name}: none, being unpainted (M18)"
  ru: "{name}: без опыта, миниатюра не покрашена (M18)"
unpainted-count:
  en: with --fielded, --unpainted is one number from 0 to {most}
  ru: вместе с --fielded в --unpainted нужно одно число от 0 до {most}
whole-crew:
  en: This deals in every fit fighter. If fewer took the field, name each with --fighter.
  ru: Учтены все бойцы в строю. Если на поле вышли не все, назовите каждого в --fighter.
aid-point:
  en: "{n} XP to a random fighter"
  ru: "{n} очко опыта случайному бойцу"
aid-spread:
  en: "{n} XP to share"
  ru: "{n} {n:очко|очка|очков} опыта случайным бойцам"
aid-flat:
  en: "{n} more for each fighter"
  ru: "ещё по {n} {n:очку|очка|очков} каждому"
aid-hunters:
  en: "{n} free bounty {n:hunter|hunters}"
  ru: "{n} {n:бесплатный баунти-хантер|бесплатных баунти-хантера|бесплатных баунти-хантеров}"
aid-none:
  en: "no aid"
  ru: "помощь не положена"
