reply:
  en: "reply: \"What came of it.\""
  ru: "reply: \"Что из этого вышло.\""
when:
  en: "when: true"
  ru: "when: true"
order:
  en: "order: {{duty: patrol}}"
  ru: "order: {{duty: patrol}}"
