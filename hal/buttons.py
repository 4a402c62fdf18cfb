"""The contract's Buttons. keypad scans them in the background, and this takes out the bounce.

A change counts at once. After it, that button is left to settle, and whatever it has settled on
counts next. So a clean press waits for nothing, and no state is ever lost.
"""

from __future__ import annotations

import keypad
from supervisor import ticks_ms

from hal.profile import BUTTONS, SPARES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hal.profile import Profile
    from hal.stick import Stick

_NONE = -1
_LOST = -2
_RELEASE = 16
_TICKS = 0x1FFFFFFF
_COUNT = 9
_SCAN_SECONDS = 0.01
_SETTLE_MS = 42  # 30 of bounce, and the scan that follows it.


class Buttons:
    def __init__(self, profile: Profile, pins: dict[str, Pin]) -> None:
        roles = profile.register or [role for role in BUTTONS + SPARES if role in pins]
        self.numbers = bytes((BUTTONS + SPARES).index(role) for role in roles)  # By keypad's.
        self.pins = [] if profile.register else [pins[role] for role in roles]
        self.straps = [pins[role] for role in pins if profile.pins[role] in profile.straps]
        self.register = pins if profile.register else None
        self.pressed = profile.pressed
        self.stick: Stick | None = None
        if profile.stick:
            import hal.stick

            self.stick = hal.stick.Stick(*profile.stick)
        self.event = keypad.Event()
        self.waiting = False  # `event` has been taken from the queue, but not used.
        self.contacts = 0  # A bit for each button that was down when last scanned.
        self.held = 0  # A bit for each that has been reported down.
        self.when = ticks_ms()
        self.moved = [self.when] * _COUNT  # When each contact last changed.
        self.counted = [(self.when - _SETTLE_MS) & _TICKS] * _COUNT  # And last counted.
        self.owed: list[int] = []  # Events that came while keypad was not scanning.
        self.start()

    def start(self) -> None:
        """Begin to scan. Buttons that are down already arrive as presses."""
        self.keys = self._scanner()
        self.events = events = self.keys.events
        events.clear()
        self.keys.reset()
        down = up = 0
        while events.get_into(self.event):
            if self.event.pressed:
                down |= 1 << self.event.key_number
            else:
                up |= 1 << self.event.key_number
        if up:  # From 9.1.0 to 9.2.0, reset() reports the keys that are up.
            down = ~up
        now = ticks_ms()
        for key, button in enumerate(self.numbers):
            self._touch(button, down >> key & 1, now)

    def _scanner(self) -> keypad.Keys | keypad.ShiftRegisterKeys:
        pins = self.register
        if not pins:
            return keypad.Keys(self.pins, value_when_pressed=self.pressed, interval=_SCAN_SECONDS)
        return keypad.ShiftRegisterKeys(
            clock=pins["CLOCK"],
            data=pins["DATA"],
            latch=pins["LATCH"],
            key_count=len(self.numbers),
            value_when_pressed=True,
            interval=_SCAN_SECONDS,
        )

    def poll(self) -> int:
        if self.owed:
            return self.owed.pop(0)
        event = self.event
        while self.waiting or self.events.get_into(event):
            # What had settled before this event comes first.
            settled = _NONE if self.contacts == self.held else self._settled(event.timestamp)
            self.waiting = settled != _NONE
            if not self.waiting:
                self._touch(self.numbers[event.key_number], event.pressed, event.timestamp)
                settled = self._settled(event.timestamp)
            if settled != _NONE:
                return settled
        if self.events.overflowed:  # The newest were dropped, so this comes last.
            self.events.clear()
            self.contacts = self.held = 0
            return _LOST
        if self.stick:
            now = ticks_ms()
            leaning = self.stick.direction()
            for button in range(4):
                self._touch(button, button == leaning, now)
        return _NONE if self.contacts == self.held else self._settled(ticks_ms())

    def _touch(self, button: int, down: int, when: int) -> None:
        if self.contacts >> button & 1 != down:
            self.contacts ^= 1 << button
            self.moved[button] = when

    def _settled(self, now: int) -> int:
        """The event of a button that differs from its last report, and has had time to settle."""
        changed = self.contacts ^ self.held
        button = 0
        while changed:
            if changed & 1 and (now - self.counted[button]) & _TICKS >= _SETTLE_MS:
                self.held ^= 1 << button
                self.when = self.counted[button] = self.moved[button]
                return button if self.held >> button & 1 else button + _RELEASE
            changed >>= 1
            button += 1
        return _NONE
