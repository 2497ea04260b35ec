"""Two forum turns and a week of chat, all model-written, each with the keys that settle it."""


async def turn_2(gm):
    await gm.on("беженцев", "1")
    await gm.retype("храм и библиотеку", "Храм AP27, Библиотека AN27")
    await gm.retype("на ноктилите", "Город «Трясина» AO24")
    await gm.press("enter")

    await gm.on("Остатки J", "space")
    await gm.on("Полезешь", "n")
    await gm.press("enter", "enter")

    await gm.on("1 любая", "1")
    for words in ("Лагерь +2F", "Кузня +2T", "Библиотека +2P", "Храм +2J", "2P платит"):
        await gm.on(words, "n")
    await gm.retype("Достраиваем", "Город «Тлателолько» AU9, вложить 6F")
    await gm.press("enter")


async def turn_4(gm):
    for words in ("ВОЙНА", "Каган сказал"):
        await gm.on(words, "n")
    await gm.retype("Кешиктены-2", "Кешиктены, Южный Стан, атака K25, J24")
    await gm.on("если первый", "n")
    await gm.retype("Нукеры (Кара", "Нукеры, Кара-Орду, атака L25")
    await gm.on("Стены", "s")
    await gm.write("L15")
    await gm.on("за копейки", "space")
    await gm.on("Ах ты", "n")
    await gm.on("Псов не набираю", "space")
    await gm.on("вместо них", "n")
    await gm.on("одни Нукеры", "n")
    await gm.on("Божественная", "r", "end")
    await gm.write(", если бой за Костницу")
    await gm.press("enter")

    await gm.on("Две Стражи", "1")
    await gm.on("Одна Стража", "n")
    await gm.on("Отдам Мирит", "n")
    await gm.press("enter")

    await gm.on("Экспансия", "n")
    await gm.retype("Основываю", "Город «Чолула» AT15, вложить 12F")
    await gm.retype("Озарение", "Озарение в F1")
    await gm.press("down", "n", "enter")


async def week(gm):
    await gm.on("на притон", "2")
    await gm.press(*["enter"] * 8)
