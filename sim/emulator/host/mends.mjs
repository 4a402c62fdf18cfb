// What CircuitPython needs of a Pico that rp2040js 1.4.3 lacks. Names are the datasheet's.

const [XIP_CTRL, RESETS, WATCHDOG, ROSC, CHIP_RESET] = [
  0x14000, 0x4000c, 0x40058, 0x40060, 0x40064,
];
const GPIO_HI_IN = 0x08;
const [REASON, FORCED] = [0x08, 2];
const [RESET_I2C0, RESET_SPI0] = [1 << 3, 1 << 16];
const SSPCR1 = 0x04;
const [VBUS_SENSE_PIN, VSYS_CHANNEL] = [24, 3];

function readOnly(registers) {
  return { readUint32: (offset) => registers[offset]?.() ?? 0, writeUint32Atomic() {} };
}

function readAs(part, offset, value) {
  const read = part.readUint32.bind(part);
  part.readUint32 = (asked) => (asked === offset ? value : read(asked));
}

// `before` is the chip that was reset to make this one, if any.
export function mend(chip, before, onReset) {
  const { peripherals } = chip;
  // The ring oscillator is stable, and gives random bits.
  peripherals[ROSC] = readOnly({ 0x18: () => 0x8000_1000, 0x1c: () => +(Math.random() < 0.5) });
  // The regulator is ready, and the last reset was a power-on.
  peripherals[CHIP_RESET] = readOnly({ 0x00: () => 0x10b1, 0x08: () => 0x100 });
  // A reset by the watchdog leaves RAM and the scratch registers as they were.
  readAs(peripherals[WATCHDOG], REASON, before ? FORCED : 0);
  peripherals[WATCHDOG].onWatchdogTrigger = onReset;
  if (before) {
    chip.sram.set(before.sram);
    peripherals[WATCHDOG].scratchData.set(before.peripherals[WATCHDOG].scratchData);
  }
  // The flash cache is on, and has been flushed.
  peripherals[XIP_CTRL] = readOnly({ 0x00: () => 3, 0x08: () => 3 });
  // BOOTSEL is up. CircuitPython 10 would wait for ever.
  readAs(chip.sio, GPIO_HI_IN, 2);
  // USB supplies 5 V, of which the converter sees a third.
  chip.gpio[VBUS_SENSE_PIN].setInputValue(true);
  chip.adc.channelValues[VSYS_CHANNEL] = Math.round((4095 * 5) / 3 / 3.3);
  // A backlight's duty is read from the registers. Following its every edge would be slow.
  for (const channel of chip.pwm.channels) channel.updateEnable = () => {};

  // RESETS resets the buses. A reload would find them in use.
  const write = peripherals[RESETS].writeUint32.bind(peripherals[RESETS]);
  peripherals[RESETS].writeUint32 = (offset, value) => {
    for (const unit of offset === 0 ? [0, 1] : []) {
      if (value & (RESET_I2C0 << unit)) chip.i2c[unit].enable = 0;
      if (value & (RESET_SPI0 << unit)) chip.spi[unit].writeUint32(SSPCR1, 0);
    }
    write(offset, value);
  };
}
