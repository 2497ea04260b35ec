// Joins a chat message from a form. Its lines, and when each part is shown, were made with the site.

const HOUR = 3600 * 1000;
const KEPT = 48 * HOUR; // a draft, since it was last changed
const KEPT_ONCE_COPIED = 2 * HOUR;
// A chat or forum would take these marks for struck-out text, code or tags.
const HARMLESS = { "~": "∼", "`": "'", "[": "(", "]": ")" };

const isTicked = (control) => ["checkbox", "radio"].includes(control.type);
const controlsOf = (form) => [...form.querySelectorAll("[name]")];

function valueOf(control) {
  if (control.type === "date") return control.value.split("-").reverse().join(".");
  if (control.type === "number") return control.value && String(control.valueAsNumber);
  if (control.tagName === "SELECT") return control.value;
  return control.value.replace(/\s+/g, " ").replace(/[~`[\]]/g, (mark) => HARMLESS[mark]).trim();
}

function isGiven(part) {
  if (!(part.closest("select") ?? part).matches(":enabled") || part.disabled) return false;
  return part.tagName === "OPTION" || isTicked(part) ? part.matches(":checked") : Boolean(valueOf(part));
}

// In the page's order, as a part depends only on what is picked above it.
function showParts(form) {
  form.dataset.picked = "";
  for (const part of form.querySelectorAll("[data-when], [data-picks], [data-needed], [type=radio]")) {
    const { when, picks, needed } = part.dataset;
    if (when) part.hidden = part.disabled = !form.matches(when);
    if (needed) part.required = form.matches(needed);
    if (part.matches("option:disabled:checked")) part.closest("select").selectedIndex = 0;
    if (part.matches("[type=radio]:disabled")) part.checked = false;
    if (picks && isGiven(part)) form.dataset.picked += ` ${picks}`;
  }
}

function compose(form) {
  showParts(form);
  const box = form.querySelector("textarea[readonly]");
  if (!box) return;
  const filled = (line) => line.replace(/\uE000(.+?)\uE000/g, (_, name) => valueOf(form.elements[name]));
  const lines = [...form.querySelectorAll("[data-line]")].filter(isGiven).map((part) => filled(part.dataset.line));
  // Half a report must not be there to copy by hand.
  const isWhole = form.checkValidity() && lines.length >= form.dataset.fewestLines;
  box.value = isWhole ? lines.join("\n") : "";
  box.rows = Math.min(Math.max(box.value.split("\n").length, 2), 6);
  form.querySelector("output").value = "";
}

// A browser may refuse a page its storage. The form then works without a draft.
function stored(form, draft) {
  const key = `${location.pathname}#${form.id}`;
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function keep(form, isCopied = false) {
  const given = controlsOf(form).filter((control) => !isTicked(control) || control.checked);
  const values = given.map((control) => [control.name, control.value]);
  stored(form, { values, isCopied, until: Date.now() + (isCopied ? KEPT_ONCE_COPIED : KEPT) });
}

function fill(form, values) {
  for (const [name, value] of values) {
    for (const control of controlsOf(form).filter((one) => one.name === name)) {
      if (isTicked(control)) control.checked ||= control.value === value;
      else control.value = value;
      if (control.selectedIndex < 0) control.selectedIndex = 0; // the site has changed since
    }
  }
  compose(form);
  for (const part of form.querySelectorAll("details")) {
    part.open ||= controlsOf(part).some((control) => control.matches("[data-news]") && isGiven(control));
  }
}

function clear(form) {
  form.reset();
  const today = new Date(Date.now() - (new Date().getTimezoneOffset() * HOUR) / 60);
  for (const day of form.querySelectorAll("[type=date]")) day.value = day.max = today.toISOString().slice(0, 10);
  compose(form);
}

// A page that is not on https has no clipboard, but the older way works there.
async function copy(form) {
  const box = form.querySelector("textarea[readonly]");
  const said = form.querySelector("output");
  let outcome = "empty";
  if (box.value) {
    let isCopied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    if (!isCopied) {
      box.select();
      isCopied = document.execCommand("copy");
    }
    outcome = isCopied ? "copied" : "failed";
    keep(form, isCopied);
  }
  said.value = said.dataset[outcome];
  said.className = outcome === "copied" ? "good" : "warn";
}

for (const form of document.forms) {
  form.addEventListener("input", () => {
    compose(form);
    keep(form);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    copy(form);
  });
  // The browser cannot point at a field that is folded away.
  form.querySelector("button.main")?.addEventListener("click", () => {
    for (const part of form.querySelectorAll("details:has(:invalid)")) part.open = true;
  });
  form.querySelector(".clear")?.addEventListener("click", () => {
    clear(form);
    stored(form, {});
    form.scrollIntoView();
  });
  // Also after Back, as the day may have changed meanwhile.
  addEventListener("pageshow", () => {
    const draft = stored(form);
    clear(form);
    if (draft?.until > Date.now()) fill(form, draft.values);
  });
}

// From the table on to the report, with the same opponent. A report that was copied is done with.
document.querySelector("#table .act")?.addEventListener("click", () => {
  const { meeting, battle } = document.forms;
  if (stored(battle)?.isCopied) clear(battle);
  fill(battle, [["rival", meeting.elements.rival.value]]);
});
