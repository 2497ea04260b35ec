# Their verbs are in the first person, so «Орда объявляет войну» is never certain.
verbs:
  declare-war:
    printed:
      en: "Declare war on {empire:declare-war}"
      ru: "Объявить войну империи «{empire:declare-war}»"
    written:
      - (объявляю | объявлю | объявление; война; [империя] {empire:declare-war})
      - "{self} объявляет (война; [империя] {empire:declare-war})"
      - "[{self}] declare war [=against] {empire:declare-war}"
  offer-peace:
    printed:
      en: "Offer peace to {empire:offer-peace}"
      ru: "Предложить мир империи «{empire:offer-peace}»"
    written:
      - (предлагаю | предложу | заключаю | принимаю | предложение | соглашаюсь | =согласен | =согласна |
        =согласны; [заключить] (=мир | =мира | перемирие); [=с | =со] [империя] {empire:offer-peace})
      - "{self} предлагает ((=мир | перемирие); [империя] {empire:offer-peace})"
      - "[{self}] (offer | propose | make | accept | agree | sue for) ((peace | truce); [=with] {empire:offer-peace})"
    suggested: мириться | помириться | замириться | =миру | =давай мир | =давайте мир
  rename:
    printed:
      en: 'Rename the city {city:rename} to "{name}"'
      ru: "Переименовать город {city:rename} в «{name}»"
    written:
      - (переименовать | переименовывать | переименование | rename; [<town>] {city:rename}) {name}
      - "[<town>] {city:rename} [=отныне | =is] (называться | зваться | зовется | =called) {name}"
  give:
    printed:
      en: "Give {amount} to {empire:give}"
      ru: "Передать {amount} империи «{empire:give}»"
    written:
      - (передаю | передать | дарю | подарить | отдаю | перевожу; {amount}; [империя] {empire:give})
      - (give | send | transfer) ({amount}; {empire:give})
  custom:
    printed:
      en: "Special order: {text:custom}"
      ru: "Особый приказ: {text:custom}"
    written:
      - (особый приказ | спецприказ | особое действие | special order | custom order) {text:custom}
