# Model-written. Each looks like an entry and may be none, or hides one, so none may be filed.
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "месяц назад выиграл у Оли руины"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "после отпуска вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "как докрашу, вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграю у Оли — вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту"}
    - {from: Лёха, at: "2026-11-05 20:11", text: "если он не против"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту/кабак"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "пишите так: вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли товарищескую, не в зачёт"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "отпускаю Шипучку за 100"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "продаю Шипучку Оле"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "после закупки будет рейтинг 900"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "на куполе 3 куба кидать страшно"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "я выхожу из кампании"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины"}
    - {from: Оля, at: "2026-11-05 20:11", text: "мы ещё не играли"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту понарошку"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "мысленно вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту в декабре"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту через две недели"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту с понедельника"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту при наличии времени"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на шахту, но это неточно"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "каждую неделю вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "обычно вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "тест: вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "формат: вызываю Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызов Диме на шахту - глупая идея"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "вызываю Диму на пиво в кабак"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "иду мимо переправы"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "хочу посмотреть на переправу"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "хочу покрасить переправу"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "беру с собой террейн для переправы"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "летом выиграл у Оли руины"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "две недели назад выиграл у Оли руины"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "якобы выиграл у Оли руины"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, но переигрываем"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, но результат аннулировали"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины"}
    - {from: Оля, at: "2026-11-05 20:11", text: "переигровка, мы правила перепутали"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины"}
    - {from: Оля, at: "2026-11-05 20:11", text: "это не так"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины"}
    - {from: Оля, at: "2026-11-05 20:11", text: "не выиграл"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "сдаю руины в аренду"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "отпускаю Шипучку за сотку"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "отпускаю Шипучку после игры"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "продаю Шипучку в пятницу"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "цель - рейтинг 1000"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "рейтинг Фитиля 250"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "на куполе 3 куба это много"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "4 куба на куполе - самоубийство"}
  means: ask
- messages:
    - {from: Катя, at: "2026-11-05 20:10", text: "черви - плохая масть"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, Воск восстал из мёртвых"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, Воск избежал плена"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, Оса спаслась от плена"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, Воск мог умереть"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, Осу отпустил из плена"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "выиграл у Оли руины, пытался взять в плен Осу"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "Оля 0 : 3 Лёха"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "Свечники vs Розы 2-1"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "Дим, го за шахту"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "мы пропускаем эту неделю"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "меняю банду на делаков"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "запиши мне штраф"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "я бы хотел вызвать Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "хотел бы взять неразведанную"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "можно мне неразведанную"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "напоминаю, я вызвал Диму на шахту"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "после турнира сыграли с Олей за руины, я выиграл"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "850/1030"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "минус Воск"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "выкуп получил"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "го на неразведанную"}
  means: ask
- messages:
    - {from: Лёха, at: "2026-11-05 20:10", text: "давайте меня на переправу"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "отпускаю Шипучку, с тебя 80"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "отдаю руины за 100"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "давай лучше выкуп, 100 кредитов"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "блин, болтер дорогой, 55 кредитов"}
  means: ask
- messages:
    - {from: Дима, at: "2026-11-05 20:10", text: "купил болтер, 55 кредитов"}
  means: ask
- messages:
    - {from: Оля, at: "2026-11-05 20:10", text: "почём Шипучка?"}
    - {from: Дима, at: "2026-11-05 20:11", text: "100 кредитов"}
  means: ask
