"""Which byte of `Store.settings` means what. Each is 0 until changed; never reuse a number."""

ASSIST = 0
SEND_HOME = 1
ANY_DEAL = 2
CONTROLS_SEEN = 3
GRADE = 4  # 0 for any, else a grade of `games.winnable`.
DIMMING = 5  # Steps down from full brightness.
STILL = 6  # Cards jump to their places, on a screen where they could slide.
