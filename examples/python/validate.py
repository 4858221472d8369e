"""Checks boards through ctypes. Usage: validate.py [LIBRARY]"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t

NAMES = {"win32": "sudoku_validator.dll", "darwin": "libsudoku_validator.1.dylib"}
name = NAMES.get(sys.platform, "libsudoku_validator.so.1")
library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else name)
library.sudoku_check.argtypes = [c_char_p, c_size_t, POINTER(c_int), POINTER(c_int)]
library.sudoku_status_string.restype = c_char_p


def describe(board: str) -> str:
    # A str would arrive as wide characters, and the length is that of the bytes.
    cells = board.encode()
    cell, other = c_int(), c_int()
    status = library.sudoku_check(cells, len(cells), byref(cell), byref(other))
    if status == 0:
        return "valid"
    reason: str = library.sudoku_status_string(status).decode()
    return f"{reason}: cells {other.value} and {cell.value}" if status > 0 else reason


puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
print(describe(puzzle))
print(describe("8" + puzzle[1:]))
print(describe(puzzle + "1"))
