# As with war and peace, their verbs are in the first person.
rules:
  pact: "[договор | пакт | соглашение | pact | treaty]"
  pact-partner: "[=с | =со | =with] [империя | empire] {empire}"

verbs:
  propose:
    printed:
      en: "Propose {pact:propose} to {empire}"
      ru: "Предложить договор «{pact:propose}» империи «{empire}»"
    written:
      - (предлагаю | предложу | заключаю | принимаю | продлеваю | подписываю | соглашаюсь | =согласен | =согласна |
        =согласны; [заключить] <pact> {pact:propose}; <pact-partner>)
      - "[{self}] (offer | propose | make | accept | agree | sign | renew) (<pact> {pact:propose}; <pact-partner>)"
  leave:
    printed:
      en: "Leave {pact:leave} with {empire}"
      ru: "Расторгнуть договор «{pact:leave}» с империей «{empire}»"
    written:
      - (расторгаю | разрываю | выхожу; [=из] <pact> {pact:leave}; <pact-partner>)
      - "[{self}] (leave | break | end) (<pact> {pact:leave}; <pact-partner>)"
