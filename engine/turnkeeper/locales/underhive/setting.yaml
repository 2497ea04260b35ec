withdrawal-each:
  en: A gang withdraws a challenge for each fallen leader or champion.
  ru: За каждого выбывшего лидера или чемпиона банда отзывает вызов.
withdrawal-excess:
  en: When a leader or champion falls, only the challenges beyond the gang's slots are withdrawn.
  ru: Когда выбывает лидер или чемпион, банда отзывает только вызовы сверх лимита.
events-repeat:
  en: One event may come two weeks running.
  ru: Одно событие может выпасть две недели подряд.
events-vary:
  en: No event comes two weeks running.
  ru: Одно событие не выпадает две недели подряд.
slopper-table:
  en: A feast's Slopper is rolled only at the table.
  ru: В праздник Slopper бросают только за столом.
slopper-upkeep:
  en: Upkeep rolls a feast's Slopper for those who had no roll at the table.
  ru: В праздник за тех, кто не бросал Slopper за столом, бросок делается в конце недели.
late_challenges-this-week:
  en: A challenge's deadline runs from the week in which it was issued.
  ru: Срок вызова считается с той недели, когда он брошен.
late_challenges-next-week:
  en: The deadline of a challenge issued after the week's third day runs from the next week.
  ru: Срок вызова, брошенного после третьего дня недели, считается со следующей.
