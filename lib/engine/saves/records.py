"""How the header and the records are framed. Released saves rest on these values for ever."""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Data = bytes | bytearray | memoryview

MAGIC = b"PPat"
VERSION = 2
BLOCK = 512
CHECK_SIZE = 3
PREFIX_SIZE = 10  # The start of a header, which every version writes alike.
HEADER_SIZE = 54  # It is written twice.

# A record's first byte. Below POSITION it is a press.
POSITION = 0x80
UPDATE = 0x81
STATISTICS = 0x82
SETTINGS = 0x83
MEND = 0x84  # The unreadable bytes before this record are a write that was cut short.
DIRECTORY = 0x85

# A press is a byte of steps and penalty, a byte of seconds, and the steps that it made.
PRESS_SIZE = 2
STEPS_MASK = 63
STEPS_BIAS = 32

_GENERATION = "<IIIH"  # Its number, and its snapshot's size, checksum and directory's size.
_FRAME = "<BHB"  # Kind, the size of the name and payload, and of the name.
_FRAME_SIZE = 4
_CHECK_MASK = 0x7FFFFF  # The top bit is clear, so that no record ends like erased flash.


def seal(body: bytes) -> bytes:
    return body + (crc32(body, 1) & _CHECK_MASK).to_bytes(CHECK_SIZE, "little")


def sealed(data: Data, start: int, end: int) -> bool:
    """Whether the bytes from `start` to `end` are followed by their checksum."""
    if end + CHECK_SIZE > len(data):
        return False
    found = data[end] | data[end + 1] << 8 | data[end + 2] << 16
    return crc32(data[start:end], 1) & _CHECK_MASK == found


def version_of(data: Data) -> int:
    """0 unless `data` starts with the sound prefix of some version."""
    sound = sealed(data, 0, PREFIX_SIZE - CHECK_SIZE) and bytes(data[: len(MAGIC)]) == MAGIC
    return data[len(MAGIC)] if sound else 0


def header(generation: int, size: int, checksum: int, directory_size: int) -> bytes:
    prefix = seal(MAGIC + bytes((VERSION, 0, 0)))
    return seal(prefix + pack(_GENERATION, generation, size, checksum, directory_size)) * 2


def read_header(data: Data) -> tuple[int, ...]:
    """The arguments of `header`, from either copy. Empty if `data` starts with no sound one."""
    half = HEADER_SIZE // 2
    for at in (0, half):
        if sealed(data, at, at + half - CHECK_SIZE) and version_of(data[at : at + half]) == VERSION:
            return unpack_from(_GENERATION, data, at + PREFIX_SIZE)
    return ()


def body_start(directory_size: int) -> int:
    """A snapshot's entries begin on a block of their own, after two copies of the directory."""
    return -(-(HEADER_SIZE + 2 * directory_size) // BLOCK) * BLOCK


def frame_parts(kind: int, name: bytes, *payload: bytes | bytearray) -> list[bytes | bytearray]:
    """`name` is that of the game that the record is about, if any."""
    parts = [pack(_FRAME, kind, len(name) + sum(map(len, payload)), len(name)), name] + list(
        payload
    )
    check = 1
    for part in parts:
        check = crc32(part, check)
    return parts + [(check & _CHECK_MASK).to_bytes(CHECK_SIZE, "little")]


def frame(kind: int, name: bytes, *payload: bytes | bytearray) -> bytes:
    return b"".join(frame_parts(kind, name, *payload))


def frame_end(data: Data, at: int) -> int:
    return at + _FRAME_SIZE + (data[at + 1] | data[at + 2] << 8) + CHECK_SIZE


def unframe(data: Data, at: int) -> tuple[bytes, bytes]:
    """The name and the payload of the sound record that starts at `at`."""
    start = at + _FRAME_SIZE
    return bytes(data[start : start + data[at + 3]]), bytes(payload_of(data, at))


def payload_of(data: Data, at: int) -> memoryview:
    """Not a copy, since the heap has few holes for a long one."""
    return memoryview(data)[at + _FRAME_SIZE + data[at + 3] : frame_end(data, at) - CHECK_SIZE]


def sound_records(data: Data, at: int = 0) -> Iterator[tuple[int, int]]:
    """The start and end of each sound record or run of presses. What is unsound is passed over."""
    size = len(data)
    while at < size:
        end, first = at, data[at]
        if POSITION <= first <= DIRECTORY:
            if at + _FRAME_SIZE < size and sealed(data, at, frame_end(data, at) - CHECK_SIZE):
                end = frame_end(data, at)
        else:
            end = _end_of_presses(data, at)
        if end > at:
            yield at, end
        at = max(end, at + 1)


def _end_of_presses(data: Data, at: int) -> int:
    """A journal can hold 500, so this is one loop."""
    size = len(data)
    while at < size and (first := data[at]) < POSITION:
        steps = (first & STEPS_MASK) - STEPS_BIAS
        end = at + PRESS_SIZE + (2 * steps if steps > 0 else 0)
        if not sealed(data, at, end):
            break
        at = end + CHECK_SIZE
    return at
