"""Rewrites the art files after a change to their source. docs/screens.md has the command."""

from pathlib import Path

from tools.art import colour, fonts, shapes
from tools.art.source import Sprite, blocks, sprite
from tools.art.thumbnails import thumbnails

FOLDER = Path(__file__).resolve().parents[2] / "lib/app/look/art"


def packed(sprites: list[Sprite]) -> bytes:
    """As `MonoScreen.set_art` takes it."""
    sprites = [*sprites, max(sprites, key=lambda each: len(each.pixels))]
    index, body = b"", b""
    for width, height, pixels in sprites:
        index += bytes([width, height]) + (1 + 4 * len(sprites) + len(body)).to_bytes(2)
        body += pixels
    return bytes([len(sprites)]) + index + body


def _mono() -> list[Sprite]:
    pictures = [picture for block in blocks("mono.txt").values() for picture in block]
    glyphs = [sprite(picture, {"#": ink}) for picture in pictures for ink in (0, 1)]
    return glyphs + [_slip(rank, suit) for rank in range(1, 14) for suit in range(4)]


def _slip(rank: int, suit: int) -> Sprite:
    """The top of a card in one of ten columns, as `Painter.face` would put it together."""
    art = blocks("mono.txt")
    figure, pip = art["small ranks"][-1 if rank == 10 else rank], art["narrow pips"][suit]
    rows = [
        f".{left:.<5}{right}.".replace(".", "o") for left, right in zip(figure, pip, strict=True)
    ]
    edge = ".oooooooooo."
    return sprite((edge, *rows, edge), {"#": 0, "o": 1})


def files() -> dict[str, bytes]:
    return {
        "mono.bin": packed(_mono()),
        "mono-font.bin": fonts.mono_font(6),
        "decks.bin": shapes.pack([colour.deck(width) for width in colour.DECKS]),
    } | {f"font-{width}.bin": fonts.colour_font(width) for width in fonts.SIZES}


if __name__ == "__main__":
    for name, content in (files() | {"thumbnails.bin": thumbnails()}).items():
        (FOLDER / name).write_bytes(content)
