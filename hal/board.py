"""The contract's Board on CircuitPython."""

from __future__ import annotations

import gc
import os
import sys
import time
import traceback

import microcontroller
import storage
import supervisor

import hal
from hal.storage import BANKS_END, PATH, RING_SLOTS, SECTOR, Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from hal import contract
    from hal.buttons import Buttons
    from hal.profile import Profile


class Board:
    pointer = None

    def __init__(
        self, profile: Profile, screen: contract.Screen, buttons: Buttons, version: str
    ) -> None:
        """It keeps none of the profile's objects, whose classes are set-up code."""
        self.hibernates = profile.hibernates
        supply = profile.supply
        self.supply = supply and (supply.pin, supply.divider, supply.usb_pin, supply.drop)
        self.cells = profile.cells
        self.screen = screen
        self.buttons = buttons
        self.version = version
        nvm = microcontroller.nvm
        self.storage = None
        if nvm is not None:
            self.storage = Storage(nvm, profile.always_erases, self._open_saves, os.sync)
        self.ticks = supervisor.ticks_ms
        self.cold_start = supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        try:
            import alarm
        except ImportError:  # An RP2350 has none.
            self.wakes_on_pins = False
        else:
            self.wakes_on_pins = bool(buttons.pins)
            self.cold_start = self.cold_start and alarm.wake_alarm is None
            if self.wakes_on_pins and alarm.sleep_memory[0]:  # `hibernate` has reset the board.
                screen.light(0)
                screen.show()
                alarm.sleep_memory[0] = 0
                self.hibernate()
                screen.light(2)

    def _open_saves(self, writing: bool) -> BinaryIO:
        if not writing:
            return open(PATH, "rb")
        from hal.drive import open_for_writing

        del sys.modules["hal.drive"], hal.drive  # It is wanted once.
        assert self.storage
        return open_for_writing(BANKS_END + RING_SLOTS * SECTOR * bool(self.storage.ring))

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(4), "big") >> 2

    def rest(self) -> None:
        time.sleep(0.01)

    def sleep(self) -> None:
        # Light sleep saves little, and lasts until a press. A board that is to hibernate must
        # keep counting the time instead.
        if self.wakes_on_pins and not self.hibernates:
            from hal.sleep import light_sleep

            light_sleep(self.buttons)
        else:
            time.sleep(0.05)

    def hibernate(self) -> None:
        if self.wakes_on_pins and self.hibernates:
            from hal.sleep import deep_sleep, sleep_after_reset

            if self.storage and self.storage.written:
                sleep_after_reset(self.buttons)
                return
            deep_sleep(self.buttons)

    def withholds_drive(self) -> bool:
        return supervisor.runtime.usb_connected and not storage.getmount("/").readonly

    def hand_over_drive(self) -> None:
        from hal.drive import hand_over

        hand_over()

    def take_drive(self) -> None:
        if self.storage:
            self.storage.mark()
        microcontroller.reset()

    def battery(self) -> int:
        if not self.supply or supervisor.runtime.usb_connected:
            return -1
        from hal.battery import charge

        return charge(self.cells, *self.supply)

    def free_heap(self) -> int:
        return int(gc.mem_free())  # type: ignore[attr-defined, unused-ignore]

    def report(self, error: BaseException) -> None:
        traceback.print_exception(error)
