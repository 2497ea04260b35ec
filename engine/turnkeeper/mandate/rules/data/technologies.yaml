# The rulebook leaves the hidden ones blank: each GM writes their effects in rules.yaml.
technologies:
  F1:
    name: We Are the Light
    name_ru: Свет Это Мы
    price: 6F 1T 1J
    effects: [{type: dark-strength, value: -2}]
  F2:
    name: War Aims
    name_ru: Цели Войны
    price: 7F 1J
    effects: [{type: extra-deposit, value: 1}]
  F3:
    name: Logistics
    name_ru: Логистика
    price: 7F 2P 3T
    requires: {any: [F1, F2]}
    effects: [{type: movement, value: 2, requires: {land: own}}]
  F4: {name: Regular Army, name_ru: Регулярная Армия, price: 10F 4P 2T, requires: {all: [F3]}, group: F4-F5, hidden: true}
  F5: {name: Great Leaders, name_ru: Роль Личности, price: 10F 2P 4J, requires: {all: [F3]}, group: F4-F5, hidden: true}
  F6: {name: Supply Service, name_ru: Служба Снабжения, price: 12F 6P 2T, requires: {any: [F4, F7]}, hidden: true}
  F7: {name: Great Empire, name_ru: Великая Империя, price: 14F 3P 3T, requires: {any: [F4, F5]}, hidden: true}
  F8: {name: Stronghold, name_ru: Опорная Точка, price: 12F 2P 6T, requires: {any: [F5, F7]}, hidden: true}
  F9: {name: Art of War, name_ru: Искусство Войны, price: 16F 4P 4T, requires: {all: [F7]}, group: F9-F10, hidden: true}
  F10: {name: Way of the Hero, name_ru: Путь Героя, price: 16F 8J, requires: {all: [F7]}, group: F9-F10, hidden: true}

  P1:
    name: Light of Civilisation
    name_ru: Свет Цивилизации
    price: 7P 1J
    effects: [{type: founding-claim, value: 1}]
  P2:
    name: High Art
    name_ru: Высокое Искусство
    price: 1F 9P 1T 1J
    requires: {all: [P1]}
    effects: [{type: income, value: 1P, per: city}]
  P3: {name: Education, name_ru: Образование, price: 4F 8P 4T, requires: {all: [P2]}, group: P3-P4, hidden: true}
  P4: {name: Philosophers, name_ru: Философы, price: 10P 2T 4J, requires: {all: [P2]}, group: P3-P4, hidden: true}
  P5: {name: Census, name_ru: Учет Населения, price: 3F 12P 5T, requires: {any: [P3, P4]}, hidden: true}
  P6: {name: City-States, name_ru: Полисы, price: 2F 14P 4T 4J, requires: {all: [P5]}, group: P6-P7, hidden: true}
  P7: {name: Propaganda, name_ru: Пропаганда, price: 16P 6T 2J, requires: {all: [P5]}, group: P6-P7, hidden: true}

  T1:
    name: Artisans
    name_ru: Мастера
    price: 1F 1P 5T 1J
    effects: [{type: income, value: 2T, per: city}]
  T2:
    name: Warcraft
    name_ru: Военное Ремесло
    price: 3F 5T
    effects: [{type: unlock, of: [melee-2, ranged-2]}]
  T3:
    name: Seafaring
    name_ru: Мореходство
    price: 4F 1P 9T
    requires: {any: [T1, T2]}
    effects: [{type: unlock, of: [port]}]
  T4: {name: Mass Extraction, name_ru: Массовая Добыча, price: 4F 2P 10T, requires: {all: [T3]}, group: T4-T5, hidden: true}
  T5: {name: Urban Architecture, name_ru: Городская Архитектура, price: 2P 12T 2J, requires: {all: [T3]}, group: T4-T5, hidden: true}
  T6: {name: Monumentalism, name_ru: Монументализм, price: 2F 2P 16T, requires: {any: [T4, T7]}, hidden: true}
  T7: {name: Division of Labour, name_ru: Разделение Труда, price: 4P 14T 2J, requires: {any: [T5, T6]}, hidden: true}
  T8: {name: Trade Links, name_ru: Торговые Связи, price: 6P 18T, requires: {all: [T6]}, group: T8-T9, hidden: true}
  T9: {name: Engineering Genius, name_ru: Инженерный Гений, price: 2P 16T 6J, requires: {all: [T7]}, group: T8-T9, hidden: true}

  J1:
    name: Light of the Soul
    name_ru: Свет Души
    price: 1P 1T 6J
    effects: [{type: income, value: 1J, per: city}]
  J2:
    name: Celestial Web
    name_ru: Небесная Паутина
    price: 2T 6J
    effects: [{type: price, value: -1J, of: [miracle], requires: {target: own}}]
  J3: {name: First Limit, name_ru: Первый Предел, price: 4F 8J, requires: {all: [J1, J2]}, group: J3-J4, hidden: true}
  J4: {name: Kaleidoscope, name_ru: Калейдоскоп, price: 4P 8J, requires: {all: [J1, J2]}, group: J3-J4, hidden: true}
  J5: {name: Pure Colour, name_ru: Чистая Краска, price: 2F 2P 2T 10J, requires: {any: [J3, J4]}, hidden: true}
  J6: {name: Theology, name_ru: Теология, price: 4T 16J, requires: {all: [J5]}, group: J6-J7-J8, hidden: true}
  J7: {name: Eyes of the World, name_ru: Глаза Мира, price: 4P 4T 12J, requires: {all: [J5]}, group: J6-J7-J8, hidden: true}
  J8: {name: Land of Illusions, name_ru: Земля Иллюзий, price: 20J, requires: {all: [J5]}, group: J6-J7-J8, hidden: true}
