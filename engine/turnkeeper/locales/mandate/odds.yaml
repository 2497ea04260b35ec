squad:
  en: "\"{text}\" is not a squad"
  ru: "«{text}» — не отряд"
squad-hint:
  en: Write its Attack and Defence (2/1), its equipment (melee-1+light-1) or a campaign's design (empire/design).
  ru: Укажите Атаку и Защиту (2/1), снаряжение (melee-1+light-1) или тип отряда из кампании (империя/тип).
same-slot:
  en: "\"{text}\" has two weapons or two armours"
  ru: в «{text}» два оружия или две брони
detail:
  en: "{item:@item} needs its figures, as in {example}"
  ru: "для чуда «{item:@item}» нужны числа, например {example}"
no-bearing:
  en: "{item:@item} changes no roll in a fight, so it is left out"
  ru: "эффект «{item:@item}» не влияет на броски в бою и не учитывается"
too-many:
  en: a line holds at most {most} defenders
  ru: защитников может быть не больше {most}
no-target:
  en: "name the squads that {item:@item} strikes"
  ru: "укажите отряды, по которым бьёт чудо «{item:@item}»"
title:
  en: "{attacker} against {defenders}"
  ru: "{attacker} против {defenders}"
title-dark:
  en: "{attacker} against the dark"
  ru: "{attacker} против тьмы"
outcome:
  en: Outcome
  ru: Исход
chance:
  en: Chance
  ru: Шанс
attacker:
  en: The attacker wins
  ru: Побеждает атакующий
defenders:
  en: "The {count:defender wins|defenders win}"
  ru: "{count:Побеждает защитник|Побеждают защитники|Побеждают защитники}"
nobody:
  en: "{count:Both|All} die"
  ru: "Гибнут {count:оба|все|все}"
losses:
  en: The defenders' losses
  ru: Потери защитников
killed:
  en: Killed
  ru: "Разбито"
glow:
  en: Glow
  ru: Свечение
dark:
  en: The dark
  ru: Тьма
raises:
  en: Wins and lives
  ru: Победа
loses:
  en: Loses
  ru: Поражение
both:
  en: Both die
  ru: Гибнут оба
squad-column:
  en: Squad
  ru: Отряд
is-hit:
  en: Is hit
  ru: Шанс попадания
left-out:
  en: "the odds leave out a part of {item:@item}, which depends on more than they know"
  ru: "в шансах не учтена часть эффекта «{item:@item}»: она зависит от обстоятельств боя"
standard-rules:
  en: "These odds are by the standard rules. For a campaign's own, name it with -C."
  ru: "Шансы посчитаны по стандартным правилам. Чтобы учесть правила кампании, укажите её через -C."
