// Starts the engine, shows how far that has got, and keeps the draft checked.
/* global Engine, part */
window.Checks = class {
  // The page gives the `request` to check, if there is one, and can `tell` a status and `show` an answer.
  constructor(words, page) {
    Object.assign(this, { words, page, engine: new Engine(), timer: null });
    this.stage = "off"; // then "starting", and "running" or "failed"
  }

  // The first words of a draft start the engine, so it is ready by the time that they are written.
  soon(hasText) {
    clearTimeout(this.timer);
    if (this.stage !== "starting") this.page.tell("");
    if (this.stage === "running") this.timer = setTimeout(() => this.now(), 400);
    else if (this.stage === "off" && hasText && location.protocol !== "file:") this.start();
  }

  async now() {
    if (this.stage !== "running") return this.stage === "starting" || this.start();
    const request = this.page.request();
    if (!request) return;
    const failed = (error) => ({ receipt: error.message, verdict: this.words.failed });
    const answer = await this.engine.check(...request).catch(failed);
    if (String(request) !== String(this.page.request())) return;
    this.page.show({ ...answer, post: request[1] });
    this.page.tell(answer.verdict, answer.sound ? "good" : "warn");
  }

  async start() {
    const { engine, page, words } = this;
    if (location.protocol === "file:") return page.tell(words["on-disk"], "warn");
    let trouble = words.unloaded;
    this.stage = "starting";
    try {
      this.advance(0, words.loading);
      const files = await engine.load((share) => this.advance(0.4 * share, words.loading));
      trouble = words.failed;
      this.advance(0.45, words.starting);
      await engine.start(files, () => this.advance(0.8, words.reading));
      this.stage = "running";
      await this.now();
    } catch {
      this.stage = "failed";
      page.tell(trouble, "warn");
    }
    part("progress").hidden = true;
  }

  advance(value, text) {
    if (this.stage !== "starting") return;
    Object.assign(part("progress"), { value, hidden: false });
    this.page.tell(text);
  }
};
