object:
  en: "keys with values, such as `key: value`"
  ru: "ключи со значениями, например `ключ: значение`"
array:
  en: a list
  ru: список
string:
  en: a word or a text
  ru: слово или текст
integer:
  en: a whole number
  ru: целое число
number:
  en: a number
  ru: число
boolean:
  en: true or false
  ru: true или false
