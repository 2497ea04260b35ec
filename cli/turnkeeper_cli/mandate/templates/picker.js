// The part of the order page that adds orders: the tabs, and the map with its sites and orders.
/* global Atlas, Proposals, keyEntry, part */
window.Picker = class {
  // `on` is told which line was `added`, and when another `squad` is chosen.
  constructor(words, draft, on) {
    this.atlas = new Atlas(() => this.list());
    this.proposals = new Proposals(part("proposals"), words, draft, {
      added: on.added,
      site: (proposal) => this.seek(proposal),
      city: (id) => (part("reach").innerHTML = this.empire.reaches[id]?.outline ?? ""),
    });
    part("tabs").addEventListener("click", ({ target }) => {
      this.tab = target.dataset.tab ?? this.tab;
      this.list();
    });
    part("sought").addEventListener("change", ({ target }) => this.seek(this.placed[target.selectedIndex - 1]));
    part("squad").addEventListener("change", () => {
      this.awaitsReach = true;
      on.squad();
    });
  }

  // `placed` are the proposals that need a hex, and `sought` is the one whose sites are marked.
  open(empire, frame) {
    const placed = Object.values(empire.proposals).flat().filter(({ hexes }) => hexes);
    Object.assign(this, { empire, placed, tab: "hexes", sought: null, answer: {} });
    part("sought").replaceChildren(part("sought").options[0], ...placed.map(({ title }) => new Option(title)));
    part("sought").selectedIndex = 0;
    part("map").hidden = false;
    part("layer").parentNode.setAttribute("transform", `translate(${frame.origin})`);
    this.atlas.show(frame);
    this.atlas.choose(empire.home, true);
    this.list();
  }

  // With the answer of a check.
  show(answer) {
    this.answer = this.proposals.checked = answer;
    part("layer").innerHTML = answer.layer ?? "";
    part("legend").replaceChildren(...(answer.key ?? []).map(keyEntry));
    const squads = Object.entries(answer.squads ?? {});
    const options = squads.map(([id, name]) => new Option(name, id, false, id === part("squad").value));
    part("squad").replaceChildren(part("squad").options[0], ...options);
    part("squad").hidden = !squads.length;
    if (this.awaitsReach && answer.reach?.length) this.fit(answer.reach);
    this.awaitsReach = false;
    this.mark();
    if (this.tab === "hexes" && !part("proposals").querySelector("form")) this.list();
  }

  // Zooms the map so that all these hexes are in sight.
  fit(hexes) {
    const ranges = [0, 1].map((axis) => hexes.map((hex) => this.atlas.middle(hex)[axis]));
    const ends = ranges.map((range) => [Math.min(...range), Math.max(...range)]);
    const [width, height] = ends.map(([low, high]) => high - low + 80);
    const scale = Math.min(this.atlas.view.clientWidth / width, this.atlas.view.clientHeight / height);
    this.atlas.look(ends.map(([low, high]) => (low + high) / 2), scale);
  }

  // Those that were legal as the turn opened, less those that the draft has ruled out.
  sitesOf({ hexes, sites }) {
    const left = this.answer.sites?.[sites];
    return left ? hexes.filter((hex) => left.includes(hex)) : hexes;
  }

  mark() {
    const hexes = this.sought ? this.sitesOf(this.sought) : [];
    const ring = (hex) => `M${this.atlas.middle(hex)}m-21 0a21 21 0 0 0 42 0a21 21 0 0 0-42 0`;
    part("sites").setAttribute("d", hexes.map(ring).join(""));
    return hexes;
  }

  // Marks its sites, and goes to the one that is nearest to the chosen hex.
  seek(proposal = null) {
    Object.assign(this, { sought: proposal, tab: "hexes" });
    part("map").hidden = false;
    part("sought").selectedIndex = this.placed.indexOf(proposal) + 1;
    const [x, y] = this.atlas.middle(this.atlas.chosen ?? this.empire.home);
    const far = (hex) => Math.hypot(this.atlas.middle(hex)[0] - x, this.atlas.middle(hex)[1] - y);
    const [nearest] = [...this.mark()].sort((one, other) => far(one) - far(other));
    this.atlas.choose(nearest ?? this.atlas.chosen, true);
    this.list();
    part("map").scrollIntoView();
  }

  list() {
    const { atlas, empire, sought, tab } = this;
    for (const button of part("tabs").children) button.ariaPressed = button.dataset.tab === tab;
    part("map").hidden = part("legend").hidden = tab !== "hexes";
    if (tab !== "hexes") return this.proposals.show(empire.proposals[tab], empire, null);
    const hex = atlas.chosen === null ? null : { number: atlas.chosen, id: atlas.name(atlas.chosen) };
    const offered = new Set([sought, ...empire.proposals.hexes].filter(Boolean));
    this.proposals.show([...offered].filter((one) => this.sitesOf(one).includes(atlas.chosen)), empire, hex);
  }
};
