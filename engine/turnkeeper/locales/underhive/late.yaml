forgotten:
  en: "this battle is older than those that are remembered, so it may have been counted already"
  ru: "такие давние бои уже не хранятся в списке сыгранных: возможно, этот бой был засчитан раньше"
forgotten-hint:
  en: "Look in the reports since that day. If it is there, remove this entry with `underhive entries`."
  ru: "Проверьте итоги недель с того дня. Если бой там есть, удалите эту запись через `underhive entries`."
# In the journals of earlier versions.
refunded:
  en: "this week's rulings give {gang:@gang} {count} reputation, which is taken as the refund of its idleness fine of {weeks:week|weeks} {weeks}"
  ru: "по решениям этой недели банда «{gang:@gang}» получает репутацию (+{count}); это считается возвратом штрафа за простой (недели: {weeks})"
after-end:
  en: "an entry ({verb:.verb}) is dated after the campaign's last week, so it will not count"
  ru: "запись ({verb:.verb}) датирована днём после окончания кампании, поэтому учтена не будет"
passed-on:
  en: "entry {number} did not count in week {week}: upkeep passed it on to week {later}"
  ru: "запись {number} не относится к неделе {week}: она перенесена на неделю {later}"
passed-on-hint:
  en: "Correct or remove it there: underhive entries --week {later}"
  ru: "Исправьте или удалите её там: underhive entries --week {later}"
leaves-week:
  en: "this date is after the end of week {week}, which is closed"
  ru: "эта дата позже конца недели {week}, а неделя уже закрыта"
leaves-week-hint:
  en: "Remove the entry with `underhive entries {number} --remove --week {week}`, run `underhive redo {week}`, and enter it again with the right date."
  ru: "Удалите запись (`underhive entries {number} --remove --week {week}`), выполните `underhive redo {week}` и внесите её заново с верной датой."
no-claim:
  en: "none of {gangs:@gang} has a claim on {stake:@stake} now; the report is late, so the claim is taken to have ended after the battle"
  ru: "заявки на эту ставку ({stake:@stake}) сейчас нет ни у кого из участников ({gangs:@gang}); отчёт пришёл поздно, поэтому считается, что в день боя она ещё действовала"
no-claim-hint:
  en: "If there was none that day, give `stake: none`."
  ru: "Если заявки не было и тогда, укажите `stake: none`."
maybe-same:
  en: "this is taken for a new battle, though these gangs had one with the same result on {date:date}, in {file}"
  ru: "это записано как новый бой, хотя у этих банд уже есть бой с тем же исходом от {date:date}: {file}"
maybe-same-hint:
  en: "If it corrects that battle, give it that date: underhive entries N --set date={date}"
  ru: "Если это поправка к тому бою, укажите его дату: underhive entries НОМЕР --set date={date}"
old-date:
  en: "this date is in week {past}, which is closed, so the entry acts at the start of week {week}"
  ru: "эта дата относится к закрытой неделе {past}, поэтому запись действует с начала недели {week}"
old-date-hint:
  en: "If the date is a slip, correct it: underhive entries N --set date=DATE"
  ru: "Если в дате опечатка, исправьте её: underhive entries НОМЕР --set date=ДАТА"
conflict:
  en: "the late entry would make a later one illegal: week {week}, {text}"
  ru: "из-за запоздавшей записи более поздняя стала бы незаконной: неделя {week}, {text}"
conflict-hint:
  en: "At a terminal you are asked. Otherwise remove or correct that entry with `underhive entries --week {week}`, and give the late one again."
  ru: "В терминале программа спросит, как быть. Иначе удалите или исправьте ту запись через `underhive entries --week {week}` и внесите запоздавшую ещё раз."
confirm:
  en: "Write this?"
  ru: "Записать?"
declined:
  en: "the late entry was not written"
  ru: "запоздавшая запись не внесена"
misplaced:
  en: "this entry is dated in week {week}, which is closed; upkeep will count it there, and resolve the weeks since again"
  ru: "эта запись датирована неделей {week}, которая уже закрыта; при закрытии недели она будет перенесена туда, а прошедшие недели пересчитаны"
held:
  en: "This find was announced before an earlier one was reported"
  ru: "Эта находка объявлена раньше, чем пришёл отчёт о предыдущей"
redrawn:
  en: "Drawn again without the land that was found since"
  ru: "Жребий брошен заново, без территорий, найденных позже"
notice:
  en: A late entry ({what}) now counts in week {week}, and the weeks since were resolved again with the same dice.
  ru: Запоздавшая запись ({what}) засчитана в неделю {week}, и всё, что было после, пересчитано с теми же бросками.
left-out:
  en: Because of a late entry, one of week {week} ({what}) is no longer possible, and does not count.
  ru: Из-за запоздавшей записи одна из записей недели {week} ({what}) стала невозможной и не засчитана.
mishaps-undone:
  en: "{gang:@gang}: what the upkeep of week {week} did to these fighters is taken back: {fighters}."
  ru: "Банда «{gang:@gang}»: отменяется то, что по итогам недели {week} случилось с бойцами: {fighters}."
recruits-undone:
  en: "{gang:@gang}: free recruits of week {week} are no longer due ({count}). Strike them off if you have entered them."
  ru: "Банда «{gang:@gang}»: бесплатные новобранцы недели {week} больше не положены ({count}). Если вы их уже внесли, вычеркните."
keep-game:
  en: "To keep a game that was played and drop only its stake, say no, and first run: underhive entries N --week WEEK --set stake=none"
  ru: "Чтобы сохранить сыгранный бой и убрать только его ставку, откажитесь и сначала выполните: underhive entries НОМЕР --week НЕДЕЛЯ --set stake=none"
chat-declined:
  en: "Nothing was written, and the messages stay open. Run `underhive review`, and call the late one talk to file the rest without it."
  ru: "Ничего не записано, сообщения остаются открытыми. Запустите `underhive review` и назовите запоздавшее болтовнёй, чтобы записать остальные без него."
of-gangs:
  en: "{what}: {gangs:@gang}"
  ru: "{what}: {gangs:@gang}"
