title:
  en: What changed
  ru: Что изменилось
nothing:
  en: Nothing has changed in the campaign.
  ru: В кампании ничего не изменилось.
cut:
  en: "{count} more {count:line does|lines do} not fit here. Run `{game} diff` to see all."
  ru: "Не поместилось строк: {count}. Полный список покажет `{game} diff`."
created:
  en: The campaign is new.
  ru: Кампания только что создана.
absent:
  en: The later revision has no campaign here.
  ru: В более поздней ревизии здесь нет кампании.
files:
  en: Values in the files
  ru: Значения в файлах
unreadable:
  en: There are errors here; `{game} check` names them.
  ru: Здесь есть ошибки; их покажет `{game} check`.
resolutions:
  en: "{.Periods}"
  ru: "{.Periods}"
resolved:
  en: "{.Period} {number} was resolved."
  ru: "{.Period} {number} {.resolved}."
undone:
  en: "{.Period} {number} was taken back."
  ru: "{.Resolution} {.of-period} {number} {.undone}."
redone:
  en: "{.Period} {number} was resolved anew."
  ru: "{.Period} {number} {.resolved} заново."
inputs:
  en: "{.Inputs-of-period} {number}"
  ru: "{.Inputs-of-period} {number}"
input-added:
  en: is new
  ru: "— новый файл"
input-removed:
  en: was removed
  ru: "— удалён"
input-changed:
  en: was changed
  ru: "— изменён"
was:
  en: "Was: {line}"
  ru: "Было: {line}"
now:
  en: "Now: {line}"
  ru: "Стало: {line}"
withheld:
  en: "Left out, as it may still be secret: {count} uncommitted {count:file|files} of the open {.period}."
  ru: "Не показано, так как может быть тайной: {count} {count:файл|файла|файлов} без коммита, по которым ещё не было обсчёта."
