// Starts Python from the files that the page has verified, and passes drafts to the engine.
const HOME = "https://verified.invalid/";
const ABI = "2026_0"; // of the release that pyodide.py pins
const START = `
from turnkeeper_cli.mandate.views.order_page.checker import DraftChecker
DraftChecker(".").check`;
let check;

async function start(files, onPython) {
  const script = (name) => URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
  // Pyodide asks for its other files by address. It is answered from memory, never by the network.
  self.fetch = async (url) => {
    const content = files[String(url).replace(HOME, "")];
    if (!content) throw new Error(`not a verified file: ${url}`);
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const { loadPyodide } = await import(script("pyodide.mjs"));
  const python = await loadPyodide({
    indexURL: HOME,
    createPyodideModule: (await import(script("pyodide.asm.mjs"))).default,
    lockFileContents: { info: { abi_version: ABI }, packages: {} }, // it may load no package
  });
  onPython();
  python.unpackArchive(files["engine.zip"], "zip");
  python.unpackArchive(files["turn.zip"], "zip");
  check = python.runPython(START);
}

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    const step = () => port.postMessage({ step: true });
    port.postMessage({ answer: data.files ? await start(data.files, step) : check(...data.draft) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
