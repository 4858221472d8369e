"""Tells whether a sudoku board is valid, and reads, solves, grades and generates boards.

A board is 81 characters ("1" to "9", and "." or "0" for empty), a flat or nested sequence of
numbers or strings, or an array. Cells are numbered from 0, row by row.
"""

from ._core import *
from ._core import __all__ as __all__
