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
  return words.filter((word) => (/^.$|\d$/.test(stem) ? word === stem : word.startsWith(stem))).length;
}

function bestFirst(typed) {
  const named = SEARCH.articles.filter(([, names]) => names.includes(typed.join("")));
  if (named.length) return named.map(([anchor]) => anchor);
  const telling = typed.filter((word) => !SEARCH.ignored.includes(word));
  const stems = (telling.length ? telling : typed).map(stemOf);
  const all = SEARCH.articles.map(([anchor, , subjects, title, text]) => (
    { anchor, subjects, title, text, points: 0, inTitle: 0, inText: 0 }
  ));
  for (const stem of stems) {
    const having = all.filter((one) => count(stem, one.title) || count(stem, one.text));
    const worth = Math.floor(1000 / (having.length + SEARCH.common));
    for (const one of having) {
      one.points += one.subjects.includes(stem) ? 2 * worth : worth;
      one.inTitle += count(stem, one.title) ? 1 : 0;
      one.inText += count(stem, one.text);
    }
  }
  const best = Math.max(1, ...all.map((one) => one.points));
  const length = (one) => (one.inTitle ? one.title.length : 0);
  return all
    .filter((one) => 2 * one.points >= best)
    .sort((a, b) => b.points - a.points || b.inTitle - a.inTitle || length(a) - length(b) || b.inText - a.inText)
    .map((one) => one.anchor);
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
