"""Each card as bytes to search for, since a board's `find` takes no int."""

BYTE = tuple([bytes((value,)) for value in range(65)])
