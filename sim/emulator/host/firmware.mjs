// Follows a program by its calls of CircuitPython: a poll of the keys, a rest, a collection.

import { Failure } from "./chip.mjs";

// Python's values, as py/obj.h packs them in its representation C.
const TRUE = 0x3e;
const fromInt = (number) => (number << 1) | 1;
const toNumber = (object) =>
  object & 1
    ? object >> 1
    : new Float32Array(Uint32Array.of((object - 0x8080_0000) & ~3).buffer)[0];
const BYTES_DATA = 12; // The offset in a bytes object of the pointer to its data.
const STACK_START = 8; // How far the stack's start lies before the pointer to its top.

const WRAP = 2 ** 29;
const FIRST_TICK = WRAP - 65536;
const STACK_SEARCH_NANOS = 20e6;
const LONGEST_THOUGHT_MS = 60_000; // Work that polls the keys as it goes.

export class Firmware {
  events = []; // Each is a kind, the time in milliseconds since power-on, and an amount.
  // Keys are paced by time at rest, as in the simulator, where work takes none.
  restedBefore = 0;
  restAsked = 0;
  dozed = 0; // Since the last call of time.sleep. A light sleep makes no such call.
  goal = 0;
  lastAtRest = 0;

  constructor(chip, symbols, hungSeconds) {
    this.chip = chip;
    this.symbols = symbols;
    this.hungNanos = hungSeconds * 1e9;
    chip.following(symbols.builtin("get_into", "overflowed"), (found) => {
      this.note(found === TRUE ? "key" : "poll");
      if (chip.ms < this.lastAtRest + LONGEST_THOUGHT_MS) this.hangCheck.schedule(this.hungNanos);
    });
    chip.before(symbols.builtin("sleep", "monotonic"), (seconds) => {
      this.restedBefore = this.rested;
      [this.restAsked, this.dozed] = [Math.round(1000 * toNumber(seconds)), 0];
      this.note("rest");
      chip.paused = this.rested >= this.goal;
    });
    this.hangCheck = chip.clock.createAlarm(() => {
      const seconds = Math.round((chip.ms - this.lastAtRest) / 1000);
      throw new Failure(`the firmware has hung: it worked for ${seconds} s without a rest`);
    });
  }

  get rested() {
    return this.restedBefore + Math.max(this.restAsked, Math.floor(this.dozed));
  }

  note(kind, amount = 0) {
    this.events.push([kind, this.chip.ms, amount]);
  }

  noteByte() {
    const last = this.events.at(-1);
    if (last?.[0] === "drawn") [last[1], last[2]] = [this.chip.ms, last[2] + 1];
    else this.note("drawn", 1);
  }

  restFor(ms) {
    this.goal = this.rested + ms;
    this.hangCheck.schedule(this.hungNanos);
    this.chip.run((nanos) => {
      const allowed = Math.min(nanos, 1e6 * Math.max(1, this.goal - this.rested));
      this.dozed += allowed / 1e6;
      this.lastAtRest = this.chip.ms;
      this.hangCheck.schedule(allowed + this.hungNanos);
      this.chip.paused ||= this.rested >= this.goal;
      return allowed;
    });
  }

  // The game's clock, the blink and a held key then agree with the simulator's.
  stopClockAtWork() {
    const ticks = this.symbols.builtin("ticks_ms", "reload");
    this.chip.instead(ticks, () => fromInt((FIRST_TICK + this.rested) % WRAP));
  }

  // os.urandom(4) gives these bytes.
  fixEntropy(bytes) {
    const { chip } = this;
    chip.following(this.symbols.builtin("urandom", "sync"), (result) => {
      const data = chip.readUint32(result + BYTES_DATA);
      const count = Math.min(bytes.length, chip.readUint32(result + BYTES_DATA - 4));
      for (let i = 0; i < count; i++) chip.writeUint8(data + i, bytes[i]);
    });
  }

  watchHeap() {
    const { chip, symbols } = this;
    const memFree = symbols.builtin("mem_free", "collect");
    chip.following(symbols.firstCallee(symbols.builtin("collect", "mem_free")), () => {
      this.note("collected", toNumber(chip.call(memFree)));
    });
  }

  watchStack() {
    const pointer = this.symbols.pythonStackPointer();
    if (pointer) this.chip.watched = pointer;
    else this.chip.after(STACK_SEARCH_NANOS, () => this.watchStack());
  }

  // The most Python stack in use since the last time of asking.
  takeStackBytes() {
    const { chip } = this;
    if (!chip.highest) return 0;
    const used = chip.highest - chip.readUint32(chip.watched - STACK_START);
    chip.highest = 0;
    return used;
  }
}
