// Joins the page's parts. site.js is written by `patience web`, from the firmware's own tables.
import { Controls } from "./controls.js";
import { paint, resize } from "./display.js";
import { Firmware } from "./firmware.js";
import { readLink } from "./link.js";
import { cover, say, showLegend } from "./notices.js";
import { LARGEST_SAVE, recall, remember, Saves, toBytes, toHex } from "./saves.js";
import site from "./site.js";

const UNKEPT =
  "This browser's storage is blocked or full, so the game lasts only while this page is open. " +
  "Download the save to keep it.";

const byId = (id) => document.getElementById(id);
const saves = new Saves({ onGranted: switchOn, onTaken: giveWay, onKept: noteKept });
let firmware;
let controls;
let link;
let isKept = true;

function switchOn() {
  const screen = site.screens[byId("screens").selectedIndex];
  firmware.switchOff();
  resize(screen);
  try {
    firmware.boot(screen, saves.content, link);
  } catch (error) {
    showCrash(error);
    return;
  }
  // Or a reload would go back to the link's deal, long after it was won.
  if (link && isKept) history.replaceState(null, "", location.pathname);
  link = undefined;
  byId("tools").disabled = false;
  byId("put-back").hidden = !saves.earlier;
  followVisibility();
}

function giveWay() {
  firmware.switchOff();
  byId("tools").disabled = byId("put-back").hidden = true;
  cover("The game is open in another tab. Close that one, or:", true);
}

function noteKept(isKeptNow) {
  if (isKeptNow !== isKept) say("storage", isKeptNow ? "" : UNKEPT);
  isKept = isKeptNow;
}

function showPicture(inks, palette, level) {
  paint(inks, palette, level);
  cover(level ? "" : "Asleep. Any button wakes it.");
}

function showCrash(error) {
  console.error(error);
  byId("tools").disabled = false; // The save can still be downloaded, or replaced.
  cover("The firmware has stopped. Reload to go on from the last move.");
}

function pause() {
  controls.releaseAll();
  firmware.pause();
}

function followVisibility() {
  if (document.hidden) pause();
  else firmware.resume();
}

function changeScreen() {
  pause();
  remember("screen", byId("screens").value);
  switchOn();
}

function download() {
  pause();
  const href = URL.createObjectURL(new Blob([toBytes(saves.content)]));
  Object.assign(document.createElement("a"), { href, download: "save.bin" }).click();
  followVisibility();
}

function replaceSaves(save, news) {
  pause();
  saves.replace(save);
  switchOn();
  const undo = saves.earlier ? " The save before it can be put back, at the foot of the page." : "";
  say("file", news + undo);
}

async function load(file) {
  let save;
  let objection = "is not a Pocket Patience save";
  if (file.size > 0 && file.size <= LARGEST_SAVE) {
    save = await file.arrayBuffer().then((bytes) => toHex(new Uint8Array(bytes)), () => "");
    objection = save ? firmware.objection(save) : "cannot be read";
  }
  if (byId("tools").disabled) objection = "cannot be loaded while another tab has the game";
  if (objection) say("file", `${file.name.slice(0, 60)} ${objection}. Nothing was changed.`);
  else replaceSaves(save, `Loaded ${file.name.slice(0, 60)}.`);
}

function offerScreens() {
  const names = site.screens.map((screen) => screen.name);
  byId("screens").append(...names.map((name) => new Option(name)));
  byId("screens").value = names.includes(recall("screen")) ? recall("screen") : site.firstScreen;
  resize(site.screens[byId("screens").selectedIndex]);
}

/** Afterwards the keys go to the game again, and not to the tool. */
function onUse(id, type, action) {
  byId(id).addEventListener(type, () => {
    byId(id).blur();
    action();
  });
}

export async function start() {
  showLegend(site.legend);
  offerScreens();
  try {
    link = readLink(location.search, site.games);
  } catch (error) {
    say("link", error.message);
  }
  firmware = await Firmware.load({
    version: site.version,
    store: (save) => saves.store(save),
    onPicture: showPicture,
    onCrash: showCrash,
  });
  controls = new Controls(site, (button, pressed) => firmware.setButton(button, pressed));
  onUse("screens", "change", changeScreen);
  onUse("download", "click", download);
  onUse("load", "click", () => byId("file").click());
  onUse("put-back", "click", () => replaceSaves(saves.earlier, "The earlier save is back."));
  onUse("take-over", "click", () => saves.claim(true));
  onUse("file", "change", () => {
    const [file] = byId("file").files;
    if (file) load(file).finally(() => (byId("file").value = ""));
  });
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", pause);
  addEventListener("pageshow", followVisibility);
  saves.claim();
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain http and blocked storage have none. The page still plays until it is closed.
  }
}
