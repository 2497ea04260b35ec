// Data that is loaded on demand. It comes as scripts, as a page on the disk may not fetch.
window.Shelf = {
  loads: new Map(),
  data: new Map(),

  put(path, value) {
    this.data.set(path, value);
  },

  // A `fresh` one is asked for again, past the browser's cache.
  get(path, fresh = false) {
    if (fresh || !this.loads.has(path)) {
      const script = document.createElement("script");
      const load = new Promise((resolve, reject) => {
        script.onload = () => resolve(this.data.get(path));
        script.onerror = () => {
          this.loads.delete(path);
          reject(new Error(path));
        };
      });
      this.loads.set(path, load);
      script.src = path.split("/").map(encodeURIComponent).join("/") + (fresh ? `?${Date.now()}` : "");
      document.head.append(script);
    }
    return this.loads.get(path);
  },
};
