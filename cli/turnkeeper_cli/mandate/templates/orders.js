// The page for orders: it joins the draft, the picker of orders, and the engine's check.
/* global Checks, Draft, Picker, Shelf, make, part */
const SECOND_TAP = 600; // milliseconds
const words = JSON.parse(part("words").textContent);
const draft = new Draft(part("draft"), draftChanged);
const checks = new Checks(words, {
  request: () => empire && [empire.id, post(), part("squad").value],
  tell,
  show: showAnswer,
});
const picker = new Picker(words, draft, {
  added: (line) => tell(`${words.added} ${line}`),
  squad: () => checks.now(),
});
let empire = null;
let answer = {}; // of the last check, with the `post` that it is for

// What is checked is exactly what is copied.
const post = () => `${empire.heading}\n${draft.text}`;

function tell(text, tone = "") {
  Object.assign(part("status"), { textContent: text, className: tone });
}

// The second half of a double tap must not land on whatever is under the finger by then.
function pause({ target }) {
  if (!target.closest("button")) return;
  part("desk").classList.add("paused");
  setTimeout(() => part("desk").classList.remove("paused"), SECOND_TAP);
}

function showPool(left) {
  part("pool").querySelectorAll("span").forEach((force, n) => {
    const [whole, now] = [empire.pool[n], (left ?? empire.pool)[n]];
    force.querySelector("b").textContent = now;
    force.querySelector("small").textContent = left ? ` / ${whole}` : "";
    force.style.setProperty("--left", Math.min(now / (whole || 1), 1));
  });
}

function answerWith(label, text, className) {
  const button = make("button", { className }, label);
  button.addEventListener("click", () => draft.write(text.slice(text.indexOf("\n") + 1)));
  return button;
}

function showCards({ cards = [], ticked }) {
  const shown = cards.map(({ text, notes, options }) => {
    const buttons = options.map((one) => answerWith(one.label, one.post, one.ticked ? "ticked" : ""));
    return make("li", {}, make("b", {}, text), make("small", {}, notes), ...buttons);
  });
  const all = ticked ? [make("li", {}, answerWith(words["as-ticked"], ticked, "main"))] : [];
  part("cards").replaceChildren(...shown, ...all);
  part("cards").inert = false;
}

function showAnswer(found) {
  answer = found;
  Object.assign(part("receipt"), { textContent: answer.receipt, className: answer.sound ? "sound" : "" });
  part("whole").hidden = !answer.receipt;
  showPool(answer.left);
  showCards(answer);
  picker.show(answer);
}

async function chooseEmpire() {
  const id = part("empire").value;
  part("desk").hidden = true;
  part("intro").hidden = Boolean(id);
  empire = null;
  // Or a reload would go back to the empire that the link named.
  if (location.search) history.replaceState(null, "", `?empire=${encodeURIComponent(id)}`);
  if (!id) return;
  const files = [Shelf.get(`desk/empire-${id}.js`), Shelf.get("maps/now.js")];
  const [found, frame] = await Promise.all(files).catch(() => []);
  if (id !== part("empire").value) return;
  if (!found) {
    Object.assign(part("intro"), { hidden: false, textContent: words.unloaded });
    return;
  }
  empire = { id, ...found };
  part("desk").hidden = false;
  picker.open(empire, frame);
  draft.keep("empire", id);
  draft.open(`${empire.turn}:${id}`);
  showAnswer({});
}

// The site may have moved on to the next turn while this page stood open.
async function noteTurn() {
  const turn = await Shelf.get("desk/turn.js", true).catch(() => null);
  if (turn) part("stale").hidden = turn === Number(part("stale").dataset.turn);
}

function draftChanged(isKept) {
  if (!isKept) Object.assign(part("note"), { textContent: words.unsaved, className: "warn" });
  part("cards").inert = true; // their answers are of the text as it was
  checks.soon(Boolean(draft.text));
}

// A page that is not on https has no clipboard, but the older way works there.
async function copy() {
  let isCopied = await navigator.clipboard?.writeText(post()).then(() => true, () => false);
  if (!isCopied) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", post());
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    part("draft").select();
    isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    // Or the next key would replace the whole draft.
    if (isCopied) part("draft").selectionStart = part("draft").selectionEnd;
  }
  noteTurn();
  if (!isCopied) tell(words.uncopied, "warn");
  else if (answer.post !== post()) tell(words["copied-unchecked"]);
  else if (answer.cards?.length) tell(words["copied-unsure"], "warn");
  else tell(words.copied, "good");
}

part("cards").addEventListener("click", pause);
part("proposals").addEventListener("click", pause);
part("empire").addEventListener("change", chooseEmpire);
part("check").addEventListener("click", () => {
  part("whole").open = true;
  checks.now();
});
document.addEventListener("visibilitychange", () => document.hidden || noteTurn());
addEventListener("pageshow", noteTurn);
part("reload").addEventListener("click", () => location.reload());
part("copy").addEventListener("click", copy);
const linked = new URLSearchParams(location.search).get("empire");
part("empire").value = linked ?? draft.recall("empire");
if (!part("empire").value) part("empire").value = "";
chooseEmpire();
