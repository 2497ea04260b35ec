flame:
  en: "The city loses {count} size. Each squad raised in it, attacking or defending it takes a blow at {value:+}, and tires as from a fight"
  ru: "Размер города снижается на {count}. Набранные в нём, атакующие и обороняющие его отряды получают удар с силой {value:+} и устают, как после боя"
substitute:
  en: When the squad would die, another of the caster's dies instead
  ru: "Когда отряд должен погибнуть, вместо него гибнет другой отряд той же империи"
ward:
  en: This turn, no other empire's miracle works within {value} of it
  ru: В этом ходу в радиусе {value} не действуют чудеса других империй
slaughter:
  en: Both sides roll d20 in its fights
  ru: В его боях обе стороны бросают д20
bloom:
  en: Its income, doctrines aside, comes again at once and not next turn. Once a turn
  ru: Доход города без доктрин сразу приходит ещё раз, но не придёт в следующем ходу. Не чаще раза в ход
counter:
  en: It costs the X J that is named, and cancels that god's next miracle if that costs X or less. Half of the unspent J returns
  ru: "Вы платите X J, сколько назовёте, и следующее чудо этого бога отменяется, если оно не дороже X. Половина остатка возвращается"
revenge:
  en: If it dies in a fight, it strikes its killer once more
  ru: Погибнув в бою, отряд наносит убийце ещё один удар
rebirth:
  en: It returns; only its equipment is paid for again
  ru: Отряд возвращается; заново оплачивается только снаряжение
whirlwind:
  en: "Its {count} weakest squads each take a blow at {value:+}"
  ru: "{count} {count:самый слабый её отряд получает удар|самых слабых её отряда получают по удару|самых слабых её отрядов получают по удару} с силой {value:+}"
bloodshed:
  en: In the first battle that meets the condition, each fight costs its squads {value} Defence
  ru: В первом сражении, отвечающем условию, каждый бой снижает Защиту её отрядов на {value}
surge:
  en: When the condition is met, {value} points go to Attack and Defence for one exchange
  ru: При выполнении условия Атака и Защита на один обмен ударами повышаются в сумме на {value}
tireless:
  en: "Its first {count} fights cost it no Defence"
  ru: "Первые {count} {count:бой|боя|боёв} не снижают Защиту"
move:
  en: It moves with its annexes to another own hex when next turn starts
  ru: В начале следующего хода город с пристройками перемещается на другой свой гекс
fate:
  en: The caster names one natural roll, or the winner of a tied key race
  ru: "Вы называете, что выпадет в одном броске или кто победит при ничьей в гонке ключевых технологий"
trap:
  en: This turn, no squad leaves the zone within {value} of it
  ru: В этом ходу ни один отряд не покидает зону в радиусе {value}
shock:
  en: In the first battle that meets the condition, each equipment bonus of their {count} strongest squads falls by {value}
  ru: "В первом сражении, отвечающем условию, у {count} {count:сильнейшего отряда|сильнейших отрядов|сильнейших отрядов} каждый бонус снаряжения снижается на {value}"
