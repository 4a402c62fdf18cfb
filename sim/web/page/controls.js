// Fingers, the mouse and the keyboard, as presses and releases of the handheld's buttons.
const KEY_NAMES = { " ": "space", enter: "return" };
const ACTIVATING = ["space", "return"];

/** As sim/keys.py names it. A letter of another script is taken by its place on the keyboard. */
function nameOf(event) {
  const typed = event.key.toLowerCase();
  const isForeign = /[^ -~]/.test(typed) || ["dead", "process", "unidentified"].includes(typed);
  const name = isForeign ? event.code.toLowerCase().replace(/^key/, "") : typed;
  return KEY_NAMES[name] ?? name.replace(/^arrow/, "");
}

export class Controls {
  #buttons = new Map(); // Each element's number.
  #holders = new Map(); // The button that each key or finger holds down.
  #keys;
  #onChange;

  /** `buttons` and `keys` give the button's number for each name. */
  constructor({ buttons, keys }, onChange) {
    this.#keys = new Map(Object.entries(keys));
    this.#onChange = onChange;
    for (const element of document.querySelectorAll("[data-button]")) {
      this.#watch(element, buttons[element.dataset.button]);
    }
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      if (event.key === "Meta") this.releaseAll();
      else this.#release(event.code || event.key);
    });
    addEventListener("blur", () => this.releaseAll()); // Their releases will go elsewhere.
  }

  releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.#release(holder);
  }

  #watch(element, button) {
    this.#buttons.set(element, button);
    element.addEventListener("pointerdown", (event) => {
      document.activeElement?.blur(); // The keys are the game's again.
      if (event.button === 0) this.#press(event.pointerId, button);
    });
    for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
      element.addEventListener(ending, (event) => this.#release(event.pointerId));
    }
    // With the focus on it, Enter would press this button and not A.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      if (event.detail > 0 || event.pointerType) return; // Else it is a screen reader's.
      this.#press(element, button);
      this.#release(element);
    });
  }

  #keyDown(event) {
    if (event.metaKey) this.releaseAll(); // macOS tells of no release while Command is down.
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    const name = nameOf(event);
    const focus = event.target.closest?.("main button");
    const isForFocus = focus && ACTIVATING.includes(name);
    const button = isForFocus ? this.#buttons.get(focus) : this.#keys.get(name);
    if (button === undefined || event.target.matches?.("#messages p")) return; // That scrolls.
    event.preventDefault();
    if (!event.repeat) this.#press(event.code || event.key, button);
  }

  #isHeld(button) {
    return [...this.#holders.values()].includes(button);
  }

  #press(holder, button) {
    if (this.#holders.has(holder)) return;
    const wasHeld = this.#isHeld(button);
    this.#holders.set(holder, button);
    if (!wasHeld) this.#set(button, true);
  }

  #release(holder) {
    const button = this.#holders.get(holder);
    if (this.#holders.delete(holder) && !this.#isHeld(button)) this.#set(button, false);
  }

  #set(button, pressed) {
    for (const [element, its] of this.#buttons) {
      if (its === button) element.classList.toggle("held", pressed);
    }
    this.#onChange(button, pressed);
  }
}
