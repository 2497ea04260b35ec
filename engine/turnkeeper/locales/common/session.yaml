several:
  en: "there are several campaigns here: {found}"
  ru: "здесь несколько кампаний: {found}"
several-hint:
  en: Name one with --campaign DIR.
  ru: "Укажите одну: --campaign ПАПКА."
no-campaign:
  en: no campaign was found here or under ./campaigns
  ru: ни здесь, ни в ./campaigns кампания не найдена
no-campaign-hint:
  en: Name one with --campaign DIR, or start one with `{game} new DIR`.
  ru: "Укажите её через --campaign ПАПКА или создайте: `{game} new ПАПКА`."
system:
  en: "the system refused: {cause} {path}"
  ru: "система отказала: {cause} {path}"
ascii-locale:
  en: "warning: in this ASCII locale a file with a Russian name cannot be used. Set PYTHONUTF8=1."
  ru: "предупреждение: в этой локали ASCII недоступны файлы с русскими именами. Задайте PYTHONUTF8=1."
dry-run:
  en: "Dry run: nothing was written ({count} {count:file|files} would change)."
  ru: "Пробный запуск: ничего не записано ({count:изменился бы|изменились бы|изменилось бы} {count} {count:файл|файла|файлов})."
resolved:
  en: "{.Period} {number} is resolved. The report is in {directory}/report.md."
  ru: "{.Period} {number} {.resolved}. Отчёт: {directory}/report.md."
next-step:
  en: "Next, `{game} post` writes all that there is to send. `{game} report` shows the whole report."
  ru: "Дальше: `{game} post` подготовит всё для рассылки. Весь отчёт покажет `{game} report`."
after-dry-run:
  en: "Nothing was written. Run it without --dry-run to go ahead, or add --full to see the whole report."
  ru: "Ничего не записано. Если всё верно, повторите команду без --dry-run. Весь отчёт можно увидеть с --full."
commit:
  en: Resolve {.period} {number}
  ru: Итоги {.of-period} {number}
committed:
  en: Committed as {commit}.
  ru: Создан коммит {commit}.
written:
  en: Wrote {path}.
  ru: Записан файл {path}.
cut-short:
  en: "the output is incomplete: {cause}"
  ru: "вывод записан не полностью: {cause}"
cut-short-hint:
  en: "What the command did to the campaign stands. `{game} report` shows a report again."
  ru: "Изменения в самой кампании сохранены. Отчёт снова покажет `{game} report`."
worker:
  en: "a worker process stopped, perhaps for want of memory"
  ru: "один из рабочих процессов остановился, возможно из-за нехватки памяти"
worker-hint:
  en: "Try --jobs 1."
  ru: "Попробуйте --jobs 1."
yes-no:
  en: "[Y/n]"
  ru: "[Да/нет]"
below:
  en: "this folder is no campaign, but it holds {found:one|some}: {found}"
  ru: "эта папка — не кампания, но в ней есть {found:кампания|кампании|кампании}: {found}"
below-hint:
  en: "Go there first: cd \"{first}\""
  ru: "Сначала перейдите туда: cd \"{first}\""
