city_price:
  en: "a city's price {value:+}"
  ru: "цена города {value:+}"
city_spacing:
  en: "the least distance between cities {value:+}"
  ru: "наименьшее расстояние между городами {value:+}"
growth:
  en: "the usual growth {value:+}"
  ru: "обычный рост города {value:+}"
attacked_growth:
  en: "growth after an attack {value:+}"
  ru: "рост после атаки {value:+}"
size_limit:
  en: "size limit {value:+}"
  ru: "предел размера {value:+}"
reach:
  en: "squads' reach {value:+}"
  ru: "радиус поддержки отрядов {value:+}"
reach_per_size:
  en: "reach for each point of size {value:+}"
  ru: "радиус поддержки за единицу размера {value:+}"
budget_per_attack:
  en: "budget for each point of Attack {value:+}"
  ru: "запас действий за единицу Атаки {value:+}"
claim_cost:
  en: "budget spent on a neutral hex {value:+}"
  ru: "расход действий на нейтральный гекс {value:+}"
attack_cost:
  en: "budget spent on an enemy hex {value:+}"
  ru: "расход действий на вражеский гекс {value:+}"
brighten_cost:
  en: "budget spent on brightening {value:+}"
  ru: "расход действий на повышение Свечения {value:+}"
fatigue:
  en: "fatigue from each fight {value:+}"
  ru: "усталость за каждый бой {value:+}"
double_miss:
  en: "the penalty for a double miss {value:+}"
  ru: "штраф за взаимный промах {value:+}"
discount:
  en: "the discount on widely held technologies {value:+}"
  ru: "скидка на распространённые технологии {value:+}"
open_miracles:
  en: "the god's open miracles {value:+}"
  ru: "число открытых чудес бога {value:+}"
closed_miracles:
  en: "the god's closed miracles {value:+}"
  ru: "число закрытых чудес бога {value:+}"
annex_ring:
  en: "the radius for annexes {value:+}"
  ru: "радиус застройки вокруг города {value:+}"
glow_cap:
  en: "the glow that squads can reach {value:+}"
  ru: "предел повышения Свечения {value:+}"
weapon_slots:
  en: "weapon slots {value:+}"
  ru: "места для оружия {value:+}"
armour_slots:
  en: "armour slots {value:+}"
  ru: "места для брони {value:+}"
gear_slots:
  en: "slots for special gear {value:+}"
  ru: "места для особого снаряжения {value:+}"
storm_damage:
  en: "size taken from a stormed city {value:+}"
  ru: "урон городу при штурме {value:+}"
storm_shield:
  en: "a city's protection from storming {value:+}"
  ru: "стойкость города при штурме {value:+}"
dark_shield:
  en: "a city's protection from the dark {value:+}"
  ru: "стойкость города против тьмы {value:+}"
votes:
  en: "votes in global events {value:+}"
  ru: "голоса в глобальных событиях {value:+}"
faith_per_point:
  en: "Faith for each J paid to the empire's god {value:+}"
  ru: "Вера за каждое очко J, уплаченное богу империи, {value:+}"
