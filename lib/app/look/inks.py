"""The colour skin's sixteen inks, and what a screen of a given size gets."""

BLACK = 0
WHITE = 1
FELT = 2
DARK_FELT = 3
LIGHT_FELT = 4
RED = 5
GREY = 6
SHADE = 7
YELLOW = 8
GOLD = 9
BLUE = 10
SKY = 11
PEACH = 12
BROWN = 13
MINT = 14
NAVY = 15

# Each survives a panel's 16 bits, so a board shows the simulator's colours exactly.
PALETTE = (
    0x101018,
    0xFFFFFF,
    0x18794A,
    0x085131,
    0x5AB284,
    0xDE1829,
    0x8C92A5,
    0xCED3D6,
    0xFFE742,
    0xE78A10,
    0x2959CE,
    0xA5D7FF,
    0xFFC3A5,
    0x7B4118,
    0xC6FBAD,
    0x10206B,
)

DECKS = (8, 15, 17, 19, 22, 28)  # Each deck of art, by the narrowest card that it suits.
DECK_BYTES = 537  # Of each one's index, in their file.


def gap_for(width: int) -> int:
    """The felt between cards, on a screen of this width."""
    return 1 + (width > 200)


def pitch_for(width: int, height: int) -> int:
    """The most that a card and its gap may take."""
    return min(38, width // 7, height // 5)


def widest_card(width: int, height: int) -> int:
    return pitch_for(width, height) - gap_for(width)


def font_for(width: int) -> int:
    """The widest letter of which a line holds 21."""
    return 13 if width >= 299 else 10 if width >= 230 else 7 if width >= 150 else 6
