terms:
  action:
    sell: продаю | =продал | =продала | =продать | =продайте | sell
    free: отпускаю | отпущу | освобождаю | выпускаю | release | free | =let go
    work: =на работы | работать | пахать | =to work
  selling: {sell: продам}  # it may be an offer, or a threat
  guild: {sell: гильдия | гильдеец | работорговец | guilder}

rules:
  whom: "([{role}] {captive})+ [{role}]"

verbs:
  captive:
    written:
      - ({action}; <whom>; [<us>] [{today}]; [{guild:action}])
      - (отправляю | put | send; <whom>; [{action}]; {mine}+)
      - (отправляю | put | send; <whom>; {action})
    suggested: "[{rival:from} | {selling:action} | {guild:action} | =пашет | кирка]"
  sell:
    printed: {en: "I sell the captive {captive}+", ru: "Продаю пленного: {captive}+"}
  free:
    printed: {en: "I release the captive {captive}+", ru: "Отпускаю пленного: {captive}+"}
  work:
    printed:
      en: "I put the captive {captive}+ to work[ in {mine}+]"
      ru: "(Отправляю на работы пленного: {captive}+|Отправляю пленного {captive}+ на работы: {mine}+)"
  # It needs both players' word, so a player's own is only a suggestion.
  ransom:
    printed:
      en: "Ransom agreed for {captive}+: {number:credits} credits"
      ru: "Выкуп согласован: {captive}+, кредитов: {number:credits}"
    suggested: (выкуп | выкупать | выкупить | выкупил | ransom) [<whom>] [{number:credits}] [<credits>] [{gang:from}]
