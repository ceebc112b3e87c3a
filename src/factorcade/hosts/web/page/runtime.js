// Downloads and starts Python.

const NOT_FOUND = 404;
const ZIP_SIGNATURE = "PK";

/** A .zip did not arrive although other files do, as behind a school's web filter. */
class BlockedArchive extends Error {
  name = "BlockedArchive";
}

export async function loadPython(site, showProgress) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;
  let giveUp;
  const failure = new Promise((_, reject) => (giveUp = reject));

  async function count(response) {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      showProgress((received += part.value.length) / site.bytes);
    }
  }

  async function download(address, options) {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address} is missing (${response.status}).`);
    count(response.clone()).catch(giveUp);
    return response;
  }

  /** A filter may break the connection, answer with an error, or send a page of its own. */
  async function downloadArchive(address, options) {
    const response = await fetch(address, options).catch(() => null);
    if (response?.status === NOT_FOUND) throw new Error(`${address} is missing (${NOT_FOUND}).`);
    if (response?.ok) {
      const [data] = await Promise.all([response.clone().blob(), count(response.clone())]);
      if ((await data.slice(0, ZIP_SIGNATURE.length).text()) === ZIP_SIGNATURE) return response;
    }
    const other = await fetch("manifest.json", { cache: "no-store" }).catch(() => null);
    const cause = `${address} did not arrive (${response?.status ?? "no answer"}).`;
    throw other?.ok ? new BlockedArchive(cause) : new Error(cause);
  }

  async function instantiate(pending, imports) {
    const response = await pending;
    return response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }

  // Pyodide reports no progress, and waits for ever when a step fails, so its steps are watched.
  const watched = (step) => (...given) => {
    const result = step(...given);
    result.catch(giveUp);
    return result;
  };
  window.fetch = watched((address, options) => {
    const isArchive = String(address).endsWith(".zip");
    return isArchive ? downloadArchive(address, options) : download(address, options);
  });
  WebAssembly.instantiateStreaming = watched(instantiate);
  try {
    return await Promise.race([startPython(site), failure]);
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function startPython(site) {
  const indexURL = new URL(site.runtime, document.baseURI).href;
  const bundle = fetch(site.bundle).then((response) => response.arrayBuffer());
  const core = import(`${indexURL}pyodide.asm.js`);
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  return loadPyodide({
    indexURL,
    stdLibURL: site.library,
    createPyodideModule: async (settings) => (await core).default(settings),
    lockFileContents: site.lock,
    packageBaseUrl: indexURL,
    env: { PYTHONPATH: "/factorcade.zip" },
    fsInit: async (files) => files.writeFile("/factorcade.zip", new Uint8Array(await bundle)),
  });
}
