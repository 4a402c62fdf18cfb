// Keeps a copy of the site for next time. A newer edition opens at once, unless play has begun.
let isInUse = false;
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => (isInUse = true), { capture: true });
}

export async function keepCopy() {
  try {
    navigator.serviceWorker.onmessage = ({ data: edition }) => {
      if (!import.meta.url.includes(edition) && !isInUse) location.reload();
    };
    await (await navigator.serviceWorker.register("offline.js")).update();
  } catch {
    // Plain http and blocked storage have no copy, and with no network there is no update.
  }
}
