any:
  en: "{count} of any Force"
  ru: "{count} {count:любое очко|любых очка|любых очков}"
as-is:
  en: "{text}"
  ru: "{text}"
all-of:
  en: and
  ru: "и"
any-of:
  en: or
  ru: или
imperial:
  en: an imperial event
  ru: имперское событие
global:
  en: a global event
  ru: глобальное событие
source-size:
  en: size
  ru: размер
source-base:
  en: The empire itself
  ru: Сама империя
source-windfall:
  en: Windfall
  ru: "Разовый доход"
source-ruling:
  en: The GM's ruling
  ru: Решение мастера
of-god:
  en: "god: {god:@god}"
  ru: "бог: {god:@god}"
credit:
  en: "{count} from {source}"
  ru: "{count} {count:бесплатное очко|бесплатных очка|бесплатных очков} ({source})"
glow:
  en: "glow {glow:+}"
  ru: "Свечение {glow:+}"
hit:
  en: "{attack} against {defence}, a hit"
  ru: "{attack} против {defence}, попадание"
miss:
  en: "{attack} against {defence}, a miss"
  ru: "{attack} против {defence}, промах"
dark:
  en: the dark
  ru: тьма
unarmed:
  en: unarmed
  ru: без снаряжения
no-effect:
  en: No effect.
  ru: Без эффекта.
nobody:
  en: nobody
  ru: "никто"
water:
  en: water
  ru: вода
task-moves:
  en: on the march
  ru: в походе
task-hunt:
  en: hunting
  ru: на охоте
task-idle:
  en: with no orders
  ru: без приказа
task-patrol:
  en: on patrol
  ru: "в патруле"
task-fortify:
  en: fortifying
  ru: "на укреплениях"
task-garrison:
  en: in garrison
  ru: "в гарнизоне"
force-F:
  en: Fortitude
  ru: Мужество
force-P:
  en: Prudence
  ru: Благоразумие
force-T:
  en: Temperance
  ru: Умеренность
force-J:
  en: Justice
  ru: Справедливость
column-empire:
  en: Empire
  ru: Империя
column-points:
  en: Points
  ru: ПО
column-population:
  en: People
  ru: Насел.
column-territory:
  en: Land
  ru: Земля
column-technologies:
  en: Techs
  ru: Техн.
column-faith:
  en: Faith
  ru: Вера
column-income:
  en: "Income"
  ru: "Доход"
column-player:
  en: Player
  ru: Игрок
column-cities:
  en: Cities
  ru: Города
column-pool:
  en: Pool
  ru: Силы
column-orders:
  en: Orders
  ru: Приказы
source-epoch:
  en: "Epoch {number}"
  ru: "Эпоха {number}"
all:
  en: All empires
  ru: Все империи
squad:
  en: "{name}"
  ru: "«{name}»"
source-city-size:
  en: "city's size"
  ru: "размер города"
source-fatigue:
  en: "fatigue"
  ru: "усталость"
source-double-miss:
  en: "after both missed"
  ru: "после обоюдного промаха"
source-darkness:
  en: "its strength"
  ru: "сила тьмы"
source-equipment:
  en: "equipment"
  ru: "снаряжение"
source-unnamed:
  en: "A lasting effect"
  ru: "Действующий эффект"
