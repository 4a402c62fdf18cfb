"""`alarm`: light and deep sleep, until a button is pressed."""

from __future__ import annotations

from .chip import DeepSleep, Pin, chip

wake_alarm: PinAlarm | None = None
sleep_memory = bytearray()  # The chip's.


class PinAlarm:
    def __init__(self, pin: Pin, *, value: bool, edge: bool = False, pull: bool = False) -> None:
        chip.check_free(pin)
        if not pull:
            raise NotImplementedError("the buttons have no resistors")
        self.pin = pin
        self.value = value
        self._armed = not edge

    def rings(self) -> bool:
        driven = chip.is_driven(self.pin.number, self.value)
        self._armed = self._armed or not driven
        return driven and self._armed


class pin:
    PinAlarm = PinAlarm


def wait_for(alarms: tuple[PinAlarm, ...]) -> PinAlarm | None:
    """Returns None at the caller's deadline, where a board would sleep on."""
    while True:
        for alarm in alarms:
            if alarm.rings():
                return alarm
        if not chip.changes:
            chip.advance(max(0, chip.deadline - chip.now))
            return None
        chip.advance(max(0, chip.changes[0][0] - chip.now))


def light_sleep_until_alarms(*alarms: PinAlarm) -> PinAlarm | None:
    chip.light_sleeps += 1
    return wait_for(alarms)


def exit_and_deep_sleep_until_alarms(*alarms: PinAlarm) -> None:
    chip.deep_sleeps += 1
    chip.alarms = alarms
    chip.drive.close_all()
    raise DeepSleep
