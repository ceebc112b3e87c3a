// Joins the parts of the host to the app.

import { copy, paste } from "./clipboard.js";
import { watchKeys, watchPointers } from "./devices.js";
import { fetchAsset, Files } from "./files.js";
import { Frames } from "./frames.js";
import { Languages } from "./languages.js";
import { Mirror } from "./mirror.js";
import { ADDRESS, currentLink, openPage, Trail } from "./navigation.js";
import { Notes } from "./notes.js";
import { keepForOffline } from "./offline.js";
import { watchPads } from "./pads.js";
import { Painter } from "./painter.js";
import { install, storageStatus } from "./persistence.js";
import { describeFailure } from "./refusals.js";
import { addressForLinks, keyFor, roleOf, signOut } from "./roles.js";
import { loadApp } from "./runtime.js";
import { callServer } from "./server.js";
import { ServerStore } from "./server_store.js";
import { Snapshot } from "./snapshot.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";
import { toggleFullScreen, watchPresence, watchSize, watchSystem } from "./system.js";

export async function start(site, loading, fail, installOffer, pageLanguage) {
  const role = roleOf(site);
  const languages = new Languages(pageLanguage); // Before Python loads, which borrows `fetch`.
  const key = await keyFor(role); // Likewise.
  const isTeacher = role === "teacher";
  const hasOwnStore = isTeacher || role === "projector";
  const storeName = `factorcade ${hasOwnStore ? location.pathname : ADDRESS.pathname}`;
  const store = isTeacher ? new ServerStore(key) : new Store(storeName);
  const notes = new Notes(storeName);
  const snapshot = new Snapshot(`factorcade ${ADDRESS.pathname}`, site);
  const [{ python, Bridge }] = await Promise.all([
    loadApp(site, snapshot, loading),
    document.fonts.load("16px Nunito"),
  ]);
  const entropy = crypto.getRandomValues(new BigUint64Array(1))[0].toString();
  const unsaved = JSON.stringify(notes.unsaved);
  const address = addressForLinks(site);
  const codes = JSON.stringify([site.languages, pageLanguage.ofDevice, pageLanguage.language]);
  const bridge = Bridge(entropy, currentLink(), address, notes.place, unsaved, role, key, codes);
  const frames = new Frames(bridge.frame, show, carryOut, crash);
  const stage = document.querySelector("main");
  const painter = new Painter(stage.querySelector("canvas"));
  const mirror = new Mirror(stage, frames);
  const trail = new Trail(frames);
  const speaker = new Speaker(frames, bridge.samples);
  const files = new Files(frames, bridge.largest_file);
  const requests = {
    listNames: (folder) => store.listNames(folder),
    listEach: (folders) => store.listEach(folders),
    read: (keys) => store.read(keys),
    write: (changes, expect) => store.write(changes, expect).catch(makeRoom),
    checksums: (folder) => store.checksums(folder),
    pickFiles: (many) => files.pick(many),
    saveFile: (name, data) => files.save(name, data),
    asset: fetchAsset,
    language: (code) => languages.load(code),
    copy,
    paste,
    storageStatus: async (ask) => (isTeacher ? null : storageStatus(ask, installOffer)),
    install: () => install(installOffer),
  };
  const effects = {
    ask: (ticket, kind, ...fields) =>
      requests[kind](...fields).then(
        (value) => frames.send("answer", ticket, value ?? null, null),
        (error) => frames.send("answer", ticket, null, describeFailure(error)),
      ),
    call: (ticket, ...fields) =>
      callServer(...fields).then((answer) => frames.send("serverAnswer", ticket, ...answer)),
    openPage,
    signOut,
    languageChanged: (code) => languages.use(code),
    sound: (...fields) => speaker.play(...fields),
    announce: (text, warning) => mirror.announce(text, warning),
    fullScreen: toggleFullScreen,
    keepPlace: (text) => notes.keepPlace(text),
    keepUnsaved: (name, text) => notes.keepUnsaved(name, text),
    crashed: (report) => console.error(report),
  };

  function carryOut([kind, ...fields]) {
    effects[kind](...fields);
  }

  /** The app tries a refused write again, and then finds the snapshot's room free. */
  async function makeRoom(refusal) {
    if (refusal.reason === "storageFull") await snapshot.discard();
    throw refusal;
  }

  /** The snapshot may be to blame, so the next start does without it. */
  function crash(error) {
    snapshot.discard();
    fail(error);
  }

  function takeOverThePage(view) {
    const pressed = loading.finish();
    performance.mark("usable");
    if (pressed && view.depth === 0) frames.send("activate", pressed, true);
    snapshot.passed();
    keepForOffline(() => trail.atMenu && !pressed);
  }

  function show(view) {
    if (stage.hidden) takeOverThePage(view);
    painter.show(view);
    mirror.show(view, painter);
    trail.follow(view.depth);
  }

  watchSize(frames, painter);
  watchSystem(frames);
  watchPresence(frames);
  watchKeys(frames);
  watchPointers(frames, stage);
  watchPads(frames);
  document.addEventListener("visibilitychange", () => frames.wake());
  store.watchOtherTabs(() => frames.send("storeChanged"));
  return { python, bridge, frames, painter, store, snapshot, requests };
}
