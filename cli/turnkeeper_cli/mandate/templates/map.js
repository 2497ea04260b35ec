// The map's page. Its address holds the hex and the turn, as #G6 or #G6/3, so Back restores both.
/* global Atlas, Shelf, findPlace, keyEntry */
const slider = document.getElementById("slider");
const frameNames = slider.dataset.frames.split(" ");
const atlas = new Atlas(remember);

function remember() {
  const hex = atlas.chosen === null ? "" : atlas.name(atlas.chosen);
  const turn = slider.value === slider.max ? "" : `/${frameNames[slider.value]}`;
  history.replaceState(null, "", `#${hex}${turn}`);
}

// False if the frame did not come, or the slider has moved on meanwhile.
async function showTurn() {
  const wanted = slider.value;
  const frame = await Shelf.get(`maps/${frameNames[wanted]}.js`).catch(() => null);
  if (wanted !== slider.value) return false;
  if (!frame) {
    atlas.say("unloaded");
    return false;
  }
  atlas.show(frame);
  document.getElementById("when").textContent = frame.title;
  document.getElementById("report").hidden = !frame.report;
  document.getElementById("report").href = frame.report || "reports.html";
  document.getElementById("legend").replaceChildren(...frame.key.map(keyEntry));
  return true;
}

async function follow() {
  const [place, turn] = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at").split("/");
  slider.value = frameNames.includes(turn) ? frameNames.indexOf(turn) : slider.max;
  if (!(await showTurn())) return;
  atlas.choose(findPlace(atlas, place), true);
  if (place && atlas.chosen === null) atlas.say("unknown");
}

slider.addEventListener("input", async () => (await showTurn()) && remember());
addEventListener("hashchange", follow);
addEventListener("pageshow", follow);
