// Whom a page of a live classroom is for, and with which key. Its path says the first.

import { ADDRESS, leave } from "./navigation.js";
import { attempt } from "./notes.js";
import { callServer } from "./server.js";

const TEACHERS_KEY = `factorcade ${ADDRESS.pathname} teacher's key`;
const PROJECTORS_KEY = `factorcade ${ADDRESS.pathname} projector's key`;
const SECRET = /^#([0-9a-f]{32})$/;
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
const OK = 200;
const UNAUTHORIZED = 401;

/** Gives "teacher", "projector" or "pupil", and an empty text on a site that has no server. */
export function roleOf(site) {
  if (site.classroom === null) return "";
  const page = location.pathname.split("/").at(-1);
  return page === "teacher" || page === "projector" ? page : "pupil";
}

/** Links are for the tablets, to which "localhost" means themselves. */
export function addressForLinks(site) {
  return (THIS_COMPUTER.includes(location.hostname) && site.classroom) || ADDRESS.href;
}

/** Takes a ticket or a key out of the address bar, before anybody can read it there. */
function takeSecret() {
  const secret = SECRET.exec(location.hash)?.[1];
  if (secret) history.replaceState(history.state, "", location.pathname);
  return secret;
}

/** Gives the key with which the page calls the server. A pupil's is in the store instead. */
export async function keyFor(role) {
  if (role === "teacher") return signIn();
  if (role !== "projector") return "";
  const key = takeSecret() ?? attempt(() => sessionStorage.getItem(PROJECTORS_KEY), "");
  attempt(() => sessionStorage.setItem(PROJECTORS_KEY, key));
  return key;
}

export function signOut() {
  attempt(() => localStorage.removeItem(TEACHERS_KEY));
  leave(() => location.reload());
}

async function signIn() {
  const known = [takeSecret(), attempt(() => localStorage.getItem(TEACHERS_KEY))];
  let key = null;
  for (const secret of known.filter(Boolean)) key ??= await exchange(secret);
  key ??= await askForKey();
  attempt(() => localStorage.setItem(TEACHERS_KEY, key));
  // Signing out in one tab signs out the others.
  addEventListener("storage", (event) => {
    if (event.key === TEACHERS_KEY && event.newValue === null) location.reload();
  });
  return key;
}

/** Gives the teacher's key for the ticket or for itself, and null for anything else. */
async function exchange(secret) {
  if (!/^[\w-]+$/.test(secret)) return null;
  const [status, text] = await callServer("sign-in", secret, "");
  if (status === UNAUTHORIZED) return null;
  if (status !== OK) throw new Error(`api/sign-in did not answer (${status}).`);
  return JSON.parse(text);
}

/** The key is typed into the browser's own password box, which never shows it. */
function askForKey() {
  const template = document.querySelector("#sign-in");
  const form = template.content.firstElementChild.cloneNode(true);
  const box = form.querySelector("input");
  template.after(form);
  box.focus();
  return new Promise((resolve, reject) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      const key = await exchange(box.value.trim()).catch(reject);
      box.value = "";
      form.querySelector("[role=alert]").hidden = false;
      if (key !== null) form.remove();
      if (key) resolve(key);
    };
  });
}
