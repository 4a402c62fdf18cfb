"""Each card as bytes to search for, since a board's `find` takes no int."""

# These share their data with a board's strings, which halves their heap.
BYTE = tuple([chr(value).encode() for value in range(65)])
