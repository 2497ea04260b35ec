taken:
  en: "{directory} already holds a campaign's files ({file})"
  ru: в {directory} уже есть файлы кампании ({file})
taken-hint:
  en: Choose another folder.
  ru: Выберите другую папку.
ask-seal:
  en: Seal the dice, so that players cannot foresee the rolls?
  ru: Запечатать кубики, чтобы игроки не могли узнать броски заранее?
created:
  en: Created the campaign in {directory}.
  ru: Кампания создана в {directory}.
sealed:
  en: "The dice are sealed. Keep a copy of secret.yaml somewhere safe: git ignores it."
  ru: "Кубики запечатаны. Сохраните копию secret.yaml в надёжном месте: в git он не попадает."
workflow:
  en: "{path} checks pull requests on GitHub. Its first lines say how to have it publish the site too."
  ru: "{path} проверяет пул-реквесты на GitHub. В начале файла сказано, как включить в нём и публикацию сайта."
workflow-source:
  en: "{path} checks pull requests on GitHub, once you set TURNKEEPER_SOURCE in it to the tool's repository and commit. Its first lines say how to have it publish the site too."
  ru: "{path} будет проверять пул-реквесты на GitHub, когда вы впишете в TURNKEEPER_SOURCE репозиторий и коммит программы. В начале файла сказано, как включить в нём и публикацию сайта."
hook:
  en: "To check before every commit, save this as {path} and make it executable:"
  ru: "Чтобы проверять кампанию перед каждым коммитом, сохраните это как {path} и сделайте файл исполняемым:"
schemas:
  en: Wrote {files} to {directory}.
  ru: "В {directory} записаны: {files}."
enter:
  en: "Run all further commands in its folder:"
  ru: "Все следующие команды выполняйте в её папке:"
