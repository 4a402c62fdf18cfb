// What the visitor plays on: the card table, or the handheld with one board's screen.
import site from "./site.js";
import { recall, remember } from "./storage.js";

export const VIEWS = [site.table.name, ...site.screens.map((screen) => screen.name)];

const upright = matchMedia("(orientation: portrait)");
const low = matchMedia("(max-height: 299px)");
// Here the usual rows of a menu would be under 44 px high.
const small = matchMedia(
  "(max-width: 364px), (max-height: 364px), (orientation: landscape) and (max-width: 567px)",
);
const still = matchMedia("(prefers-reduced-motion: reduce)");

let chosen = VIEWS.includes(recall("screen")) ? recall("screen") : site.firstView;

/** The view's `name`, whether it `isHandheld`, and the `screen` that the firmware is to have. */
export function view() {
  const handheld = site.screens.find((screen) => screen.name === chosen);
  const table = site.table[upright.matches ? "upright" : low.matches ? "low" : "sideways"];
  const finger = small.matches && !handheld ? table.finger : 0;
  const screen = { ...(handheld ?? table), animates: !still.matches, finger, byPointer: !handheld };
  return { name: chosen, isHandheld: Boolean(handheld), screen };
}

export function choose(name) {
  chosen = name;
  remember("screen", name);
}

/** Calls `action` when the browser's shape or settings call for another screen. */
export function onScreenChange(action) {
  for (const query of [upright, low, small, still]) query.addEventListener("change", action);
}
