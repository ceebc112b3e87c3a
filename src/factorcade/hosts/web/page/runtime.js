// Starts Python and imports the app: from a snapshot if there is one, and otherwise afresh.

import { Downloads } from "./downloads.js";

const BUNDLE = "/bundle.zip";
const BRIDGE = "factorcade.hosts.web.bridge";
/** How full the progress bar is after each step. It is whole only when the app shows. */
const DOWNLOADED = 0.7;
const PYTHON_RUNS = 0.85;
const APP_IMPORTED = 0.95;

/** Gives `python`, the app's `Bridge`, and after a fresh start the `memory` for a snapshot. */
export async function loadApp(site, snapshot, showProgress) {
  const downloads = new Downloads(site.downloads, (part) =>
    showProgress(part * DOWNLOADED, part > 0.999),
  );
  const start = (memory) =>
    withWatchedSteps(site, downloads, (bundle) => startApp(site, bundle, memory, showProgress));
  const memory = await snapshot.load();
  if (memory) {
    try {
      return await start(memory);
    } catch (error) {
      console.info("The snapshot did not start:", error.message);
      snapshot.passed();
    }
  }
  return start(null);
}

/**
 * Pyodide reports no progress, and waits for ever when a step fails, so its steps are watched.
 * `work` gets a promise of the bundle. That is asked for last, as Python can start without it.
 */
async function withWatchedSteps(site, downloads, work) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  let giveUp, engineArrived;
  const failure = new Promise((_, reject) => (giveUp = reject));
  const watched = (step) => (...given) => {
    const result = step(...given);
    result.catch(giveUp);
    return result;
  };

  async function download(address, options) {
    const { response, complete } = await downloads.start(address, options);
    complete.then(() => String(address).endsWith(".wasm") && engineArrived(), giveUp);
    return response;
  }

  async function downloadBundle() {
    await new Promise((resolve) => (engineArrived = resolve));
    return new Uint8Array(await (await download(site.bundle)).arrayBuffer());
  }

  async function instantiate(pending, imports) {
    const response = await pending;
    return response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }

  window.fetch = watched(download);
  WebAssembly.instantiateStreaming = watched(instantiate);
  try {
    return await Promise.race([work(watched(downloadBundle)()), failure]);
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function startApp(site, bundle, memory, showProgress) {
  const python = await startPython(site, memory);
  python.FS.writeFile(BUNDLE, await bundle);
  if (!memory) {
    showProgress(PYTHON_RUNS, true);
    await new Promise((resolve) => setTimeout(resolve)); // Lets the page show that, and any tap.
    // Importing makes no garbage. The bridge turns the collector on again.
    python.runPython(`import gc, sys; gc.disable(); sys.path.append("${BUNDLE}")`);
  }
  python.pyimport("unpack").unpack(BUNDLE);
  const { Bridge } = python.pyimport(BRIDGE);
  showProgress(APP_IMPORTED, true);
  return { python, Bridge, memory: memory ? null : copyMemory(python) };
}

async function startPython(site, memory) {
  const indexURL = new URL(site.runtime, document.baseURI).href;
  const core = import(`${indexURL}pyodide.asm.js`);
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  return loadPyodide({
    indexURL,
    stdLibURL: site.library,
    createPyodideModule: async (settings) => (await core).default(settings),
    lockFileContents: site.lock,
    packageBaseUrl: indexURL,
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
}

/** Snapshots are a private feature of Pyodide, which may refuse to make one. */
function copyMemory(python) {
  try {
    return python.makeMemorySnapshot();
  } catch (error) {
    console.info("No snapshot could be made:", error.message);
    return null;
  }
}
