// Starts Python and imports the app: from a snapshot if there is one, and otherwise afresh.

import { Downloads } from "./downloads.js";

const BUNDLE = "/bundle.zip";
const MEGABYTE = 2 ** 20;
const BRIDGE = "factorcade.hosts.web.bridge";
/** Every game needs it, so it belongs in the snapshot. */
const PLAY_SCREEN = "factorcade.play.screen";
/** How full the progress bar is after each step. It is whole only when the app shows. */
const DOWNLOADED = 0.7;
const PYTHON_RUNS = 0.85;
const APP_IMPORTED = 0.95;

/** Gives `python` and the app's `Bridge`. A fresh start leaves its memory with the `snapshot`. */
export async function loadApp(site, snapshot, { early, showProgress }) {
  const downloads = new Downloads(site.downloads, early, (part) =>
    showProgress(part * DOWNLOADED, part > 0.999),
  );
  const [memory, pyodide] = await Promise.all([snapshot.load(), importPyodide(site)]);
  if (memory) {
    downloads.areCached = true;
    try {
      const python = await withWatchedSteps(downloads, () => startPython(site, pyodide, memory));
      return withBridge(python, showProgress);
    } catch (error) {
      console.info("The snapshot did not start:", error.message);
    }
  }
  const app = await withWatchedSteps(downloads, async (downloadLast) => {
    const bundle = downloadLast(site.bundle);
    return importApp(await startPython(site, pyodide, null), bundle, showProgress);
  });
  snapshot.take(app.python);
  return app;
}

/**
 * Pyodide reports no progress, and waits for ever when a step fails, so its steps are watched.
 * `work` gets a function that downloads a file after the engine, while Python starts.
 */
async function withWatchedSteps(downloads, work) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  let giveUp, engineArrived;
  const engine = new Promise((resolve) => (engineArrived = resolve));
  const failure = new Promise((_, reject) => (giveUp = reject));
  const watched = (step) => (...given) => {
    const result = step(...given);
    result.catch(giveUp);
    return result;
  };

  async function download(address) {
    const { response, complete } = await downloads.start(address);
    complete.then(() => String(address).endsWith(".wasm") && engineArrived(), giveUp);
    return response;
  }

  async function downloadLast(path) {
    await engine;
    return new Uint8Array(await (await download(path)).arrayBuffer());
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
    return await Promise.race([work(watched(downloadLast)), failure]);
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function importApp(python, bundle, showProgress) {
  python.FS.writeFile(BUNDLE, await bundle);
  showProgress(PYTHON_RUNS, true);
  await new Promise((resolve) => setTimeout(resolve)); // Lets the page show that, and any tap.
  python.pyimport("gc").disable(); // Importing makes no garbage. The bridge turns it on again.
  python.pyimport("sitecustomize").add(BUNDLE);
  python.FS.unlink(BUNDLE);
  python.pyimport(PLAY_SCREEN);
  return withBridge(python, showProgress);
}

function withBridge(python, showProgress) {
  const { Bridge } = python.pyimport(BRIDGE);
  showProgress(APP_IMPORTED, true);
  return { python, Bridge };
}

async function importPyodide(site) {
  const indexURL = new URL(site.runtime, document.baseURI).href;
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return { indexURL, loadPyodide, createModule };
}

function startPython(site, { indexURL, loadPyodide, createModule }, memory) {
  return loadPyodide({
    indexURL,
    stdLibURL: site.library,
    createPyodideModule: async (settings) => {
      const module = await createModule(settings);
      if (memory) growToHold(module, memory);
      return module;
    },
    lockFileContents: site.lock,
    packageBaseUrl: indexURL,
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
}

/**
 * Pyodide does not do it by itself. The snapshot then overwrites what was allocated here.
 * A snapshot is a small header longer than its memory, which grows in steps of several megabytes.
 */
function growToHold(module, memory) {
  while (module.HEAP8.length < memory.length - MEGABYTE) {
    if (!module._malloc(MEGABYTE)) throw new Error("out of memory");
  }
}
