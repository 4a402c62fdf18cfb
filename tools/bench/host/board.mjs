// The world outside the interpreter: a clock, flash, and a thumb that follows a tape.
// Time passes only at rest, as in the simulator that recorded the tape.

import { posix } from "node:path";

const SAVES = "/pocket-patience/saves.dat";
const WRAP = 2 ** 29;
const POWER_ON = WRAP - 65536;
const REST_MS = 10;
const RELEASE = 16;

export class Board {
  now = 0;
  until = 0; // When the next step is due.
  events = []; // Each with the time at which it is due.
  results = []; // One for each step of the tape.
  peaks = [];
  imported = [];
  fault = false;
  counted = null; // The result of a cursor press, from its event to the next poll.

  constructor(job, interpreter, memory) {
    Object.assign(this, { job, interpreter, memory });
    this.flash = Buffer.from(job.flash, "base64");
    interpreter.mp.FS.mkdirTree(posix.dirname(SAVES));
    interpreter.mp.FS.writeFile(SAVES, Buffer.from(job.file, "base64"));
  }

  powerOn() {
    const { job, interpreter, memory } = this;
    memory.collect();
    memory.paint();
    this.baseline = interpreter.used();
    interpreter.onImport((path) => {
      // A board would collect as soon as the compiler ran out of room.
      if (job.tight) memory.collect();
      this.imported.push(path);
    });
    if (job.tight) {
      memory.beforeCollecting = () => this.notePeak();
      memory.keepTight();
    }
  }

  powerOff() {
    if (this.job.tight) this.notePeak();
    const { results, baseline, peaks, imported } = this;
    const [flash, stack_bytes] = [this.flash.toString("base64"), this.memory.stackBytes()];
    const file = Buffer.from(this.interpreter.mp.FS.readFile(SAVES)).toString("base64");
    return { results, baseline, peaks, imported, flash, file, stack_bytes };
  }

  // What natives.py calls.
  functions() {
    return {
      ticks: () => (POWER_ON + this.now) % WRAP,
      stamp: () => (POWER_ON + this.stamp) % WRAP,
      entropy: () => this.job.entropy,
      kept: () => this.kept(),
      free: () => this.job.capacity - this.kept(), // A board collects after each import.
      fault: () => void (this.fault = true),
      collect: this.collect.bind(this),
      poll: this.poll.bind(this),
      rest: this.rest.bind(this),
      read: this.read.bind(this),
      write: this.write.bind(this),
    };
  }

  // Heap. Asking how much is used walks the whole heap, so it is done only where needed.

  notePeak() {
    const bytes = this.memory.heapBytes() - this.baseline;
    if (bytes > (this.peaks.at(-1)?.bytes ?? 0)) {
      this.peaks.push({ bytes, step: this.results.length - 1, file: this.imported.at(-1) });
    }
  }

  collect() {
    const { interpreter, counted } = this;
    if (counted) counted.allocated += interpreter.used();
    this.memory.collect();
    if (counted) counted.allocated -= interpreter.used();
  }

  kept() {
    if (!this.memory.collect()) throw new Error("cannot weigh the heap inside a built-in");
    return this.interpreter.used() - this.baseline;
  }

  // Buttons

  poll() {
    const result = this.results.at(-1);
    if (this.counted) result.allocated += this.interpreter.used();
    this.counted = null;
    if (!(this.events[0]?.due <= this.now)) return -1;
    const { event, due } = this.events.shift();
    this.stamp = due;
    if (this.job.counting && result.kind === "cursor") {
      this.counted = result;
      result.allocated -= this.interpreter.used();
    }
    return event;
  }

  // The firmware has nothing left to do. False ends the run.
  rest() {
    this.now += REST_MS;
    if (this.fault) return false;
    if (this.now >= this.until) {
      const step = this.job.tape[this.results.length];
      if (!step) return false;
      this.begin(step);
    }
    return true;
  }

  begin({ kind, button, held, ms }) {
    const kept = kind === "weigh" ? this.kept() : 0;
    this.results.push({ kind, kept, allocated: 0 });
    this.until = this.now + ms;
    if (button === undefined) return;
    this.events.push({ event: button, due: this.now });
    this.events.push({ event: button + RELEASE, due: this.now + held });
  }

  // Flash

  read(address, start, length) {
    this.interpreter.bytes.set(this.flash.subarray(start, start + length), address);
  }

  write(address, start, length) {
    this.flash.set(this.interpreter.bytes.subarray(address, address + length), start);
  }
}
