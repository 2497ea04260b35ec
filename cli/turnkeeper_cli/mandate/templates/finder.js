// A hex by its id, or a city by its name or how that begins, in either alphabet.
// Of several cities, it is the one after the chosen, so searching again goes through them all.
window.findPlace = (atlas, text) => {
  const { alike, cities } = atlas.frame;
  const fold = (words) =>
    [...words.toLowerCase().replace(/[\s-]/g, "")].map((c) => alike[c] ?? c).join("");
  const typed = fold(text);
  const hex = atlas.readings.findIndex((_, other) => atlas.name(other).toLowerCase() === typed);
  if (hex >= 0) return hex;
  const city = (fits) => {
    const found = cities.filter(([, , ...names]) => names.map(fold).some(fits)).map(([at]) => at);
    return found[(found.indexOf(atlas.chosen) + 1) % found.length];
  };
  return city((name) => name === typed) ?? city((name) => typed && name.startsWith(typed)) ?? null;
};
