"""FreeCell, and its relatives that build in suit."""

from games.columns import AS_BUILT, CELLS, CELLS_AND_SPACES, OTHER_COLOUR, SAME_SUIT, Columns


class FreeCell(Columns):
    columns = 8
    suits = OTHER_COLOUR
    runs = AS_BUILT
    carriers = CELLS_AND_SPACES
    free_cells = 4


class BakersGame(FreeCell):
    suits = SAME_SUIT


class EightOff(BakersGame):
    dealt = (6,)
    carriers = CELLS
    kings_only = True
    free_cells = 8


class Seahaven(EightOff):
    columns = 10
    dealt = (5,)
    free_cells = 4
