whose:
  en: it is not clear whose fighter {fighter} is, or who took the captive
  ru: непонятно, чей это боец ({fighter}) или кто взял его в плен
whose-hint:
  en: "Write {{fighter: NAME, gang: GANG}} under `captured`, or {{fighter: NAME, by: GANG}} under `lost`."
  ru: "Пишите {{fighter: ИМЯ, gang: БАНДА}} в `captured` или {{fighter: ИМЯ, by: БАНДА}} в `lost`."
dead:
  en: "{fighter} is dead, and cannot be a captive"
  ru: "{fighter} числится среди погибших и в плен попасть не может"
already:
  en: "{stake:@stake} is already held by {holder:@gang}"
  ru: "{stake:@stake} уже в плену у банды «{holder:@gang}»"
no-mine:
  en: "{gang:@gang} holds no such Mine"
  ru: "у банды «{gang:@gang}» нет такой шахты"
which-mine:
  en: "there are several Mines: {mines}; name one with --mine"
  ru: "шахт несколько: {mines}; укажите одну в --mine"
works-already:
  en: "{stake:@stake} works there already"
  ru: "{stake:@stake} уже работает там"
worker:
  en: "{stake:@stake} has worked in a Mine, and can never be sold"
  ru: "пленного, который работал в шахте ({stake:@stake}), продать нельзя"
rescue-live:
  en: "a rescue challenge for {stake:@stake} is live, and a sale would void it (C5)"
  ru: "брошен вызов на спасение ({stake:@stake}), а продажа пленного сняла бы его (C5)"
rescue-live-hint:
  en: "The arbitrator can allow it: --confirm REASON"
  ru: "Мастер может разрешить продажу: --confirm ПРИЧИНА"
no-cost:
  en: "no roster gives the cost of {stake:@stake}; give it with --cost"
  ru: "стоимость бойца ({stake:@stake}) неизвестна; укажите её в --cost"
dear:
  en: "{gang:@gang} has only {credits} {credits:credit|credits}, so this ransom leaves it in debt"
  ru: "у банды «{gang:@gang}» всего {credits} {credits:кредит|кредита|кредитов}, после выкупа она останется в долгу"
not-a-ransom:
  en: "`credits` is only for a ransom"
  ru: "`credits` указывают только для выкупа"
