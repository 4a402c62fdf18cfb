"""The words in which a game describes its table. A skin turns them into a picture."""

# Layouts
COLUMNS = 0  # One row of columns, and the other places beside or above it.
TIERS = 1  # The same, with the columns in two rows.
PYRAMID = 2  # Slots at `Game.spots`, in rows that overlap.
GRID = 3  # Slots at `Game.spots`, in rows that do not.

# Places that hold cards
COLUMN = 0
FOUNDATION = 1  # They come in the order of the suits, CDHS, once for each pack.
CELL = 2  # A pile of at most one card.
STOCK = 3
WASTE = 4
RESERVE = 5  # A face-down pile whose top card shows, and plays.
RUNS = 6  # Whole suits that have left play, each from King to Ace.
DISCARDS = 7  # Single cards that have left play.
SLOT = 8  # One card of a pyramid or a grid.

# Places that show `Game.counter`
SCORE = 9
REDEALS = 10  # Restocks or Shuffles left.
BASE = 11  # The rank that foundations start from; 0 until it is chosen.
BURIED = 12  # Cards under the top card of the last waste.
