// Joins the page's parts. site.js is written by `patience web`, from the firmware's own tables.
import { Controls } from "./controls.js";
import { paint, resize } from "./display.js";
import { keepCopy } from "./editions.js";
import { Firmware } from "./firmware.js";
import { readLink } from "./link.js";
import * as more from "./more.js";
import { cover, say, showGame } from "./notices.js";
import { Pointer } from "./pointer.js";
import { Saves, toBytes, toHex } from "./saves.js";
import { discard, shelved } from "./shelf.js";
import site from "./site.js";
import { choose, onScreenChange, view, VIEWS } from "./views.js";

const UNKEPT =
  "This browser's storage is blocked or full, so the game lasts only while this page is open. " +
  "To keep it, download the save under More.";
const NO_ROOM = "This browser's storage has no room to keep both saves. Nothing was changed.";

const byId = (id) => document.getElementById(id);
const saves = new Saves({ onGranted: switchOn, onTaken: giveWay, onKept: noteKept });
let firmware;
let controls;
let pointer;
let link; // Until the visitor has answered any question about it.
let screen;
let hasTurn = false;
let isKept = true;
let isSaving = true; // The firmware leaves a damaged save alone, if the visitor says so.

function showView() {
  const shown = view();
  document.querySelector("main").classList.toggle("handheld", shown.isHandheld);
  resize((screen = shown.screen));
}

function switchOn() {
  hasTurn = true;
  byId("open-more").disabled = false; // Even after a crash, the save can be taken or replaced.
  firmware.switchOff();
  showView();
  try {
    firmware.boot(screen, saves.content, link);
  } catch (error) {
    showCrash(error);
    return;
  }
  followAttention();
}

function giveWay() {
  hasTurn = false;
  firmware.switchOff();
  more.close();
  byId("open-more").disabled = true;
  cover("The game is open in another tab. Close that one, or:", true);
}

function noteKept(isKeptNow) {
  if (isKeptNow !== isKept) say("storage", isKeptNow ? "" : UNKEPT);
  isKept = isKeptNow;
}

function showStatus(status) {
  isSaving = status.isSaving;
  cover(status.isAsleep ? "Asleep. Tap, or press a key." : "");
  showGame({ ...status, name: site.games.names[status.slot] });
  if (link && status.isAtTable) {
    link = undefined;
    // Or a reload would go back to the link's deal, long after it was won.
    if (isKept) history.replaceState(null, "", location.pathname);
  }
}

function showCrash(error) {
  console.error(error);
  cover("The firmware has stopped. Reload to go on from the last move.");
}

function pause() {
  controls.releaseAll();
  pointer.cancel();
  firmware.pause();
}

function followAttention() {
  if (document.hidden || more.isOpen()) pause();
  else firmware.resume();
}

function followView() {
  if (!hasTurn || JSON.stringify(view().screen) === JSON.stringify(screen)) return;
  pause();
  switchOn();
}

function download(save) {
  const href = URL.createObjectURL(new Blob([toBytes(save)]));
  Object.assign(document.createElement("a"), { href, download: "save.bin" }).click();
}

/** `replace` is false if it has changed nothing. */
function changeSaves(replace, news) {
  pause();
  if (!replace()) {
    say("file", NO_ROOM);
    followAttention();
    return;
  }
  switchOn();
  say("file", news + (shelved().length ? " Earlier saves can be put back under More." : ""));
}

async function load(file) {
  const name = file.name.slice(0, 60);
  let save;
  let objection = "is not a Pocket Patience save";
  if (file.size > 0 && file.size <= site.largestSave) {
    save = await file.arrayBuffer().then((bytes) => toHex(new Uint8Array(bytes)), () => "");
    objection = save ? firmware.objection(save) : "cannot be read";
  }
  if (!hasTurn) objection = "cannot be loaded while another tab has the game";
  if (objection) say("file", `${name} ${objection}. Nothing was changed.`);
  else changeSaves(() => saves.load(save), `Loaded ${name}.`);
}

function fillMore() {
  pause();
  more.offerViews(VIEWS, view().name, (name) => {
    choose(name);
    followView();
  });
  more.offerShelf(shelved(), {
    "Put back": (entry) => changeSaves(() => saves.putBack(entry), "That save is back."),
    Download: (entry) => download(entry.save),
    Discard: (entry) => confirm("Discard this earlier save for good?") && discard(entry.name),
  });
}

export async function start() {
  more.showLegend(site.legend);
  showView();
  try {
    link = readLink(location.search, site.games);
  } catch (error) {
    say("link", error.message);
  }
  try {
    firmware = await Firmware.load({
      version: site.version,
      store: (save) => saves.store(save),
      onInput: () => saves.notePlay(),
      onPicture: paint,
      onStatus: showStatus,
      onCrash: showCrash,
    });
  } finally {
    keepCopy(); // After the downloads, which it repeats. A newer edition may mend a failed one.
  }
  controls = new Controls(site, (button, pressed) => {
    if (pressed) followAttention(); // A key can come before the dialog has told of its closing.
    firmware.setButton(button, pressed);
  });
  pointer = new Pointer(site.pointer, (kind, x, y) => firmware.point(kind, x, y));
  more.watch({
    onOpen: fillMore,
    onClose: followAttention,
    onDownload: () => download(saves.content),
    onFile: load,
  });
  byId("take-over").addEventListener("click", () => saves.claim(true));
  onScreenChange(() => isSaving && followView()); // A restart would lose an unsaved game.
  document.addEventListener("visibilitychange", followAttention);
  addEventListener("pagehide", pause);
  addEventListener("pageshow", followAttention);
  saves.claim();
}
