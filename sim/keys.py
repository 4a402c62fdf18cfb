"""The keyboard, which means the same in the window, in a terminal and on the web page."""

# ruff: noqa: RUF001

from app.keys import DOWN, HINT, LEFT, MENU, REDO, RIGHT, UP, A, B

BUTTONS = range(REDO + 1)
# What a key can do besides being a button.
HOLD_A, SCREENSHOT, QUIT, NEXT_SCREEN = range(REDO + 1, REDO + 5)
REPEATING = (UP, DOWN, LEFT, RIGHT, B, REDO)  # These go on for as long as they are held.

# The screen says "A" and "B", so those letters must be those buttons. That rules out WASD.
KEYS = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "a": A,
    "x": A,
    "return": A,
    "space": A,
    "b": B,
    "z": B,
    "backspace": B,
    "m": MENU,
    "escape": MENU,
    "h": HINT,
    "r": REDO,
    "tab": HOLD_A,
    "s": SCREENSHOT,
    "q": QUIT,
}
WINDOW_KEYS = KEYS | {"v": NEXT_SCREEN}

BUTTON_LEGEND = (
    ("Arrows", "choose; Down deals"),
    ("A / Enter", "play"),
    ("B / Backspace", "undo, back"),
    ("M / Esc", "menu"),
    ("H / R", "hint, redo"),
)
WINDOW_LEGEND = (*BUTTON_LEGEND, ("V", "next screen"), ("S", "screenshot"), ("Q", "save and quit"))
TERMINAL_LEGEND = (*BUTTON_LEGEND, ("Tab", "hold A"), ("Q", "save and quit"))

# The caps that the window draws for each entry, and what a click on them does. Arrows have no word.
CAPS = {
    "Arrows": (("", LEFT), ("", UP), ("", DOWN), ("", RIGHT)),
    "A / Enter": (("A / Enter", A),),
    "B / Backspace": (("B / Backspace", B),),
    "M / Esc": (("M / Esc", MENU),),
    "H / R": (("H", HINT), ("R", REDO)),
    "V": (("V", NEXT_SCREEN),),
    "S": (("S", SCREENSHOT),),
    "Q": (("Q", QUIT),),
}

# What the keys Q, R, A, S, H, Z, X, B and M type in other scripts, with _ where it is no letter.
_PLACES = "qrashzxbm"
_SCRIPTS = {
    "Russian": "йкфырячиь",
    "Ukrainian": "___і_____",
    "Greek": "_ρασηζχβμ",
    "Hebrew": "_רשדיזסנצ",
    "Arabic": "ضقشسائء_ة",
    "Persian": "_____ظطذپ",
    "Korean": "ㅂㄱㅁㄴㅗㅋㅌㅠㅡ",
    "Thai": "ๆพฟห้ผปิท",
}
LATIN_TWINS = {
    letter: place
    for letters in _SCRIPTS.values()
    for letter, place in zip(letters, _PLACES, strict=True)
    if letter != "_"
}
