// The save file, as hex in the browser's storage. One tab at a time may write it.
export const LARGEST_SAVE = 60 * 1024;

const PREFIX = "pocket-patience/";
const BLANK_BYTES = 4096;
const ERASED = "ff".repeat(BLANK_BYTES);
const LOCK = `${PREFIX}tab`;
const RELOAD_MS = 500; // The page that a reload replaces may hold the lock this long.

export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const toBytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

/** null if there is none, and undefined if storage is blocked. */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}

export class Saves {
  content = ERASED;
  #stored; // What this tab last read from storage or wrote to it.
  #earlier = null;
  #waiting = null;
  #events;

  /** The events are `onGranted()`, `onTaken()` and `onKept(isKept)`. */
  constructor(events) {
    this.#events = events;
    addEventListener("storage", () => {
      if (this.#stored !== undefined && this.#isChangedElsewhere()) this.#lose();
    });
  }

  /** Ask for this tab's turn. It comes at once, or when the other tab closes, or by force. */
  async claim(byForce = false) {
    this.#waiting?.abort();
    const waiting = (this.#waiting = new AbortController());
    const overdue = setTimeout(this.#events.onTaken, RELOAD_MS);
    let isGranted = false;
    const hold = () => {
      clearTimeout(overdue);
      isGranted = true;
      this.#open();
      return new Promise(() => {});
    };
    try {
      await navigator.locks.request(LOCK, byForce ? { steal: true } : { signal: waiting.signal }, hold);
    } catch {
      if (waiting.signal.aborted) return;
      if (isGranted) {
        this.#lose();
        this.claim();
      } else {
        hold(); // Plain http and blocked storage have no locks. `store` guards the saves there.
      }
    }
  }

  /** False if another tab has written since. Blocked storage leaves the saves in memory. */
  store(save) {
    if (this.#isChangedElsewhere()) {
      setTimeout(() => this.#lose());
      return false;
    }
    this.content = save;
    const isKept = remember("save", save);
    if (isKept) this.#stored = save;
    this.#events.onKept(isKept);
    return true;
  }

  /** The saves that the last `replace` set aside, or null. */
  get earlier() {
    return this.#earlier ?? recall("earlier") ?? null;
  }

  replace(save) {
    if (this.content !== ERASED && this.content !== save) {
      this.#earlier = remember("earlier", this.content) ? null : this.content;
    }
    this.store(save);
  }

  #isChangedElsewhere() {
    const now = recall("save");
    return Boolean(now) && now !== this.#stored; // If it was cleared, ours is the only copy.
  }

  #open() {
    this.#stored = recall("save");
    const isHex = /^[0-9a-f]*$/.test(this.#stored) && this.#stored.length % 2 === 0;
    // Zeros are nobody's save, so the firmware asks before it writes over them.
    if (this.#stored) this.content = isHex ? this.#stored : "00".repeat(BLANK_BYTES);
    this.#events.onKept(remember("probe", "1"));
    this.#events.onGranted();
  }

  #lose() {
    this.#stored = undefined;
    this.#events.onTaken();
  }
}
