added:
  en: "secret.yaml now has {technologies} more {technologies:technology|technologies} and {events} more {events:event|events}. They are model-written, not the author's: change any. Players learn of each when its time comes; `{game} rules --gm` shows you them all."
  ru: "В secret.yaml записаны {technologies} {technologies:технология|технологии|технологий} и {events} {events:событие|события|событий}. Они не авторские, их сочинила языковая модель: менять можно всё. Игроки узнают о каждом в свой срок, а вам всё покажет `{game} rules --gm`."
keep:
  en: "Git ignores secret.yaml, so keep a copy, and take it along to any other computer. `{game} rule-on pack` brings the pack back, but not your changes to it."
  ru: "В git файл secret.yaml не попадает: сохраните копию и переносите его на другой компьютер сами. Команда `{game} rule-on pack` вернёт готовый набор, но не ваши правки."
nothing:
  en: The pack has nothing to add to this campaign.
  ru: Из готового набора в эту кампанию добавить нечего.
clashing:
  en: "Left blank, because the campaign already uses a name that the pack needs there: {items:@item}."
  ru: "Осталось без эффекта, потому что нужные набору названия в кампании уже заняты: {items:@item}."
secret-label:
  en: "The pack's technologies and events are model-written, not the author's. Change any of them.\nGit ignores this file: keep a copy, and never commit it or show it to players."
  ru: "Технологии и события готового набора не авторские: их сочинила языковая модель. Менять можно всё.\nЭтот файл не попадает в git: храните копию, не коммитьте его и не показывайте игрокам."
rules-label:
  en: The pack's technologies come here as they are revealed. They are model-written, not the author's.
  ru: Технологии готового набора попадают сюда, когда открываются. Они не авторские, их сочинила языковая модель.
