late-hint:
  en: "To count it in the open week, run `underhive entries --bring {path}`. To count it then, run `underhive redo {number}`."
  ru: "Чтобы учесть запись на этой неделе, запустите `underhive entries --bring {path}`. Чтобы учесть задним числом — `underhive redo {number}`."
