event:  # the sample's own
  name: Strangers from the Dark
  name_ru: Пришельцы из тьмы
  text: Pale families come out of the dark lands and ask for shelter.
  text_ru: Из тёмных земель выходят бледные семьи и просят крова.
  options:
    shelter:
      name: Give them homes
      name_ru: Дать им кров
      effects: [{type: growth, value: 1, duration: 1}]
    enlist:
      name: Hire them as guides
      name_ru: Нанять проводниками
      effects: [{type: dark-strength, value: -2, duration: 3}]
    refuse:
      name: Turn them away
      name_ru: Прогнать
      effects: [{type: grant, value: 3F}]
