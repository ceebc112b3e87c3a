// The service worker: keeps one whole version of the site, so that it works offline.
// Apart from the page, its manifest and icons, a file's address changes whenever its bytes do.
// Of the languages, it keeps only those that have been used in this browser.

const { version, app, files, languages } = $site;
const PREFIX = `factorcade ${registration.scope} `;
const CACHE = PREFIX + version;
const PAGE = registration.scope;
const VERSIONED = /^\w+-[0-9a-f]{12}\b/;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(address, names) {
  for (const cacheName of names) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(path, integrity) {
  const versioned = VERSIONED.test(path);
  const old = versioned && (await kept(path, await ownCaches()));
  if (old) return old;
  const fresh = () => fetch(path, { integrity, cache: "reload" });
  const response = await (versioned ? fetch(path, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

/** A host may add to the page, so it is known by the version that it names and not by a hash. */
async function downloadPage() {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(app)) throw new Error("the page is of another version");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** The path and hash of each language that any version has kept. */
async function languagesInUse() {
  const opened = await Promise.all((await ownCaches()).map((name) => caches.open(name)));
  const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
  const isKept = (code) => requests.some(({ url }) => url.endsWith(`/languages/${code}.json`));
  return Object.keys(languages).filter(isKept).map((code) => languages[code]);
}

async function keepLanguage(code) {
  if (!Object.hasOwn(languages, code)) return;
  const [path, hash] = languages[code];
  if (await kept(path, [CACHE])) return;
  const response = await download(path, hash);
  await (await caches.open(CACHE)).put(path, response);
}

/** If a file is missing or wrong, as in the middle of an upload, the old version stays. */
async function install() {
  const wanted = [...Object.entries(files), ...(await languagesInUse())];
  const entries = await Promise.all([
    ...wanted.map(async ([path, hash]) => [path, await download(path, hash)]),
    downloadPage().then((page) => [PAGE, page]),
  ]);
  const cache = await caches.open(CACHE);
  for (const [address, response] of entries) await cache.put(address, response);
  await skipWaiting();
}

/** The version before this one stays, for the tabs that still run it. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE).reverse();
  const whole = await Promise.all(older.map((name) => kept(PAGE, [name])));
  const previous = older[whole.findIndex(Boolean)];
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request, address) {
  const response = (await kept(address, [CACHE])) ?? (await kept(address, await ownCaches()));
  return response ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (request.method === "GET" && address.startsWith(PAGE)) {
    event.respondWith(answer(request, address));
  }
});
