// Collects in the middle of a Python call, as a board does, and gauges heap and stack.
//
// The build puts every collection off until Python returns to JavaScript, because it cannot see
// what C functions hold. So this collects only where they hold nothing that Python's frames lack.
// An object that is being returned from inside a `with` block is missed, so return after the block.

import { callers } from "./layout.mjs";

const BLOCK_WORDS = 4;
const PAINT = 0xa5a5a5a5;
const STACK_SEEN_WORDS = 4096; // Ten times a board's stack.
const RETRY_CALLS = 20;
const LEAST_BYTES = 1024; // Between collections.
const GAPS_BYTES = 4096; // Free, but in pieces too small to use.

export class Memory {
  constructor(interpreter, layout) {
    this.interpreter = interpreter;
    this.layout = layout;
    const { words } = interpreter;
    this.stack = words[layout.stack] / 4;
    [this.floor, this.ceiling] = [words[layout.heap] / 4, words[layout.heap + 1] / 4];
    this.beforeCollecting = this.afterCollecting = null;
  }

  // False, with nothing done, inside a built-in such as sorted().
  collect() {
    const { interpreter, layout } = this;
    const { words } = interpreter;
    const [depth, top] = [words[layout.nesting], words[layout.stack + 2]];
    if (depth && !callers().every((caller) => layout.safeCallers.has(caller))) return false;
    const { watch } = interpreter;
    interpreter.watch = null;
    this.beforeCollecting?.();
    const held = depth ? this.argumentArrays() : [];
    const covered = words.slice(top / 4, top / 4 + held.length + 64);
    words.set(held, top / 4);
    words[layout.stack + 2] = top + 8 * Math.ceil(held.length / 2);
    words[layout.nesting] = 0;
    interpreter.requestCollection();
    interpreter.enter();
    words[layout.nesting] = depth;
    words[layout.stack + 2] = top;
    words.set(covered, top / 4);
    this.afterCollecting?.();
    interpreter.watch = watch;
    return true;
  }

  // Calling a class or a closure copies the arguments to an array that only C holds. It starts
  // with a function or a cell, as next to nothing else does.
  argumentArrays() {
    const { words } = this.interpreter;
    const [low, high, found] = [4 * this.floor, 4 * this.ceiling, []];
    for (let at = this.floor; at < this.ceiling; at += BLOCK_WORDS) {
      const first = words[at];
      if (first >= low && first < high && !(first & 15)) {
        if (this.layout.callables.has(words[first / 4])) found.push(4 * at);
      }
    }
    return found;
  }

  // A board collects when its heap is full. From now on, collect before garbage can push the
  // peak up: at the first safe call after it has taken half of the room below the peak.
  keepTight() {
    const { interpreter, layout } = this;
    let [allowed, wait] = [0, 0];
    this.afterCollecting = () => {
      const room = this.heapBytes() - interpreter.used() - GAPS_BYTES;
      allowed = Math.max(LEAST_BYTES, room / 2) / 16;
    };
    interpreter.watch = (index) => {
      if (interpreter.words[layout.allocated] >= allowed && layout.callSites.has(index)) {
        if (wait-- <= 0) wait = this.collect() ? 0 : RETRY_CALLS;
      }
    };
  }

  // Mark the heap and the stack that are unused, to see later how far use has reached.
  paint() {
    const { words } = this.interpreter;
    words.fill(0, this.stack, this.stack + STACK_SEEN_WORDS);
    const written = words.subarray(this.floor, this.ceiling).findLastIndex((word) => word !== 0);
    this.reach = Math.min(this.ceiling, this.floor + written + 256); // An object may end in zeros.
    words.fill(PAINT, this.reach, this.ceiling);
  }

  // The allocator takes the first gap that fits, and clears it. So no smaller heap would have
  // done, and one of this size would have been used in just the same way.
  heapBytes() {
    const { words } = this.interpreter;
    while (this.reach < this.ceiling && words[this.reach] !== PAINT) this.reach++;
    return 4 * (this.reach - this.floor);
  }

  stackBytes() {
    const stack = this.interpreter.words.subarray(this.stack, this.stack + STACK_SEEN_WORDS);
    return 4 * (stack.findLastIndex((word) => word !== 0) + 1);
  }
}
