// The Pico's flash chip, which rp2040js has only as memory that takes no time to read.

import { FLASH } from "./chip.mjs";

// A W25Q16JV's typical times.
const ERASE_NANOS_PER_BYTE = 45e6 / 4096;
const PROGRAM_NANOS_PER_BYTE = 0.4e6 / 256;
// CircuitPython's quad read of 8 bytes is 28 clocks of the flash, at a quarter of the processor's.
const MISS_CYCLES = 116;
const CACHE_SETS = 1024; // Of two 8-byte lines.
const ROM_FUNCTIONS = 0x14;

function romFunction(chip, code) {
  const wanted = Buffer.from(code).readUInt16LE();
  let entry = chip.readUint16(ROM_FUNCTIONS);
  while (chip.readUint16(entry) !== wanted) entry += 4;
  return chip.readUint16(entry + 2) & ~1;
}

// Stand in for the boot ROM's routines, which talk to the chip.
// `onWrite(start, count, byteAt)` comes before each erase or program, with what it will leave.
export function makeFlashWritable(chip, onWrite) {
  const replace = (code, substitute) => chip.instead(romFunction(chip, code), substitute);
  replace("RE", (start, count) => {
    onWrite(start, count, () => 0xff);
    chip.flash.fill(0xff, start, start + count);
    chip.clock.tick(count * ERASE_NANOS_PER_BYTE);
  });
  replace("RP", (start, source, count) => {
    onWrite(start, count, (i) => chip.flash[start + i] & chip.readUint8(source + i));
    for (let i = 0; i < count; i++) chip.flash[start + i] &= chip.readUint8(source + i);
    chip.clock.tick(count * PROGRAM_NANOS_PER_BYTE);
  });
  replace("FC", () => void chip.cachedLines?.fill(-1));
  for (const changeOfMode of ["IF", "EX", "CX"]) replace(changeOfMode, () => {});
}

// Code runs from flash through a 16 KB cache, and waits at each miss.
export function addFlashCache(chip) {
  const lines = (chip.cachedLines = new Int32Array(2 * CACHE_SETS).fill(-1));
  const touch = (address) => {
    const line = address >>> 3;
    const recent = (line & (CACHE_SETS - 1)) << 1;
    if (lines[recent] === line) return;
    if (lines[recent + 1] !== line) chip.stalled += MISS_CYCLES;
    lines[recent + 1] = lines[recent];
    lines[recent] = line;
  };
  const inFlash = (address) => address >>> 24 === FLASH >>> 24;
  const { core } = chip;
  core.readUint8 = (address) => (inFlash(address) && touch(address), chip.readUint8(address));
  core.readUint16 = (address) => (inFlash(address) && touch(address), chip.readUint16(address));
  core.readUint32 = (address) => (inFlash(address) && touch(address), chip.readUint32(address));
}
