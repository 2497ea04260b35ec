not-yet:
  en: the gang "{text}" has not joined at this point of the week
  ru: банда «{text}» к этому моменту недели ещё не вступила в кампанию
left:
  en: "{gang:@gang} left the campaign in week {week}"
  ru: "банда «{gang:@gang}» покинула кампанию на неделе {week}"
same-player:
  en: "{gang:@gang} and {other:@gang} are both run by {player} (M4, C1)"
  ru: "банды «{gang:@gang}» и «{other:@gang}» принадлежат одному игроку, {player} (M4, C1)"
same-player-hint:
  en: Gangs with the same player may not meet in a challenge or a battle, or share anything.
  ru: Банды одного игрока не могут вызывать друг друга, сражаться и что-либо друг другу передавать.
twice:
  en: "this gang is in the campaign already, as {gang:@gang} ({gang})"
  ru: "такая банда в кампании уже есть: «{gang:@gang}» ({gang})"
twice-hint:
  en: Its id, name or YakTribe id is the same. To update it, use `underhive roster`.
  ru: Совпадает id, название или номер на YakTribe. Чтобы обновить банду, используйте `underhive roster`.
no-house:
  en: the house of "{text}" is not known, so it gets base boons only
  ru: дом банды «{text}» неизвестен, поэтому ей положены только базовые бонусы
no-house-hint:
  en: Give `house`, or add the house to rules.yaml.
  ru: Укажите `house` или добавьте дом в rules.yaml.
early-triumph:
  en: the rating is {rating}, and a triumph usually comes at {usual} (M28)
  ru: рейтинг банды {rating}, а триумф обычно дают при {usual} (M28)
veterans:
  en: only an heir has veterans
  ru: ветераны бывают только у банды-наследницы
veterans-hint:
  en: Name the old gang with --heir-of.
  ru: Укажите прежнюю банду в --heir-of.
heir-too-soon:
  en: "{gang:@gang} is still in the campaign, so it can have no heir yet (M28)"
  ru: "банда «{gang:@gang}» ещё в кампании, и наследницы у неё пока быть не может (M28)"
heir-too-soon-hint:
  en: "First: underhive gang retire {gang}, or underhive gang disband {gang}"
  ru: "Сначала: underhive gang retire {gang} или underhive gang disband {gang}"
second-heir:
  en: "{gang:@gang} already has an heir, {heir:@gang} (M28)"
  ru: "у банды «{gang:@gang}» уже есть наследница — «{heir:@gang}» (M28)"
heir-player:
  en: an heir belongs to the old gang's player, {player} (M28)
  ru: наследницу должен вести игрок прежней банды, {player} (M28)
veteran-unfit:
  en: "{fighter} is dead or a captive, and cannot join the heir (M28)"
  ru: "{fighter} не может перейти к наследнице: боец погиб или в плену (M28)"
no-veterans:
  en: "an heir takes some of the fighters of {gang:@gang}, and this one has none (M28)"
  ru: "к наследнице должен перейти кто-то из бойцов банды «{gang:@gang}» (M28)"
no-veterans-hint:
  en: "Name them with --veteran. Alive and free: {free}"
  ru: "Назовите их в --veteran. Живы и свободны: {free}"
import-into-used:
  en: this campaign already has gangs or entries
  ru: в этой кампании уже есть банды или записи
import-into-used-hint:
  en: "Import into a new folder: underhive import FILE DIR"
  ru: "Импортируйте в новую папку: underhive import ФАЙЛ ПАПКА"
import-where:
  en: "name the folder for the new campaign: underhive import FILE DIR"
  ru: "укажите папку для новой кампании: underhive import ФАЙЛ ПАПКА"
import-options:
  en: the name, dates and dice of an existing campaign are set in its campaign.yaml, not by options
  ru: название, даты и кубики уже созданной кампании задаются в её campaign.yaml, а не параметрами
import-no-holder:
  en: the holder of {text} is not among the export's gangs, so it is neutral
  ru: владельца территории {text} нет среди банд выгрузки, поэтому она ничейная
imported:
  en: "Imported {gangs} {gangs:gang|gangs} and {territories} {territories:territory|territories}; {unexplored} more are unexplored. The export lists no fighters, so load each roster next: underhive roster GANG FILE"
  ru: "В кампании теперь {gangs} {gangs:банда|банды|банд} и {territories} {territories:территория|территории|территорий}, ещё {unexplored} не разведано. Бойцов в выгрузке нет, поэтому загрузите ростеры: underhive roster БАНДА ФАЙЛ"
namesakes:
  en: "several fighters are called {text}; which one is meant: {ids}?"
  ru: "бойцов с именем {text} несколько; кто из них: {ids}?"
namesakes-hint:
  en: "In that order they are: {roles:.word}, and cost {costs}. Give the name with its number."
  ru: "По порядку это: {roles:.word}; стоимость: {costs}. Укажите имя с номером."
name-of-old:
  en: "{gang:@gang} ({gang}), which has left, had this id or name"
  ru: "такой id или название были у банды «{gang:@gang}» ({gang}), которая покинула кампанию"
name-of-old-hint:
  en: "Give the new gang another id. Only an heir may keep the name: --heir-of {gang}"
  ru: "Дайте новой банде другой id. Название может сохранить только наследница: --heir-of {gang}"
alias-taken:
  en: "\"{text}\" already means {gang:@gang}"
  ru: "«{text}» уже означает банду «{gang:@gang}»"
not-dead:
  en: "{fighter} is not among the dead"
  ru: "{fighter} не числится среди погибших"
import-empty:
  en: "this export has no gang that is playing"
  ru: "в этой выгрузке нет ни одной играющей банды"
import-pending:
  en: "{text} has not been accepted into the campaign, and is left out"
  ru: "банда «{text}» ещё не принята в кампанию и не импортирована"
import-own-type:
  en: "the rules have no territory \"{text}\", so it is a type of the club's own, which gives nothing yet"
  ru: "территории «{text}» в правилах нет; она добавлена как собственный тип клуба и пока ничего не даёт"
import-own-type-hint:
  en: "Give it an income or a boon under `territories: {type}` in rules.yaml."
  ru: "Задайте ей доход или бонус в разделе `territories: {type}` файла rules.yaml."
import-ruined:
  en: "{text} is ruined, which these rules do not know, so it comes in whole"
  ru: "территория «{text}» разрушена; в этих правилах такого нет, поэтому она импортирована целой"
