// The lines that a tap adds. They come ready from the engine's printer, with blanks such as ⟦hex⟧.
/* global make */
window.Proposals = class {
  static BLANK = /⟦(hex|new|name|squad|design|amount|gain)⟧/g;

  // `on` is told what was `added`, which proposal needs a `site`, and from which `city` a squad goes.
  constructor(list, words, draft, on) {
    Object.assign(this, { list, words, draft, on, checked: {} });
  }

  // `hex` has the number and the id of the one that is chosen on the map, while the map is shown.
  show(proposals, empire, hex) {
    Object.assign(this, { empire, hex });
    const rows = this.rows(proposals.filter((one) => this.lines(one).length));
    const none = make("li", { className: "quiet" }, this.words.nothing);
    this.list.replaceChildren(...(rows.length ? rows : [none]), ...(hex ? [this.hexAlone()] : []));
    this.on.city("");
  }

  // Those of one `group` are folded under its name, unless they are `due` this turn.
  rows(proposals) {
    return [...new Set(proposals.map(({ group }) => group))].flatMap((group) => {
      const own = proposals.filter((one) => one.group === group);
      const rows = own.map((one) => this.row(one));
      if (!group) return rows;
      const parts = [make("summary", {}, group), make("ul", {}, ...rows)];
      return make("li", {}, make("details", { open: own[0].due }, ...parts));
    });
  }

  // A squad is offered only for a hex that it reaches, and a kept one only until it has an order.
  lines(proposal) {
    const reaches = (city) => this.empire.reaches[city].hexes.includes(this.hex.number);
    const free = proposal.lines.filter(([label]) => !this.checked.busy?.includes(label));
    return free.filter(([, , city]) => !(city && this.hex) || reaches(city));
  }

  // For a line that the player is typing.
  hexAlone() {
    const button = this.head({ title: this.words.insert.replace("…", this.hex.id) });
    button.addEventListener("click", () => {
      this.draft.addWord(this.hex.id);
      this.on.added(this.hex.id);
    });
    return make("li", {}, button);
  }

  head({ title, price = "", text = "" }) {
    const parts = [make("b", {}, title), make("em", {}, price), make("small", {}, text)];
    return make("button", { className: "proposal" }, ...parts);
  }

  row(proposal) {
    const [head, [label, line]] = [this.head(proposal), this.lines(proposal)[0]];
    const row = make("li", {}, head);
    head.addEventListener("click", () => {
      if (proposal.hexes && !this.hex) this.on.site(proposal);
      else if (!label && !this.boxes(line, proposal).length) this.add(line, {});
      else if (!row.querySelector("form")) row.append(this.form(proposal));
    });
    return row;
  }

  // One for each blank that the player must fill in. A squad or a design is picked from the draft's.
  boxes(line, { values = {} }) {
    const known = { squad: this.squads(), design: this.checked.designs ?? [] };
    const blanks = [...line.matchAll(this.constructor.BLANK)].map(([, blank]) => blank);
    return blanks.filter((name) => this.words[`blank-${name}`]).map((name) => {
      const options = known[name]?.slice().reverse().map((text) => new Option(text));
      if (options?.length === 0) options.push(new Option(this.words[`no-${name}`], ""));
      const box = options
        ? make("select", { name, required: true }, ...options)
        : make("input", { name, required: true, value: values[name] ?? "" });
      return make("label", {}, this.words[`blank-${name}`], box);
    });
  }

  form(proposal) {
    const lines = this.lines(proposal);
    const options = lines.map(([label, line]) => new Option(label, line));
    const choice = make("select", { hidden: !lines[0][0], ariaLabel: proposal.title }, ...options);
    const boxes = make("div", {});
    const follow = () => {
      boxes.replaceChildren(...this.boxes(choice.value, proposal));
      this.on.city(lines[choice.selectedIndex][2]);
    };
    choice.addEventListener("change", follow);
    const button = make("button", { className: "main" }, this.words.add);
    const form = make("form", { autocomplete: "off" }, choice, boxes, button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      form.remove();
      this.add(choice.value, Object.fromEntries(new FormData(form)));
    });
    this.list.querySelector("form")?.remove();
    follow();
    return form;
  }

  // The kept ones, those that the last check found, and those that this page has named.
  squads() {
    const named = this.draft.text.match(new RegExp(`${this.words.stem}-\\d+`, "g")) ?? [];
    const own = named.filter((id) => !this.empire.taken.includes(id));
    return [...new Set([...Object.values({ ...this.empire.kept, ...this.checked.squads }), ...own])];
  }

  add(line, answers) {
    const taken = [...this.empire.taken, ...this.squads()];
    let number = 1;
    while (taken.includes(`${this.words.stem}-${number}`)) number++;
    const values = { ...answers, hex: this.hex?.id, new: `${this.words.stem}-${number}` };
    const filled = line.replace(this.constructor.BLANK, (blank, name) => values[name]?.trim() ?? blank);
    this.draft.addLine(filled);
    this.on.added(filled);
  }
};
