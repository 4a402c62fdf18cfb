// One finger, or the mouse and its wheel, on the picture, as events of the firmware's pointer.
import { pixelAt } from "./display.js";

const NOTCH = 50; // CSS pixels of a touchpad's scrolling.

export class Pointer {
  #kinds;
  #onEvent;
  #finger = null;
  #scrolled = 0;

  /** `kinds` numbers the events as sim/pointer.py does, for `onEvent(kind, x, y)`. */
  constructor(kinds, onEvent) {
    this.#kinds = kinds;
    this.#onEvent = onEvent;
    const canvas = document.getElementById("screen");
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    addEventListener("pointermove", (event) => {
      if (event.pointerId === this.#finger) onEvent(kinds.moved, ...pixelAt(event));
    });
    addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.#finger) return;
      this.#finger = null;
      onEvent(kinds.released, ...pixelAt(event));
    });
    addEventListener("pointercancel", (event) => {
      if (event.pointerId === this.#finger) this.cancel();
    });
    addEventListener("blur", () => this.cancel());
    document.getElementById("cover").addEventListener("click", () => this.#wake());
  }

  cancel() {
    if (this.#finger === null) return;
    this.#finger = null;
    this.#onEvent(this.#kinds.cancelled, 0, 0);
  }

  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel(); // Its release was never told.
    document.activeElement?.blur(); // The keys are the game's again.
    this.#finger = event.pointerId;
    this.#onEvent(this.#kinds.pressed, ...pixelAt(event));
  }

  #wake() {
    this.#onEvent(this.#kinds.pressed, 0, 0);
    this.#onEvent(this.#kinds.cancelled, 0, 0);
  }

  #scroll(event) {
    if (event.ctrlKey) return; // That is a zoom.
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#scrolled += event.deltaY * (isInPixels ? 1 : NOTCH);
    if (Math.abs(this.#scrolled) < NOTCH) return;
    this.#onEvent(this.#kinds.scrolled, 0, Math.sign(this.#scrolled));
    this.#scrolled = 0;
  }
}
