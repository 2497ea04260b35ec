// The same steps as `common/views/search.py`, whose tables and index are in SEARCH.
/* global SEARCH */
const box = document.getElementById("search");

function wordsOf(text) {
  const [russian, english] = SEARCH.alike;
  let folded = [...text.toLowerCase()].map((c) => english[russian.indexOf(c)] ?? c).join("");
  for (const [other, usual] of Object.entries(SEARCH.spellings)) {
    folded = folded.replaceAll(other, usual);
  }
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function stemOf(word) {
  const rest = word.slice(SEARCH.shortest).replace(new RegExp(SEARCH.ending), "");
  return word.slice(0, SEARCH.shortest) + rest;
}

function count(stem, words) {
  return words.filter((word) => (/\d$/.test(stem) ? word === stem : word.startsWith(stem))).length;
}

function bestFirst(typed) {
  const named = SEARCH.articles.filter(([, names]) => names.includes(typed.join("")));
  if (named.length) return named.map(([anchor]) => anchor);
  const scored = [];
  for (const [anchor, , title, text] of SEARCH.articles) {
    const hits = typed.map(stemOf).map((stem) => [count(stem, title), count(stem, text)]);
    if (hits.every(([above, below]) => above || below)) {
      const inTitle = hits.filter(([above]) => above).length;
      const inText = hits.reduce((sum, [, below]) => sum + below, 0);
      scored.push([-inTitle, inTitle ? title.length : 0, -inText, anchor]);
    }
  }
  scored.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  return scored.map((entry) => entry[3]);
}

function search() {
  const typed = wordsOf(box.value);
  const found = typed.length ? bestFirst(typed) : [];
  const copies = found.map((anchor) => {
    const copy = document.getElementById(anchor).cloneNode(true);
    copy.removeAttribute("id");
    copy.dataset.anchor = anchor;
    return copy;
  });
  document.getElementById("found").replaceChildren(...copies);
  document.getElementById("none").hidden = !typed.length || found.length > 0;
  document.getElementById("content").hidden = typed.length > 0;
}

box.addEventListener("input", search);
// After Back the browser refills the box, but only once the page has been shown.
addEventListener("pageshow", () => setTimeout(search));
addEventListener("hashchange", () => {
  box.value = "";
  search();
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
});
