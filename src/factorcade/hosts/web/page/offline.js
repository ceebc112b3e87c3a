// Starts the service worker, which browsers allow only on HTTPS and localhost.

export async function keepForOffline(atMenu) {
  let touched = false;
  for (const type of ["keydown", "pointerdown", "click"]) {
    addEventListener(type, () => (touched = true), { once: true, capture: true });
  }
  try {
    const workers = navigator.serviceWorker;
    if (workers?.controller) {
      // A new version has arrived whole. It waits for the next start if the player has begun.
      workers.oncontrollerchange = () => !touched && atMenu() && location.reload();
    }
    const registration = await workers?.register("worker.js", { updateViaCache: "none" });
    if (workers?.controller) await registration.update();
  } catch (error) {
    console.info("No new copy was kept for offline use:", error.message);
  }
}
