// The text that a player is writing, kept on the device for each site, turn and empire.
window.Draft = class {
  // `onChange` is told whether the text could be kept.
  constructor(box, onChange) {
    Object.assign(this, { box, onChange, key: null });
    box.addEventListener("input", () => this.changed());
    // Another tab's newer text must not be overwritten by this one's older.
    addEventListener("storage", ({ key }) => key === this.place(this.key) && this.open(this.key));
  }

  place(key) {
    return `turnkeeper:${location.pathname.replace(/[^/]*$/, "")}:${key}`;
  }

  // A browser may forbid storage, or have none left.
  recall(key) {
    try {
      return localStorage.getItem(this.place(key)) ?? "";
    } catch {
      return "";
    }
  }

  keep(key, value) {
    try {
      localStorage.setItem(this.place(key), value);
      return true;
    } catch {
      return false;
    }
  }

  open(key) {
    this.key = key;
    this.box.value = this.recall(key);
    this.fit();
    this.onChange(true);
  }

  get text() {
    return this.box.value;
  }

  write(text) {
    this.box.value = text;
    this.changed();
  }

  addLine(line) {
    this.write(`${this.text.trimEnd()}\n${line}\n`.trimStart());
  }

  // Where the cursor was left.
  addWord(word) {
    const at = this.box.selectionEnd;
    const before = /\S$/.test(this.text.slice(0, at)) ? " " : "";
    const after = /^\S/.test(this.text.slice(at)) ? " " : "";
    this.box.setRangeText(before + word + after, at, at, "end");
    this.changed();
  }

  changed() {
    this.fit();
    this.onChange(this.keep(this.key, this.text));
  }

  fit() {
    if (this.box.scrollHeight > this.box.clientHeight) {
      this.box.style.height = `${this.box.scrollHeight + 26}px`;
    }
  }
};
