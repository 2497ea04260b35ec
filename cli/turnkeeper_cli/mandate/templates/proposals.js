// The lines that a tap adds. They come ready from the engine's printer, with blanks such as ⟦hex⟧.
window.Proposals = class {
  static BLANK = /⟦(hex|new|name|squad|design|at|amount|gain|attack|defence)⟧/g;

  constructor(list, words, draft, onAdd) {
    Object.assign(this, { list, words, draft, onAdd, design: "" });
  }

  // `hex` is the id of the chosen one, if there is one.
  show(proposals, empire, hex) {
    Object.assign(this, { empire, hex });
    const rows = proposals.map((proposal) => this.row(proposal));
    const none = this.make("li", { className: "quiet" }, this.words.nothing);
    this.list.replaceChildren(...(rows.length ? rows : [none]));
  }

  // The hex alone, for a line that the player is typing.
  offerHex() {
    const button = this.head({ title: this.words.insert.replace("…", this.hex) });
    button.addEventListener("click", () => {
      this.draft.addWord(this.hex);
      this.onAdd(this.hex);
    });
    this.list.querySelector(".quiet")?.remove();
    this.list.append(this.make("li", {}, button));
  }

  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  head({ title, price = "", text = "" }) {
    const parts = [this.make("b", {}, title), this.make("em", {}, price)];
    return this.make("button", { className: "proposal" }, ...parts, this.make("small", {}, text));
  }

  row(proposal) {
    const [head, [label, line]] = [this.head(proposal), proposal.lines[0]];
    const row = this.make("li", {}, head);
    head.addEventListener("click", () => {
      if (!label && !this.boxes(line).length) this.add(line, {});
      else if (row.querySelector("form")) row.querySelector("form").remove();
      else row.append(this.form(proposal));
    });
    return row;
  }

  // One for each blank that the player must fill in.
  boxes(line) {
    const known = { at: this.hex, squad: this.squads().at(-1), design: this.design };
    const blanks = [...line.matchAll(this.constructor.BLANK)].map(([, blank]) => blank);
    return blanks.filter((name) => this.words[`blank-${name}`]).map((name) => {
      const box = this.make("input", { name, required: true, value: known[name] ?? "" });
      return this.make("label", {}, this.words[`blank-${name}`], box);
    });
  }

  form({ title, lines }) {
    const options = lines.map(([label, line]) => new Option(label, line));
    const choice = this.make("select", { hidden: !lines[0][0], ariaLabel: title }, ...options);
    const boxes = this.make("div", {}, ...this.boxes(choice.value));
    choice.addEventListener("change", () => boxes.replaceChildren(...this.boxes(choice.value)));
    const button = this.make("button", { className: "main" }, this.words.add);
    const form = this.make("form", { autocomplete: "off" }, choice, boxes, button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.add(choice.value, Object.fromEntries(new FormData(form)));
      form.remove();
    });
    return form;
  }

  // Those that stayed in the field, and those that this page has named.
  squads() {
    const named = this.draft.text.match(new RegExp(`${this.words.stem}-\\d+`, "g")) ?? [];
    return [...this.empire.kept, ...named];
  }

  add(line, answers) {
    const taken = [...this.empire.taken, ...this.squads()];
    let number = 1;
    while (taken.includes(`${this.words.stem}-${number}`)) number++;
    const values = { ...answers, hex: this.hex, new: `${this.words.stem}-${number}` };
    const filled = line.replace(this.constructor.BLANK, (blank, name) => values[name]?.trim() ?? blank);
    this.design = answers.design ?? this.design;
    this.draft.addLine(filled);
    this.onAdd(filled);
  }
};
