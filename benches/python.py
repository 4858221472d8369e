"""Times the installed Python package. It needs numpy, and 1 GB of memory."""

import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import sudoku_validator as sv

MILLION = 1_000_000


def is_valid_in_python(board: str) -> bool:
    seen: list[set[str]] = [set() for _ in range(27)]
    for cell, digit in enumerate(board):
        if digit != ".":
            row, column = divmod(cell, 9)
            for unit in seen[row], seen[9 + column], seen[18 + row // 3 * 3 + column // 3]:
                if digit in unit:
                    return False
                unit.add(digit)
    return True


def race(title: str, items: int, contenders: dict[str, Callable[[], object]]) -> None:
    """Prints a table of times. The contenders take turns, and the best round of each counts."""
    rounds = [[timeit.timeit(run, number=1) for run in contenders.values()] for _ in range(9)]
    best = np.min(rounds, axis=0)
    print(f"| {title} | ns | ratio |\n| --- | --: | --: |")
    for name, seconds in zip(contenders, best, strict=True):
        print(f"| {name} | {seconds / items * 1e9:.0f} | {seconds / best[0]:.2f} |")


def one_board(clues: int) -> None:
    boards = [sv.generate(seed, clues) for seed in range(1000)]
    contenders: dict[str, Callable[[], object]] = {
        "`is_valid`": lambda: all(map(sv.is_valid, boards)),
        "pure Python": lambda: all(map(is_valid_in_python, boards)),
    }
    race(f"a string of {clues} clues", len(boards), contenders)


def every_shape() -> None:
    rows = [sv.to_rows(sv.generate(seed, 30)) for seed in range(1000)]
    shapes: dict[str, list[Any]] = {
        "a string": [sv.to_text(board) for board in rows],
        "nine lists of numbers": rows,
        "nine lists of strings": [[[str(n or ".") for n in row] for row in it] for it in rows],
        "nine tuples": [tuple(map(tuple, board)) for board in rows],
        "a flat list": [sv.to_numbers(board) for board in rows],
        "a 9x9 array": [np.array(board) for board in rows],
    }
    for call, name in (each_is_valid, "is_valid"), (sv.validate_many, "validate_many"):
        contenders: dict[str, Callable[[], object]] = {
            "`bytes(chain.from_iterable(rows))`": lambda: [
                bytes(chain.from_iterable(board)) for board in rows
            ]
        }
        contenders |= {shape: partial(call, boards) for shape, boards in shapes.items()}
        race(f"`{name}`", len(rows), contenders)


def each_is_valid(boards: list[Any]) -> list[bool]:
    return [sv.is_valid(board) for board in boards]


def score(path: Path) -> object:
    grids = sv.read_file(path)[0]
    return sv.check_answers(grids[0::2], grids[1::2])


def many_boards() -> None:
    pairs = [(sv.generate(seed, 30), sv.generate(seed, 81)) for seed in range(1000)]
    grids = np.tile(np.array([sv.to_rows(puzzle) for puzzle, _ in pairs], np.int64), (1000, 1, 1))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sudoku.csv")
        path.write_text("".join(f"{puzzle},{solution}\n" for puzzle, solution in pairs) * 1000)
        contenders: dict[str, Callable[[], object]] = {
            "numpy's `sum`": grids.sum,
            "`validate_many`": lambda: sv.validate_many(grids),
            "reading and scoring a CSV": lambda: score(path),
        }
        race("a million int64 grids", MILLION, contenders)


one_board(81)
one_board(30)
every_shape()
many_boards()
