damaged:
  en: this generated file is damaged
  ru: этот служебный файл повреждён
damaged-hint:
  en: Restore it from git.
  ru: Восстановите его из git.
none:
  en: "<turn|week> {number} has no record: it has not been resolved by the tool"
  ru: "у <хода|недели> {number} нет записи: <он|она> ещё не <обсчитан|закрыта> программой"
exists:
  en: "<turn|week> {number} already has a record, so it has been resolved"
  ru: "у <хода|недели> {number} уже есть запись: <он уже обсчитан|она уже закрыта>"
exists-hint:
  en: Put the number back, then take the <turn|week> back with `{game} undo`.
  ru: Верните прежний номер, а затем отмените <ход|неделю> командой `{game} undo`.
none-yet:
  en: no <turn|week> has been resolved yet
  ru: "<ещё не обсчитан ни один ход|ещё не закрыта ни одна неделя>"
journal-edited:
  en: the journal is not as the tool wrote it
  ru: журнал отличается от записанного программой
journal-edited-hint:
  en: Restore it from git. `{game} verify` shows what differs.
  ru: Восстановите его из git. Различия покажет `{game} verify`.
