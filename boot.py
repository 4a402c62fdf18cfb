"""Runs before USB starts. The console stays, so that `patience flash` can ask for the drive."""

import microcontroller
import storage
import usb_hid
import usb_midi

# Otherwise a computer takes the handheld for a keyboard, a mouse and a MIDI instrument.
usb_hid.disable()
usb_midi.disable()

# A game that has been played saves on the drive, so a computer may only read it.
if microcontroller.nvm and microcontroller.nvm[:4] == b"PPat":
    storage.remount("/", readonly=False)
