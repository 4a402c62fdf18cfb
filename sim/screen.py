"""The simulator's screen, which can also tell what it shows: as rows, as text or as an image."""

from PIL import Image

from sim.frame import Frame

WIDTH = 128
HEIGHT = 64

_BITS = bytes.maketrans(b"\0\1", b"01")


class Screen(Frame):
    def __init__(self, width: int = WIDTH, height: int = HEIGHT, colours: int = 2) -> None:
        super().__init__(width, height, colours)

    def clear(self, ink: int = 0) -> None:
        super().clear(ink)
        self._written: dict[tuple[int, int], str] = {}  # By the y and x of its corner.

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        super().fill(x, y, width, height, ink)
        clip = self._clip
        rows = range(max(y, clip[1]), min(y + height, clip[3]))
        for top, left in list(self._written):
            if top in rows and max(x, clip[0]) <= left < min(x + width, clip[2]):
                del self._written[top, left]

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        super().write(text, x, y, ink)
        self._written[y, x] = text

    def headline(self, text: str, x: int, y: int, ink: int, scale: int, paper: int = 0) -> None:
        super().headline(text, x, y, ink, scale, paper)
        if self.colours > 2:  # It does not float there.
            self._written[y, x] = text

    @property
    def panel(self) -> list[int]:
        """What a one-bit screen shows: an int for each row, with bit x for column x."""
        digits, width = self.shown.translate(_BITS), self.width
        return [int(digits[at : at + width][::-1], 2) for at in range(0, len(digits), width)]

    def lines(self) -> list[str]:
        """The text on the screen from the top down, with its pieces spaced as they stand."""
        text, x, y = self._headline[:3]
        rows: dict[int, tuple[int, str]] = {}
        for (top, left), piece in sorted({**self._written, (y, x): text}.items()):
            if piece:
                start, line = rows.get(top, (left, ""))
                rows[top] = start, line.ljust(round((left - start) / self._cell[0])) + piece
        return [line for _, line in rows.values()]

    def image(self, scale: int = 1) -> Image.Image:
        """What a person sees, in mode "1" or "RGB": nothing, if the panel is off."""
        picture = Image.frombytes("P", (self.width, self.height), self.shown)
        picture.putpalette(b"".join((rgb * bool(self.level)).to_bytes(3) for rgb in self.palette))
        picture = picture.convert("RGB")
        if self.colours == 2:
            picture = picture.convert("1", dither=Image.Dither.NONE)
        return picture.resize((self.width * scale, self.height * scale), Image.Resampling.NEAREST)
