// The firmware's own files on MicroPython, run a step at a time. The other side is board.py.
import { loadMicroPython } from "./micropython.js";

const PICTURE_FILE = "/picture";
const REST_MS = 12;
const SLICE_MS = 12; // Of work, before the browser gets a turn.
const LONGEST_STEP_MS = 500; // Longer means that the page was not running.
const WRAP = 2 ** 29;

const numbers = (text) => text.split(" ").map(Number);

/** Time that passes only while the firmware runs. */
class Clock {
  #elapsed = 0;
  #last = performance.now();

  ticks() {
    const step = performance.now() - this.#last;
    this.#last += step;
    if (step <= LONGEST_STEP_MS) this.#elapsed += step;
    return Math.floor(this.#elapsed) % WRAP;
  }

  skip() {
    this.#last = performance.now();
  }
}

/** The file is one line of JSON, which gives each path and size, and then their bytes. */
function unpack(bundle, files) {
  let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  for (const [path, size] of Object.entries(sizes)) {
    files.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    files.writeFile(`/${path}`, bundle.subarray(at, (at += size)));
  }
}

async function fetchBytes(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export class Firmware {
  #python;
  #board;
  #host;
  #events;
  #status = "";
  #clock = new Clock();
  #handheld = null;
  #isRunning = false;
  #timer = 0;

  /**
   * `store(hex)` keeps the save. The events are `onInput()`, `onPicture(inks, palette)`,
   * `onStatus({isAsleep, isAtTable, isHolding, isSaving, slot, number, moves})` and
   * `onCrash(error)`.
   */
  static async load({ version, store, ...events }) {
    const [python, bundle] = await Promise.all([
      loadMicroPython({ url: "./micropython.wasm", stdout: console.error }),
      fetchBytes("./firmware.bin"),
    ]);
    unpack(bundle, python.FS);
    const firmware = new Firmware();
    firmware.#python = python;
    firmware.#board = python.pyimport("sim.web.board");
    firmware.#events = events;
    firmware.#host = {
      version,
      store,
      ticks: () => firmware.#clock.ticks(),
      entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
    };
    return firmware;
  }

  objection(save) {
    return this.#board.objection(save);
  }

  /** Switch on, as a board does. It stays paused. */
  boot(screen, save, { slot, number } = { slot: -1, number: 0 }) {
    const { width, height, colours, animates, finger, byPointer } = screen;
    const looks = [width, height, colours, animates, finger];
    const handheld = this.#board.Handheld(this.#host, ...looks, save);
    // Each look-up of a method would make another proxy.
    const { step, set_button, point, suspend, export_picture, status } = handheld;
    this.#handheld = { step, set_button, point, suspend, export_picture, status };
    this.#status = "";
    handheld.start(slot, number, byPointer);
    this.#show();
  }

  resume() {
    if (this.#isRunning || !this.#handheld) return;
    this.#isRunning = true;
    this.#clock.skip();
    this.#run();
  }

  /** Act on the keys so far, store the game with its clock, and use no more time. */
  pause() {
    if (!this.#isRunning) return;
    this.#run();
    this.#halt();
    this.#handheld?.suspend();
  }

  /** Cut the power, storing nothing. */
  switchOff() {
    this.#halt();
    this.#handheld = null;
  }

  setButton(button, pressed) {
    this.#input(() => this.#handheld.set_button(button, pressed));
  }

  point(kind, x, y) {
    this.#input(() => this.#handheld.point(kind, x, y));
  }

  #input(give) {
    if (!this.#isRunning) return;
    this.#events.onInput();
    give();
    this.#run();
  }

  #halt() {
    this.#isRunning = false;
    clearTimeout(this.#timer);
  }

  #run() {
    clearTimeout(this.#timer);
    const until = performance.now() + SLICE_MS;
    let state;
    try {
      do state = this.#handheld.step();
      while (state === "busy" && this.#isRunning && performance.now() < until);
    } catch (error) {
      this.switchOff();
      this.#events.onCrash(error);
    }
    if (!this.#isRunning) return;
    this.#show();
    if (state !== "asleep") {
      this.#timer = setTimeout(() => this.#run(), state === "busy" ? 0 : REST_MS);
    }
  }

  #show() {
    const palette = this.#handheld.export_picture(PICTURE_FILE);
    if (palette) this.#events.onPicture(this.#python.FS.readFile(PICTURE_FILE), numbers(palette));
    const status = this.#handheld.status();
    if (status === this.#status) return;
    this.#status = status;
    const [isAsleep, isAtTable, isHolding, isSaving, slot, number, moves] = numbers(status);
    this.#events.onStatus({ isAsleep, isAtTable, isHolding, isSaving, slot, number, moves });
  }
}
