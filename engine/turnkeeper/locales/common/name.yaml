bad-id:
  en: "\"{text}\" cannot serve as an id"
  ru: "«{text}» не годится в качестве id"
bad-id-hint:
  en: Use up to {most} letters, digits and hyphens. Windows reserves con, prn, aux, nul, com1 and the like.
  ru: Допустимы буквы, цифры и дефис, не более {most} знаков. Имена con, prn, aux, nul, com1 и подобные заняты в Windows.
taken:
  en: "\"{text}\" is taken, or looks the same as \"{other}\""
  ru: "«{text}» уже занято или выглядит так же, как «{other}»"
taken-hint:
  en: Choose another. Letter case and look-alike letters make no difference.
  ru: Выберите другое. Регистр и похожие буквы не различаются.
ambiguous:
  en: "\"{text}\" could mean more than one {kind:.kind}: {ids}"
  ru: "«{text}» можно понять по-разному ({kind:.kind}): {ids}"
ambiguous-hint:
  en: Write the id.
  ru: Укажите id.
unknown:
  en: "no {kind:.kind} is called \"{text}\""
  ru: "не найдено: {kind:.kind} «{text}»"
