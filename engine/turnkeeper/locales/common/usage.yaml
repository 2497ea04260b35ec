heading:
  en: 'Usage:'
  ru: 'Вызов:'
any-options:
  en: '[OPTIONS]'
  ru: '[ПАРАМЕТРЫ]'
any-command:
  en: COMMAND [ARGS]...
  ru: КОМАНДА [АРГУМЕНТЫ]...
arguments:
  en: Arguments
  ru: Аргументы
options:
  en: Options
  ru: Параметры
commands:
  en: Commands
  ru: Команды
examples:
  en: Example
  ru: Пример
default:
  en: 'default: {value}'
  ru: 'по умолчанию: {value}'
required:
  en: required
  ru: обязателен
at-least:
  en: from {least}
  ru: от {least}
between:
  en: from {least} to {most}
  ru: от {least} до {most}
see-help:
  en: Try '{command} -h' for help.
  ru: 'Справка: {command} -h'
error:
  en: 'Error: {cause}'
  ru: 'Ошибка: {cause}'
unknown-command:
  en: there is no command {name}.
  ru: нет команды {name}.
mistyped-command:
  en: there is no command {name}. Did you mean {similar}?
  ru: нет команды {name}. Может быть, {similar}?
unknown-option:
  en: there is no option {name}.
  ru: нет параметра {name}.
mistyped-option:
  en: there is no option {name}. Did you mean {similar}?
  ru: нет параметра {name}. Может быть, {similar}?
needs-value:
  en: '{name} needs a value.'
  ru: параметру {name} нужно значение.
takes-no-value:
  en: '{name} takes no value.'
  ru: параметр {name} пишется без значения.
missing:
  en: '{name} is missing.'
  ru: не хватает значения {name}.
wrong-value:
  en: the value of {name} is wrong.
  ru: неверное значение {name}.
choices:
  en: 'Give one of: {choices}.'
  ru: 'Возможные значения: {choices}.'
number:
  en: Give a whole number.
  ru: Нужно целое число.
number-within:
  en: Give a whole number {limits}.
  ru: Нужно целое число {limits}.
extra-arguments:
  en: 'too many arguments: {extra}. Put a name with spaces in quotes, and write a list with no spaces.'
  ru: 'лишние аргументы: {extra}. Название с пробелами берите в кавычки, а список пишите без пробелов.'
id-and-text:
  en: write ID=TEXT
  ru: пишите КОД=ТЕКСТ
running:
  en: "Running the campaign"
  ru: "Ведение кампании"
looking:
  en: "Looking things up"
  ru: "Сводки и справки"
correcting:
  en: "Correcting and auditing"
  ru: "Исправление и сверка"
starting:
  en: "Setting up"
  ru: "Начало кампании"
