numbers:
  en: give up to 200 numbers from {least} to {most}
  ru: укажите до 200 чисел от {least} до {most}
no-gang:
  en: give the gang's id, --name or --roster
  ru: укажите id банды, --name или --roster
whole-report:
  en: '--from takes the whole report from the file'
  ru: '--from берёт из файла весь отчёт целиком'
who-fought:
  en: name the gangs that fought
  ru: назовите банды, которые сражались
gang-and-value:
  en: write GANG=VALUE, not “{text}”
  ru: пишите БАНДА=ЗНАЧЕНИЕ, а не «{text}»
four-figures:
  en: give rating, wealth, credits and reputation
  ru: укажите рейтинг, богатство, кредиты и репутацию
given-twice:
  en: it is given twice for {gang}
  ru: указано дважды для {gang}
key-and-value:
  en: write KEY=VALUE
  ru: пишите ПОЛЕ=ЗНАЧЕНИЕ
one-change:
  en: give one of --set, --remove and --bring
  ru: 'укажите что-то одно: --set, --remove или --bring'
entry-number:
  en: give the entry's number, as `underhive entries` lists it
  ru: укажите номер записи из списка `underhive entries`
gangs-or-gap:
  en: name two gangs, or give --gap
  ru: назовите две банды или укажите --gap
fighter-or-fielded:
  en: give --fighter or --fielded, not both
  ru: укажите либо --fighter, либо --fielded
one-die:
  en: a prayer is one die
  ru: на молитву бросают один кубик
credits-or-gang:
  en: give --credits or --gang
  ru: укажите --credits или --gang
each-week:
  en: "Each week"
  ru: "Каждую неделю"
entering:
  en: "Entering by hand"
  ru: "Записи вручную"
playing:
  en: "At the table"
  ru: "За игровым столом"
