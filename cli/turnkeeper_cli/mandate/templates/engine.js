// The real engine, in a worker. Nothing of it is loaded before `load`.
/* global Shelf */
window.Engine = class {
  // The browser refuses a file whose hash differs, and the worker gets nothing but these files.
  async load(onProgress) {
    const manifest = await Shelf.get("desk/manifest.js");
    let done = 0;
    const loads = manifest.map(async ({ name, url, hash }) => {
      const response = await fetch(url, { integrity: hash, credentials: "omit" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      const content = await response.arrayBuffer();
      onProgress(++done / manifest.length);
      return [name, content];
    });
    return Object.fromEntries(await Promise.all(loads));
  }

  // `onStep` is called when Python is up, and the rules are still to be read.
  start(files, onStep) {
    this.worker?.terminate();
    this.worker = new Worker("worker.js", { type: "module" });
    // Where a browser is too old for it, Pyodide never answers.
    const late = new Promise((_, reject) => setTimeout(reject, 120_000, new Error("no answer")));
    return Promise.race([this.ask({ files }, Object.values(files), onStep), late]);
  }

  async check(empire, text, squad = "") {
    return JSON.parse(await this.ask({ draft: [empire, text, squad] }));
  }

  ask(request, handed = [], onStep = null) {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(new Error(event.message));
      port1.onmessage = ({ data }) => {
        if (data.step) onStep();
        else if (data.error) reject(new Error(data.error));
        else resolve(data.answer);
      };
      this.worker.postMessage(request, [port2, ...handed]);
    });
  }
};
