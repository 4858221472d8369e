"""Checks a million boards in one call, beside pure Python. Usage: validate_many.py [LIBRARY]"""

import ctypes
import sys
import timeit
from ctypes import c_size_t

import numpy as np
from numpy.ctypeslib import ndpointer
from numpy.typing import NDArray

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libsudoku_validator.so.1")
# ndpointer refuses an array of another type or order, which would be misread without any error.
# sudoku_cells_from_ints needs ndpointer(np.intc, flags="C") likewise: numpy's default is int64.
library.sudoku_validate_many.argtypes = [
    ndpointer(np.uint8, flags="C"),
    c_size_t,
    c_size_t,
    ndpointer(np.bool_, flags="C"),
]


def validate_many(grids: NDArray[np.integer]) -> NDArray[np.bool_]:
    """One verdict for each 9x9 grid of the numbers 0 to 9, where 0 is empty."""
    # Checked first, since a number out of range could wrap around to a digit.
    if grids.size and not 0 <= grids.min() <= grids.max() <= 9:
        raise ValueError("a cell is not 0 to 9")
    cells = np.add(grids, ord("0"), dtype=np.uint8, casting="unsafe", order="C")
    cells = cells.reshape(len(grids), 81)
    valid = np.empty(len(cells), dtype=np.bool_)
    library.sudoku_validate_many(cells, len(cells), 81, valid)
    return valid


def is_valid_in_python(grid: list[list[int]]) -> bool:
    seen: list[set[int]] = [set() for _ in range(27)]
    for r, row in enumerate(grid):
        for c, digit in enumerate(row):
            if digit:
                for unit in seen[r], seen[9 + c], seen[18 + r // 3 * 3 + c // 3]:
                    if digit in unit:
                        return False
                    unit.add(digit)
    return True


solved = [[(3 * r + r // 3 + c) % 9 + 1 for c in range(9)] for r in range(9)]
grids = np.tile(np.array(solved, dtype=np.uint8), (1_000_000, 1, 1))
grids[::2, 4, 4] = grids[::2, 4, 3]
verdicts = validate_many(grids)
print(f"{verdicts.sum()} of {len(grids)} boards are valid")

sample = grids[:10_000].tolist()
assert [is_valid_in_python(grid) for grid in sample] == verdicts[: len(sample)].tolist()
ours = min(timeit.repeat(lambda: validate_many(grids), number=1)) / len(grids)
pure = min(timeit.repeat(lambda: list(map(is_valid_in_python, sample)), number=1)) / len(sample)
print(f"{ours * 1e9:.0f} ns a board, {pure / ours:.0f}x as fast as pure Python")
