"""Sleeps that a button ends, for boards that have `alarm` and a pin for each button."""

from __future__ import annotations

import time

import alarm
import microcontroller
from supervisor import runtime, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.buttons import Buttons

_RELEASE = 16


def light_sleep(buttons: Buttons) -> None:
    if _has_events(buttons):
        return
    try:
        alarms = _hand_over(buttons)
        cause = alarm.light_sleep_until_alarms(*alarms)
        time.sleep(0.035)  # Let the contact settle, or one press could count twice.
    finally:
        buttons.start()
    for key, known in enumerate(alarms):
        if known is cause:
            _count_press(buttons, buttons.numbers[key])


def deep_sleep(buttons: Buttons) -> None:
    """Ends the program, unless a press is waiting. The next press resets the board."""
    if not _has_events(buttons):
        # A boot strap would still be down at that reset, and start the bootloader.
        alarms = [each for each in _hand_over(buttons) if each.pin not in buttons.straps]
        alarm.exit_and_deep_sleep_until_alarms(*alarms)


def sleep_after_reset(buttons: Buttons) -> None:
    """Ending the program would close the save file, and a cut in that erase would lose it.

    A reset closes nothing. On a computer it would drop the drive, and there is no power to save.
    """
    if not (_has_events(buttons) or runtime.usb_connected):
        alarm.sleep_memory[0] = 1
        microcontroller.reset()


def _has_events(buttons: Buttons) -> bool:
    unsettled = buttons.contacts != buttons.held
    return bool(unsettled or buttons.owed or buttons.waiting or buttons.events)


def _count_press(buttons: Buttons, button: int) -> None:
    """The press that ended a sleep is owed, if the scan finds that button as it left it."""
    if not (buttons.contacts ^ buttons.held) >> button & 1:
        buttons.when = buttons.counted[button] = ticks_ms()
        release = button + _RELEASE
        buttons.owed += [release, button] if buttons.held >> button & 1 else [button, release]


def _hand_over(buttons: Buttons) -> list[alarm.pin.PinAlarm]:
    """An alarm needs its pin free. A button held down, as in a pocket, must be pressed afresh."""
    buttons.keys.deinit()
    level, held = buttons.pressed, buttons.held
    return [
        alarm.pin.PinAlarm(pin, value=level, edge=bool(held >> button & 1), pull=True)
        for pin, button in zip(buttons.pins, buttons.numbers)
    ]
