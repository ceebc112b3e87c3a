// Calls to a live classroom's server. Every address is relative, for a proxy's sake.

const PATIENCE_MS = 20_000;
const UNREACHABLE = 0;

/** Gives the status and the text of the answer. It never fails: with no answer, the status is 0. */
export async function callServer(path, key, body, patienceMs = PATIENCE_MS) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patienceMs);
  try {
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
    const options = { method: "POST", headers, body, cache: "no-store", signal: timeout.signal };
    const response = await fetch(`api/${path}`, options);
    return [response.status, await response.text()];
  } catch {
    return [UNREACHABLE, ""];
  } finally {
    clearTimeout(timer);
  }
}
