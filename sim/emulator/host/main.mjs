// One power-on of a Pico. Each line of input is JSON. The first describes the board. Each of the
// rest sets the buttons and lets time pass, and gets a line in reply.

import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Bus } from "./bus.mjs";
import { Chip, Failure } from "./chip.mjs";
import { Firmware } from "./firmware.mjs";
import { addFlashCache, makeFlashWritable } from "./flash.mjs";
import { mend } from "./mends.mjs";
import { USBCDC } from "./rp2040js.mjs";
import { Symbols } from "./symbols.mjs";

class Pico {
  console = "";
  writes = []; // Since the last reply: where each erase or program began, and what it left.

  constructor(description) {
    this.description = description;
    const flash = readFileSync(description.flashFile);
    this.keepFlash = () =>
      writeFileSync(description.flashFile, this.chip.flash.subarray(0, flash.length));
    this.start(flash);
  }

  start(flash, before) {
    const { bootRom, firmwareBytes, wiring, buttons, hungSeconds, timed, entropy } =
      this.description;
    const chip = new Chip(Uint32Array.from(bootRom), flash);
    mend(chip, before, () => (this.isReset = chip.paused = true));
    makeFlashWritable(chip, (start, count, byteAt) => {
      const bytes = Uint8Array.from({ length: count }, (_, i) => byteAt(i));
      this.writes.push([start, Buffer.from(bytes).toString("hex")]);
    });
    const firmware = new Firmware(chip, new Symbols(chip, firmwareBytes), hungSeconds);
    if (timed) {
      addFlashCache(chip);
      firmware.watchHeap();
      firmware.watchStack();
    } else {
      firmware.stopClockAtWork();
    }
    if (entropy) firmware.fixEntropy(entropy);
    this.serial = new USBCDC(chip.usbCtrl);
    this.serial.onSerialData = (bytes) => {
      this.console += Buffer.from(bytes).toString("latin1");
    };
    this.bus = new Bus(chip, wiring, () => firmware.noteByte());
    Object.assign(this, { chip, firmware, buttons, timed, isReset: false });
  }

  press(down) {
    for (const pin of this.buttons) this.chip.gpio[pin].setInputValue(!down.includes(pin));
  }

  serve({ down, ms, typed }) {
    if (this.isReset) this.start(this.chip.flash, this.chip);
    const { chip, firmware } = this;
    if (typed !== null) {
      for (const byte of Buffer.from(typed, "hex")) this.serial.sendSerialByte(byte);
      chip.after(ms * 1e6, () => (chip.paused = true)); // Python's prompt never rests.
    }
    this.press(down);
    // By a true clock, a tap that lasted through long work would become a hold.
    if (this.timed && down.length) chip.after(ms * 1e6, () => this.press([]));
    firmware.restFor(ms);
    const reply = {
      transfers: this.bus.take(),
      backlight: this.bus.backlight,
      console: this.console,
      writes: this.writes.splice(0),
      reset: this.isReset,
      events: firmware.events.splice(0),
      stack: firmware.takeStackBytes(),
    };
    this.console = "";
    return reply;
  }
}

let pico;
try {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    if (pico) console.log(JSON.stringify(pico.serve(request)));
    else pico = new Pico(request);
  }
  pico?.keepFlash();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.log(JSON.stringify({ failure: error.message }));
  process.exit(1);
}
