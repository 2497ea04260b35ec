name:
  en: name
  ru: название
starts:
  en: first day
  ru: первый день
week:
  en: week
  ru: неделя
event:
  en: event
  ru: событие
unexplored:
  en: unexplored
  ru: неразведанных
drawn:
  en: types out of the pool
  ru: типы вне пула
type:
  en: type
  ru: тип
holder:
  en: holder
  ru: владелец
since:
  en: held since
  ru: у владельца с
dice:
  en: dice
  ru: кубы
suit:
  en: suit
  ru: масть
extended:
  en: weeks added
  ru: продление в неделях
place:
  en: place in line
  ru: место в списке
overloads:
  en: overload challenges settled
  ru: отыграно из переполненной очереди
works:
  en: works in
  ru: работает в
player:
  en: player
  ru: игрок
house:
  en: house
  ru: дом
last_fought:
  en: last fought in week
  ru: неделя последнего боя
left:
  en: left in week
  ru: неделя ухода
triumph:
  en: triumph
  ru: триумф
excused:
  en: excused weeks
  ru: недели без простоя
rating:
  en: rating
  ru: рейтинг
wealth:
  en: wealth
  ru: богатство
credits:
  en: credits
  ru: кредиты
reputation:
  en: reputation
  ru: репутация
inspired:
  en: prayer bonus
  ru: бонус молитвы
roster:
  en: roster
  ru: ростер
role:
  en: role
  ru: роль
cost:
  en: cost
  ru: стоимость
status:
  en: status
  ru: состояние
maimed:
  en: maimed
  ru: увечье
date:
  en: date
  ru: дата
stake:
  en: stake
  ru: ставка
winner:
  en: winner
  ru: победитель
reason:
  en: reason
  ru: причина
accepted:
  en: accepted
  ru: засчитан мастером
entered:
  en: entered through week
  ru: внесены итоги по неделю
assumed:
  en: assumed
  ru: предположительно
ahead:
  en: its figures are of a later day
  ru: цифры относятся к более позднему дню
again:
  en: replaces the earlier report
  ru: заменяет прежний отчёт
killed:
  en: killed
  ru: убито
out_of_action:
  en: out of action
  ru: "выведено из строя"
captured:
  en: captured
  ru: взяли в плен
lost:
  en: lost as captives
  ru: попали в плен
rolls:
  en: rolls
  ru: броски
gang:
  en: gang
  ru: банда
fighters:
  en: fighters
  ru: бойцы
name_ru:
  en: Russian name
  ru: русское название
heir_of:
  en: heir of
  ru: наследница банды
veterans:
  en: veterans
  ru: ветераны
recovery:
  en: into Recovery
  ru: в Recovery
recovered:
  en: recovered
  ru: вернулись в строй
dead:
  en: dead
  ru: погибли
dismissed:
  en: dismissed
  ru: уволены
territories:
  en: territories
  ru: территории
scenario:
  en: scenario
  ru: сценарий
game:
  en: game
  ru: игра
action:
  en: action
  ru: действие
confirmed:
  en: confirmed
  ru: подтверждено мастером
weeks:
  en: weeks
  ru: недель
to:
  en: to
  ru: кому
against:
  en: against
  ru: против
label:
  en: label
  ru: метка
value:
  en: result
  ru: результат
note:
  en: note
  ru: заметка
waived:
  en: waits for a neutral battle
  ru: ждёт боя за ничейную территорию
joined:
  en: joined in week
  ru: неделя вступления
older_rosters:
  en: "older rosters"
  ru: "прежние ростеры"
former:
  en: "former holder"
  ru: "прежний владелец"
aliases:
  en: "aliases"
  ru: "прозвища"
names:
  en: "names"
  ru: "названия"
remove:
  en: "remove"
  ru: "убрать"
time:
  en: "time"
  ru: "время"
postponed:
  en: "from another week"
  ru: "с другой недели"
income:
  en: "income"
  ru: "доход"
gangs:
  en: "gangs"
  ru: "банды"
fighter:
  en: "fighter"
  ru: "боец"
recruits:
  en: "recruits"
  ru: "новобранцы"
fed:
  en: "Slopper rolled for"
  ru: "Slopper брошен за"
mishaps:
  en: "mishaps"
  ru: "происшествия"
boons:
  en: "reputation from land"
  ru: "репутация от территорий"
namesake:
  en: "number among namesakes"
  ru: "номер среди тёзок"
pause:
  en: "holiday"
  ru: "каникулы"
ended:
  en: "ended in week"
  ru: "последняя неделя"
waiting:
  en: "battles that wait for a report"
  ru: "бои, которые ждут отчёта"
announced:
  en: "announced rolls"
  ru: "объявленные броски"
bounties:
  en: "bounties that wait for a name"
  ru: "награды за ещё не названных убитых"
story:
  en: story
  ru: рассказ
