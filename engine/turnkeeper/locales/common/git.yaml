outside:
  en: the campaign is not in a git repository
  ru: кампания не находится в репозитории git
outside-hint:
  en: Run `git init` and commit it. Without git, `{game} verify` and `{game} undo` still work on the last {.period}.
  ru: Выполните `git init` и сделайте коммит. Без git для {.of-last-period} работают `{game} verify` и `{game} undo`.
missing:
  en: git is not installed, or is not on the PATH
  ru: git не установлен или не найден в PATH
failed:
  en: "git {command} failed: {said}"
  ru: "git {command} завершился с ошибкой: {said}"
not-committed:
  en: "the files are written, but git {command} failed: {said}"
  ru: "файлы записаны, но git {command} завершился с ошибкой: {said}"
not-committed-hint:
  en: Commit them by hand. Do not resolve again.
  ru: Сделайте коммит вручную. Повторять обсчёт не нужно.
no-revision:
  en: git knows no revision "{revision}"
  ru: git не знает ревизии «{revision}»
no-revision-hint:
  en: "`git log --oneline` lists the commits; a new repository needs its first one."
  ru: Список коммитов покажет `git log --oneline`; в новом репозитории сначала нужен первый коммит.
shallow:
  en: the revision "{revision}" is not in this shallow clone
  ru: ревизии «{revision}» нет в этом неполном (shallow) клоне
shallow-hint:
  en: "Run `git fetch --unshallow`. In GitHub Actions, give checkout `fetch-depth: 0`."
  ru: "Выполните `git fetch --unshallow`. В GitHub Actions задайте для checkout `fetch-depth: 0`."
no-identity:
  en: git does not know who you are, so it cannot commit
  ru: git не знает, кто вы, и не может сделать коммит
no-identity-hint:
  en: Set `git config user.name` and `git config user.email`.
  ru: Задайте `git config user.name` и `git config user.email`.
merging:
  en: a git merge is unfinished, so the campaign cannot be committed on its own
  ru: слияние git не завершено, поэтому отдельный коммит кампании невозможен
