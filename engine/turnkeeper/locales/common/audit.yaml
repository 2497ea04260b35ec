wrong-key:
  en: the dice key of {.period} {number} does not come from its seed or match its commitment
  ru: ключ кубиков {.of-period} {number} не следует из seed и не соответствует объявленному хешу
wrong-public:
  en: the public value in the record is not the one in dice.yaml ("{logged}")
  ru: публичное значение в записи не совпадает с указанным в dice.yaml («{logged}»)
wrong-roll:
  en: the roll {label} should be {expected}, but is {actual}
  ru: бросок {label} должен дать {expected}, а записано {actual}
lead:
  en: "{.Period} {number}:"
  ru: "{.Period} {number}:"
sealed:
  en: "the key matches its commitment; {rolls} {rolls:roll|rolls} rechecked."
  ru: "ключ соответствует хешу; проверено бросков: {rolls}."
open:
  en: "the key comes from the open seed; {rolls} {rolls:roll|rolls} rechecked."
  ru: "ключ следует из открытого seed; проверено бросков: {rolls}."
unsound:
  en: the dice do not check out.
  ru: кубики не сходятся.
changed:
  en: "{path} was changed after the key was revealed."
  ru: "{path} изменён после раскрытия ключа."
former-key:
  en: "{roll} (announced before the dice were sealed anew, so it cannot be rechecked)"
  ru: "{roll} (объявлен до смены секрета, поэтому проверить его нельзя)"
no-history:
  en: Without the full git history, an earlier resolution that was taken back elsewhere cannot be seen.
  ru: Без полной истории git не видно прежних обсчётов, отменённых на другом компьютере.
resealed:
  en: "the dice were sealed or seeded anew, so the key is not the one that was promised before"
  ru: "броски запечатаны заново или получили новый seed: ключ не тот, что был обещан раньше"
respelt:
  en: "the public value \"{value}\" is not in its one reduced form, so other spellings could have been tried"
  ru: "публичное значение «{value}» не приведено к единому виду: можно было перебирать его написания"
late-source:
  en: "No commit holds this source before the value, so git does not show that it was announced."
  ru: "Ни в одном коммите источник не указан раньше значения: по истории git не видно, что он был объявлен."
