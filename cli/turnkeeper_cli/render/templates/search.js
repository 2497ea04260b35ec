// Shows only the entries that hold every word typed. A heading's words count for all below it.
const fold = (text) => text.toLowerCase().replaceAll("ё", "е");
document.getElementById("search").addEventListener("input", (event) => {
  const words = fold(event.target.value).split(/\s+/).filter(Boolean);
  let headings = [];
  for (const block of document.getElementById("content").children) {
    const level = /^H(\d)$/.exec(block.tagName);
    if (level) {
      headings = [...headings.filter((heading) => heading.tagName < block.tagName), block];
    }
    const above = headings.filter((h) => h.tagName !== "H1").map((h) => h.textContent).join(" ");
    const rows = block.querySelectorAll(":scope > li, :scope > table > tbody > tr");
    let found = false;
    for (const entry of rows.length ? rows : [block]) {
      const text = fold(`${above} ${entry.textContent}`);
      entry.hidden = !words.every((word) => text.includes(word));
      found ||= !entry.hidden;
    }
    block.hidden = !found;
    if (found) headings.forEach((heading) => (heading.hidden = false));
  }
});
