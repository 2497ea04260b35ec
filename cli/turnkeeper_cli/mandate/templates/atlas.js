// A map that can be moved, zoomed, searched and tapped. Its parts are in atlas.html.
/* global findPlace, part */
window.Atlas = class {
  static CLOSE = 1.1; // screen pixels to one of the picture's, when going to a hex
  static LEGIBLE = 0.7; // from here on the hexes' ids are shown

  // `onChoice` is called when the player has chosen a hex.
  constructor(onChoice) {
    for (const id of ["view", "sheet", "picture", "ids", "ring", "details", "place", "places"]) {
      this[id] = part(id);
    }
    Object.assign(this, { frame: null, chosen: null, scale: 0 });
    const choose = (hex, goes) => {
      this.choose(hex, goes);
      onChoice();
    };
    this.sheet.addEventListener("click", (event) => {
      const box = this.sheet.getBoundingClientRect();
      const hex = this.nearest(event.clientX - box.left, event.clientY - box.top);
      if (hex !== null) choose(hex, this.scale < this.constructor.LEGIBLE);
    });
    part("finder").addEventListener("submit", (event) => {
      event.preventDefault();
      const hex = this.frame && findPlace(this, this.place.value);
      choose(hex, true);
      if (hex === null) this.say("unknown");
      else this.place.blur();
    });
    part("larger").addEventListener("click", () => this.zoom(this.scale * 1.5));
    part("smaller").addEventListener("click", () => this.zoom(this.scale / 1.5));
    this.view.addEventListener("scroll", () => this.label());
    addEventListener("resize", () => this.label());
  }

  show(frame) {
    this.frame = frame;
    this.readings = [];
    for (let at = 0; at < frame.runs.length; at += 2) {
      for (let left = frame.runs[at + 1]; left; left--) this.readings.push(frame.runs[at]);
    }
    this.picture.src = frame.picture;
    this.picture.style.backgroundImage = `url("${frame.terrain}")`;
    this.ids.parentNode.setAttribute("viewBox", `0 0 ${frame.size.join(" ")}`);
    this.places.replaceChildren(...frame.cities.map(([, owner, name]) => new Option(owner, name)));
    this.resize(this.scale);
    this.choose(this.chosen < this.readings.length ? this.chosen : null, false);
  }

  choose(hex, goes) {
    this.chosen = hex;
    this.ring.style.display = hex === null ? "none" : "";
    if (hex === null) return this.say("tap");
    const { phrases, readings } = this.frame;
    const lead = document.createElement("b");
    lead.textContent = this.name(hex);
    const said = readings[this.readings[hex]].map((phrase) => phrases[phrase]);
    this.details.replaceChildren(lead, ` ${said.join("; ")}`);
    const turned = this.frame.pointy ? 0 : 90;
    this.ring.setAttribute("transform", `translate(${this.middle(hex)}) rotate(${turned})`);
    if (goes) this.zoom(Math.max(this.scale, this.constructor.CLOSE));
  }

  say(message) {
    this.details.textContent = this.details.dataset[message];
  }

  // Around the chosen hex, or else around the middle of what is seen.
  zoom(scale) {
    if (!this.frame) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.view;
    const seen = [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2];
    this.look(this.chosen === null ? seen.map((n) => n / this.scale) : this.middle(this.chosen), scale);
  }

  look([x, y], scale) {
    this.resize(scale);
    this.view.scrollTo(
      x * this.scale - this.view.clientWidth / 2,
      y * this.scale - this.view.clientHeight / 2,
    );
    this.label();
  }

  resize(scale) {
    const [width, height] = this.frame.size;
    this.scale = Math.max(Math.min(scale, 2.5), this.view.clientWidth / width);
    this.sheet.style.cssText = `width:${width * this.scale}px;height:${height * this.scale}px`;
    this.label();
  }

  // Only the ids in sight are drawn, so a large map costs no more than a small one.
  label() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.view;
    const legible = this.frame && this.scale >= this.constructor.LEGIBLE;
    const seen = legible ? this.within(scrollLeft, scrollTop, clientWidth, clientHeight) : [];
    const texts = seen.map((hex) => {
      const [x, y] = this.middle(hex);
      return `<text x="${x}" y="${y + this.frame.idLine}">${this.name(hex)}</text>`;
    });
    this.ids.innerHTML = texts.join("");
  }

  // The hexes in and just around a part of the sheet.
  within(left, top, width, height) {
    const { columns, origin, pointy, rows, unit } = this.frame;
    const span = (start, length, axis, steps, count) => {
      const index = (pixel) => Math.floor((pixel / this.scale - origin[axis]) / unit[axis] / steps);
      return [Math.max(index(start) - 1, 0), Math.min(index(start + length) + 2, count)];
    };
    const [first, last] = span(left, width, 0, pointy ? 2 : 3, columns);
    const [high, low] = span(top, height, 1, pointy ? 3 : 2, rows);
    const hexes = [];
    for (let row = high; row < low; row++) {
      for (let column = first; column < last; column++) hexes.push(row * columns + column);
    }
    return hexes;
  }

  nearest(left, top) {
    let [best, least] = [null, 30];
    for (const hex of this.frame ? this.within(left, top, 0, 0) : []) {
      const [x, y] = this.middle(hex);
      const far = Math.hypot(x - left / this.scale, y - top / this.scale);
      if (far < least) [best, least] = [hex, far];
    }
    return best;
  }

  middle(hex) {
    const { columns, origin, pointy, unit } = this.frame;
    const [column, row] = [hex % columns, Math.floor(hex / columns)];
    const cell = pointy ? [2 * column + (row % 2), 3 * row] : [3 * column, 2 * row + (column % 2)];
    return cell.map((count, axis) => origin[axis] + count * unit[axis]);
  }

  name(hex) {
    const letters = (column) =>
      column < 0 ? "" : letters(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
    return letters(hex % this.frame.columns) + (Math.floor(hex / this.frame.columns) + 1);
  }
};
