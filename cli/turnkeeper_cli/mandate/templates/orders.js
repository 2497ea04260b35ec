// The page for orders: it joins the draft, the proposals, the map and the engine's check.
/* global Atlas, Draft, Engine, Proposals, Shelf */
const part = (id) => document.getElementById(id);
const words = JSON.parse(part("words").textContent);
const engine = new Engine();
const draft = new Draft(part("draft"), draftChanged);
const proposals = new Proposals(part("proposals"), words, draft, (line) => {
  tell(`${words.added} ${line}`);
});
const atlas = new Atlas(showProposals);
let [empire, tab, isRunning, timer] = [null, "hexes", false, null];

// What is checked is exactly what is copied.
const post = () => `${empire.heading}\n${draft.text}`;

function tell(text, tone = "") {
  Object.assign(part("status"), { textContent: text, className: tone });
}

function showPool(left) {
  part("pool").querySelectorAll("span").forEach((force, n) => {
    const [whole, now] = [empire.pool[n], (left ?? empire.pool)[n]];
    force.querySelector("b").textContent = now;
    force.querySelector("small").textContent = left ? ` / ${whole}` : "";
    force.style.setProperty("--left", Math.min(now / (whole || 1), 1));
  });
}

function showProposals() {
  for (const button of part("tabs").children) button.ariaPressed = button.dataset.tab === tab;
  part("map").hidden = tab !== "hexes";
  const hex = atlas.chosen === null ? null : atlas.name(atlas.chosen);
  const fitting = empire.proposals[tab].filter(({ hexes }) => hexes?.includes(atlas.chosen) ?? true);
  proposals.show(fitting, empire, hex);
  if (tab === "hexes" && hex) proposals.offerHex();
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
  [empire, tab] = [{ id, ...found }, "hexes"];
  part("desk").hidden = part("map").hidden = false;
  part("receipt").hidden = true;
  draft.keep("empire", id);
  draft.open(`${empire.turn}:${id}`);
  atlas.show(frame);
  atlas.choose(empire.home, true);
  showPool(null);
  showProposals();
}

function draftChanged(isKept) {
  if (!isKept) Object.assign(part("note"), { textContent: words.unsaved, className: "warn" });
  tell("");
  clearTimeout(timer);
  if (isRunning) timer = setTimeout(check, 400);
}

async function check() {
  if (!empire) return;
  const text = post();
  const answer = await engine.check(empire.id, text).catch((error) => ({
    receipt: error.message,
    verdict: words.failed,
  }));
  if (!empire || text !== post()) return;
  Object.assign(part("receipt"), { hidden: false, textContent: answer.receipt });
  part("receipt").className = answer.sound ? "sound" : "";
  showPool(answer.left);
  tell(answer.verdict, answer.sound ? "good" : "warn");
}

async function startChecking() {
  if (location.protocol === "file:") return tell(words["on-disk"], "warn");
  let trouble = words.unloaded;
  part("check").disabled = true;
  try {
    tell(words.loading);
    const files = await engine.load((share) => {
      if (part("check").disabled) tell(`${words.loading} ${Math.round(100 * share)}%`);
    });
    tell(words.starting);
    trouble = words.failed;
    await engine.start(files);
    isRunning = true;
    await check();
  } catch {
    tell(trouble, "warn");
  }
  part("check").disabled = false;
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
  tell(isCopied ? words.copied : words.uncopied, isCopied ? "good" : "warn");
}

part("tabs").addEventListener("click", ({ target }) => {
  tab = target.dataset.tab ?? tab;
  showProposals();
});
part("empire").addEventListener("change", chooseEmpire);
part("check").addEventListener("click", () => (isRunning ? check() : startChecking()));
part("copy").addEventListener("click", copy);
const linked = new URLSearchParams(location.search).get("empire");
part("empire").value = linked ?? draft.recall("empire");
if (!part("empire").value) part("empire").value = "";
chooseEmpire();
