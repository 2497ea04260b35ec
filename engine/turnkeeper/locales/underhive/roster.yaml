bad-field:
  en: "`{key}` should be {expected:.type}"
  ru: "в поле `{key}` ожидается {expected:.type}"
bad-field-hint:
  en: "Export the file again."
  ru: "Выгрузите файл заново."
not-a-roster:
  en: this is not a YakTribe gang export
  ru: это не выгрузка банды с YakTribe
not-a-roster-hint:
  en: "Save the gang's JSON Version. It starts with {{\"gang\":"
  ru: "Сохраните JSON Version банды. Файл начинается с {{\"gang\":"
not-a-campaign:
  en: "this is no campaign export of YakTribe or Munda Manager"
  ru: "это не выгрузка кампании с YakTribe или Munda Manager"
not-a-campaign-hint:
  en: "YakTribe's has `gangs` inside `campaign`, and Munda Manager's has `members` beside it. For one gang, use `underhive gang join --roster`."
  ru: "У YakTribe внутри `campaign` есть `gangs`, у Munda Manager рядом с ним — `members`. Для одной банды есть `underhive gang join --roster`."
xml:
  en: this export is XML, which cannot be read
  ru: эта выгрузка в формате XML, прочитать её нельзя
xml-hint:
  en: Export the campaign again, and choose JSON.
  ru: Выгрузите кампанию заново и выберите JSON.
elsewhere:
  en: a roster must lie in {directory}
  ru: ростер должен лежать в {directory}
missing:
  en: there is no {name} in {directory}
  ru: в {directory} нет файла {name}
unused:
  en: no entry names this roster, so it changes nothing
  ru: на этот ростер не ссылается ни одна запись, поэтому он ничего не меняет
unused-hint:
  en: Name it in a report, or delete it.
  ru: Укажите его в отчёте или удалите.
other-gang:
  en: "this is the roster of {other:@gang}, not of {gang:@gang}"
  ru: "это ростер банды «{other:@gang}», а не «{gang:@gang}»"
other-name:
  en: "this roster is called \"{name}\", so it seems to be that of {other:@gang}, not of {gang:@gang}"
  ru: "этот ростер называется «{name}»: похоже, он от банды «{other:@gang}», а не «{gang:@gang}»"
other-name-hint:
  en: "If it really is the roster of {gang:@gang}, have the player rename the gang on YakTribe and export it again, or change `gang_name` in the file."
  ru: "Если это всё же ростер банды «{gang:@gang}», попросите игрока переименовать банду на YakTribe и выгрузить заново или исправьте `gang_name` в файле."
new-id:
  en: "the roster \"{name}\" has another YakTribe id than the last one of {gang:@gang}"
  ru: "у ростера «{name}» не тот номер на YakTribe, что у прошлого ростера банды «{gang:@gang}»"
repeated:
  en: "{gang:@gang} has sent this very roster before, so it changes nothing"
  ru: "банда «{gang:@gang}» уже присылала именно этот ростер; он ничего не меняет"
repeated-hint:
  en: "Ask for a fresh export. To correct `entered`, give it with the four figures and no file."
  ru: "Попросите свежую выгрузку. Чтобы исправить `entered`, укажите его с четырьмя числами, без файла."
rating:
  en: "the roster of {gang:@gang} states a rating of {stated}, and its fighters cost {cost}; the stated one is kept"
  ru: "в ростере банды «{gang:@gang}» рейтинг {stated}, а бойцы стоят {cost}; принят указанный рейтинг"
unknown-type:
  en: "{fighter} has the unknown type \"{type}\", and is taken for: {role:.word}"
  ru: "у бойца {fighter} неизвестный тип «{type}»; считается, что это {role:.word}"
unknown-type-hint:
  en: Give the type a role under `roles` in rules.yaml.
  ru: Задайте роль для этого типа в разделе `roles` файла rules.yaml.
unknown-status:
  en: "{fighter} has the unknown status \"{status}\", and is taken to be alive"
  ru: у бойца {fighter} неизвестный статус «{status}»; считается, что боец в строю
beasts:
  en: "{fighter} has {count} beasts, and the limit is {most}"
  ru: "у бойца {fighter} {count} {count:зверь|зверя|зверей}, а можно не больше {most}"
special-weapons:
  en: "at creation only {most} {most:ganger|gangers} may have a special weapon, and these do: {fighters}"
  ru: "при создании банды спецоружие {most:может|могут|могут} взять только {most} {most:гангер|гангера|гангеров}, а здесь его {fighters:носит|носят|носят} {fighters}"
venator-champions:
  en: Venators start with at most {most} Hunt Champions, and these have {count}
  ru: "на старте у венаторов бывает не больше {most} Hunt Champions, а здесь их {count}"
venator-heads:
  en: "{gang:@gang} has more leaders and champions ({heads}) than Hunters ({hunters})"
  ru: "в банде «{gang:@gang}» лидеров и чемпионов ({heads}) больше, чем Hunters ({hunters})"
gained-weapon:
  en: "{fighters} of {gang:@gang} had no special weapon and now has one, but a ganger may take one only when hired (M37)"
  ru: "{fighters} из банды «{gang:@gang}» теперь со спецоружием, а гангер может взять его только при найме (M37)"
