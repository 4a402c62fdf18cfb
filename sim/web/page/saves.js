// The save file, as hex in the browser's storage. One tab at a time may write it.
import { discard, shelve, shelved } from "./shelf.js";
import { forget, recall, remember } from "./storage.js";

const BLANK_BYTES = 4096;
const ERASED = "ff".repeat(BLANK_BYTES);
const LOCK = "pocket-patience/tab";
const UNPLAYED = "unplayed"; // Set while the save is as it was loaded, so the visitor has its file.
const RELOAD_MS = 500; // The page that a reload replaces may hold the lock this long.

export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const toBytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

export class Saves {
  content = ERASED;
  #stored; // What this tab last read from storage or wrote to it.
  #hasAskedToPersist = false;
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

  /** The visitor has pressed something. Only now is there a reason to give for asking. */
  notePlay() {
    forget(UNPLAYED);
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** Take a file's save in place of this one. False, with nothing changed, if both do not fit. */
  load(save) {
    if (!this.#replace(save)) return false;
    remember(UNPLAYED, "1");
    return true;
  }

  /** The same, for an entry of the shelf. */
  putBack({ name, save }) {
    if (!this.#replace(save)) return false;
    discard(name);
    return true;
  }

  #replace(save) {
    const copies = [ERASED, save, ...shelved().map((entry) => entry.save)];
    const isOnlyCopy = !recall(UNPLAYED) && !copies.includes(this.content);
    const mustLast = Boolean(this.#stored); // Else this browser keeps nothing anyway.
    const name = isOnlyCopy && shelve(this.content, mustLast);
    if (isOnlyCopy && !name) return false;
    if (mustLast && !remember("save", save)) {
      if (name) discard(name);
      return false;
    }
    if (mustLast) this.#stored = save;
    forget(UNPLAYED);
    return this.store(save);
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
