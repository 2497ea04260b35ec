lists:
  # A new name with no quotes may be the object of its verb. These endings give its plain form.
  accusative: {ую: ая, юю: яя, у: а, ю: я}

rules:
  found: основывать | основать | основание | закладывать | заложить | закладка | found | settle |
    establish
  called: =под названием | =по имени | название | имя | называть | назвать | назову | =called | name | =named

phrases:
  new-city: "[новый | new] <town> [<called>] {name}"
  city-price: "[=за | =for] {number:points} <points>"

verbs:
  found:
    printed:
      en: 'Found the city "{name}"[ at {hex:at}][, pay {amount:pay}]'
      ru: "Основать город «{name}»[ на {hex:at}][, вложить {amount:pay}]"
    written:
      - <self> ([<get> | <finish>] (<found> [[новый | new] <town>] | [<build>] [новый | new] <town>);
        [<called>] {name} | {project}; [<hex>] {hex:at}; [<cost>]; [<city-price>]; [<instead>])
      - <self> (<finish> [<found>] [<town>] {project}; [<cost>])
    suggested: "[<new-city>]"
