roll-ruled:
  en: "{label}: {shown} (set by a ruling)"
  ru: "{label}: {shown} (назначено решением мастера)"
