"""Tests the installed package. The rules of the game are tested with the core."""

import doctest
import importlib.metadata
import inspect
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import sudoku_validator as sv
from samples import EIGHTS, PUZZLE, SOLVED, nested, numbers

MANUAL = Path(__file__).parents[3] / "docs/python.md"


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: sv.is_valid(None), TypeError, "not NoneType"),
        (lambda: sv.is_valid({0: 1}), TypeError, "not dict"),
        (lambda: sv.is_valid([1.0] * 81), TypeError, "float"),
        (lambda: sv.is_valid(PUZZLE, box_width=True), TypeError, "box_width must be an integer"),
        (lambda: sv.can_place(PUZZLE, (0, 2), 4), TypeError, "cell must be an integer"),
        (lambda: sv.Group(np.eye(9, dtype=bool).ravel().tolist()), TypeError, "not bool"),
        (lambda: sv.Group.regions("aab abb ccc"), ValueError, "a label for each cell"),
        (lambda: sv.validate_many(iter([PUZZLE])), TypeError, "put them in a list"),
        (lambda: sv.validate_many([[0] * 9] * 9, groups=[]), ValueError, "look like a row"),
        (lambda: sv.is_valid([0] * 80), ValueError, "square"),
        (lambda: sv.is_valid([]), ValueError, "square"),
        (lambda: sv.is_valid(range(10**12)), ValueError, "square"),
        (lambda: sv.is_valid([[0] * 8, [0] * 10] + [[0] * 9] * 7), ValueError, "row 0 has 8"),
        (lambda: sv.is_valid([0] * 36, box_width=4), ValueError, "divide"),
        (lambda: sv.is_valid(PUZZLE, groups=[sv.Group([81])]), ValueError, "group 0"),
        (lambda: sv.solve([0] * 16), ValueError, "9x9"),
        (lambda: sv.can_place(PUZZLE, -1, 1), ValueError, "cell must be 0 to 80"),
        (lambda: sv.generate(2**32), ValueError, "seed"),
        (lambda: sv.generate(1, 82), ValueError, "clues"),
        (lambda: sv.read(5), TypeError, "str"),
        (lambda: sv.read_file("missing.txt"), FileNotFoundError, "missing.txt"),
        (lambda: sv.validate_many(np.zeros((2, 81))), TypeError, "float64"),
        (lambda: sv.validate_many(np.zeros((9, 8), int)), ValueError, "shape"),
        (lambda: sv.validate_many(PUZZLE), TypeError, "not str"),
        (lambda: sv.check_answers([PUZZLE], []), ValueError, "1 puzzles, but 0"),
        (lambda: sv.check_answers([PUZZLE, None], [SOLVED] * 2), TypeError, "index 1: .*None"),
        (lambda: sv.solve_many([PUZZLE, PUZZLE, [0] * 80]), ValueError, "index 2: .*9x9"),
        (lambda: sv.is_complete([0] * 16), ValueError, "pass box_width"),
        (lambda: sv.check_answer([0] * 16, [0] * 16), ValueError, "pass box_width"),
        (lambda: sv.check_answer("." * 16, "." * 16), ValueError, "pass box_width"),
        (lambda: sv.check_answers([[0] * 16], [[0] * 16]), ValueError, "pass box_width"),
        (lambda: sv.validate_many(np.zeros((2, 4, 4), int)), ValueError, "pass box_width"),
        (
            lambda: sv.validate_many([[0] * 16, [[0] * 3] * 3], box_width=2),
            ValueError,
            "index 1: .*box",
        ),
        (lambda: sv.validate_many(PUZZLE, box_width=3), TypeError, "not str"),
        (lambda: sv.check_answers([PUZZLE], [], box_width=3), ValueError, "1 puzzles, but 0"),
        (lambda: sv.count_solutions(PUZZLE, 2**64), ValueError, f"0 to {2**64 - 1}"),
        (lambda: sv.generate(size=6, level="easy"), ValueError, "level is only"),
        (lambda: sv.generate(solution=PUZZLE, level="easy"), ValueError, "level is only"),
        (lambda: sv.generate(groups=[], symmetry="spiral"), ValueError, "must be one of"),
        (lambda: sv.generate(size=6, solution=PUZZLE), ValueError, "not 6x6"),
        (lambda: sv.generate(solution=PUZZLE[1:]), ValueError, "16, 36 or 81"),
        (lambda: sv.generate(solution="5" * 81), ValueError, "has the solution's numbers"),
        (lambda: sv.generate(solution=[5] + [0] * 15), ValueError, "cell 0 is out of range"),
        (lambda: sv.Group.regions([[1, 2], [1]]), ValueError, "a label for each cell"),
        (lambda: sv.Group.regions(["aab", "abb", "cc"]), ValueError, "a label for each cell"),
        (lambda: sv.Group.regions([1, 2, 3]), ValueError, "a label for each cell"),
        (lambda: sv.Group.regions([[1, 1, 2, 2]] * 4 + [3] * 5), ValueError, "a label for each"),
        (lambda: sv.Group.regions(5), TypeError, "not int"),
        (lambda: sv.generate(size=26), ValueError, "size must be 1 to 25"),
        (lambda: sv.generate(size=3, groups=sv.Group.diagonals(3)), ValueError, "no grid keeps"),
        (lambda: sv.solve(PUZZLE, effort=5), ValueError, "effort needs"),
        (lambda: sv.solve([0] * 36**2, box_width=6), ValueError, "at most 25"),
        (lambda: sv.solve([0] * 256, box_width=4, effort=3), sv.GaveUpError, "effort above 3"),
        (lambda: sv.solutions([0] * 16, 288, groups=[], effort=9), sv.GaveUpError, "try harder"),
        (lambda: sv.generate(symmetry="mirror"), ValueError, "needs a level"),
        (lambda: sv.generate(level="Hard"), ValueError, "one of .*hard"),
    ],
)
def test_misuse_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_other_sizes_by_their_shape():
    six = [[0] * 6 for _ in range(6)]
    six[0][0] = six[1][2] = 6
    assert sv.conflicts(six) == {0: {"box"}, 8: {"box"}}
    assert sv.is_valid(six, box_width=2) and sv.is_valid(six, box_width=0)
    assert sv.is_valid(["16"] + ["."] * 255) and not sv.is_valid([17] + [0] * 255)
    assert not sv.is_valid([1, 0, 0, 1], groups=sv.Group.regions("abba"))


def test_play():
    fault = sv.check(EIGHTS)
    assert (fault.kind, fault.cell, fault.other) == ("box", 20, 0)
    assert sv.check_answer(PUZZLE, EIGHTS).kind == "clue-changed"
    assert sv.check_answer(PUZZLE, PUZZLE).kind == "unfinished"
    assert sv.candidates(PUZZLE)[2] == {1, 2, 4}
    assert sv.can_place(PUZZLE, 2, 4) and not sv.can_place(PUZZLE, 2, 5)
    assert sv.is_complete(SOLVED) and not sv.is_complete(PUZZLE)


def test_solving_and_generating():
    assert (sv.solve(PUZZLE), sv.solve(EIGHTS)) == (SOLVED, None)
    assert [sv.count_solutions(board) for board in (EIGHTS, PUZZLE, "." * 81)] == [0, 1, 2]
    assert len(set(sv.solutions("." * 81, 50))) == sv.count_solutions("." * 81, 50) == 50
    assert sv.count_solutions(PUZZLE, 2**63) == 1
    assert sv.generate(2026, 30).startswith("84.3..9..2....8..7")
    assert sv.generate() != sv.generate()


def test_solving_and_generating_with_rules():
    rules = {"groups": sv.Group.diagonals(12)}
    puzzle = sv.generate(1, size=12, **rules)
    [solution] = sv.solutions(puzzle, 5, **rules)
    assert solution == sv.solve(puzzle, **rules) == sv.generate(1, 144, size=12, **rules)
    assert sv.check_answer(puzzle, solution, **rules) is None and len(solution[11]) == 12
    assert sv.solve(PUZZLE, groups=[]) == sv.to_rows(SOLVED) and len(sv.generate(box_width=0)) == 9
    assert type(pickle.loads(pickle.dumps(sv.GaveUpError()))) is sv.GaveUpError


def test_reading():
    boards, lines, [damage] = sv.read(f"title\n{PUZZLE}\n{PUZZLE[1:]}\n{SOLVED}")
    assert (boards, lines) == ([PUZZLE, SOLVED], [2, 4])
    assert (damage.line, damage.column, damage.cause) == (3, 1, "this board has 80 cells, not 81")


def test_answers_and_solutions_in_bulk():
    boards = [PUZZLE, EIGHTS, "." * 81]
    solutions, counts = sv.solve_many(boards)
    assert counts.tolist() == [1, 0, 2] and not solutions[1].any()
    assert sv.check_answers(np.array(boards), solutions).tolist() == [True, False, True]


def test_rules_in_bulk():
    puzzle = "1..4..1..1..4..1"
    right = "1234341221434321"
    wrong = "1234341221434312"
    verdicts = sv.check_answers([puzzle] * 9000, [right, wrong, None] * 3000, box_width=2)
    assert verdicts.tolist() == [True, False, False] * 3000
    assert sv.check_answers([puzzle], [right], groups=sv.Group.diagonals(4)).tolist() == [False]
    grids = np.array([numbers(right), numbers(wrong)])
    for many in grids, grids.reshape(2, 4, 4), [right, wrong]:
        assert sv.validate_many(many, box_width=2).tolist() == [True, False]
        assert sv.check_answers([puzzle] * 2, many, groups=[]).tolist() == [True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_with_a_byte_order_mark(tmp_path, encoding):
    text = "\ufeff" + f"{PUZZLE}\r\nRätsel\r\n{SOLVED}\r\n" * 500 + PUZZLE[1:]
    (tmp_path / "boards.txt").write_bytes(text.encode(encoding))
    grids, lines, [damage] = sv.read_file(tmp_path / "boards.txt")
    assert [sv.to_text(grid) for grid in grids] == [PUZZLE, SOLVED] * 500
    assert (lines[:3].tolist(), damage.line) == ([1, 3, 4], 1501)


def test_other_bytes_of_a_file_pass_through(tmp_path):
    text = f"Rätsel\n{PUZZLE}\n".encode("latin-1")
    (tmp_path / "boards.txt").write_bytes(text)
    grids, _, damage = sv.read_file(tmp_path / "boards.txt")
    assert (grids.tolist(), damage) == ([sv.to_rows(PUZZLE)], [])


def test_a_workbook_gets_advice(tmp_path):
    with zipfile.ZipFile(tmp_path / "boards.xlsx", "w") as workbook:
        workbook.writestr("xl/sharedStrings.xml", f"<t>{PUZZLE}</t>")
    grids, _, [damage] = sv.read_file(tmp_path / "boards.xlsx")
    assert len(grids) == 0 and damage.cause.endswith("save it as CSV or text")


def test_a_long_text_is_read_as_its_parts_are():
    part = "\r\n".join(nested(PUZZLE)) + f"\r\n\r\n{PUZZLE[1:]}\r\n"
    boards, lines, damage = sv.read(part * 1000)
    assert (boards, lines) == ([PUZZLE] * 1000, list(range(1, 11000, 11)))
    assert [it.line for it in damage] == list(range(11, 11001, 11))


def test_small_boards_are_text_only_with_rules():
    assert sv.is_valid("." * 36, groups=[]) and not sv.is_valid("." * 36, groups=None)
    assert not sv.is_valid("." * 64, groups=[]) and not sv.is_valid("." * 16, box_width=3)
    assert not sv.is_valid("." * 36, groups=sv.Group.diagonals(9))


def test_findings_and_groups_pickle():
    cage = sv.Group([3, 1], sum=7)
    for value in sv.check(EIGHTS), sv.read(PUZZLE[1:])[2][0], sv.hint(PUZZLE), cage:
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy), repr(copy)) == (value, hash(value), repr(value))
    assert sv.check(EIGHTS).message == str(sv.check(EIGHTS)) and cage != sv.Group([3, 1])


def test_a_hint_that_an_older_release_pickled():
    restore, fields = sv.hint(PUZZLE).__reduce__()
    assert restore(*fields[:5]).message == sv.hint(PUZZLE).message


@pytest.mark.parametrize(
    "labels",
    [
        "abba",
        "abba\n",
        ["ab", "ba"],
        ["ab\r\n", "ba"],
        ["north", "south", "south", "north"],
        [700, -1, -1, 700],
        ((0, 1), (1, 0)),
        np.array([[0.0, 1.0], [1.0, 0.0]]),
    ],
)
def test_regions_take_any_labels(labels):
    assert [group.cells for group in sv.Group.regions(labels)] == [[0, 3], [1, 2]]


def test_a_group_shows_its_cells_and_its_sum():
    cage = sv.Group((9, 0), 5)
    plain = sv.Group([1])
    assert (cage.cells, cage.sum, plain.sum) == ([9, 0], 5, None)
    assert all(sv.Group(group.cells, group.sum) == group for group in (cage, plain))


def test_generate_spends_at_least_the_default_effort():
    assert sv.generate(1, size=16, effort=1) == sv.generate(1, size=16)
    # These pairs make eleven cells all differ, in a grid that has only ten numbers.
    pairs = [sv.Group([a, b]) for a in (1, *range(0, 100, 11)) for b in range(0, 100, 11) if a != b]
    with pytest.raises(sv.GaveUpError, match="effort above 100000$"):
        sv.generate(1, size=10, groups=[*pairs, sv.Group([2, 3], 11)], effort=5)


def test_the_manual(tmp_path, monkeypatch, capsys):
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False)
    assert not failed and tried > 5
    monkeypatch.chdir(tmp_path)
    Path("sudoku.csv").write_text(f"puzzle,solution\n{PUZZLE},{SOLVED}\n{PUZZLE},{PUZZLE}\n")
    for sample in MANUAL.read_text().split("```python")[1:]:
        exec(sample.split("```")[0], {})  # noqa: S102
    assert capsys.readouterr().out == "50% are right\n1 of 2 are right; wrong on lines [3]\n"


def test_the_recipes():
    failed, tried = doctest.testfile(str(MANUAL.with_name("variants.md")), module_relative=False)
    assert not failed and tried > 5


def test_the_package():
    assert sv.__version__ == importlib.metadata.version("sudoku-validator")
    assert all(getattr(sv, name).__doc__ for name in sv.__all__)
    assert "groups=None" in str(inspect.signature(sv.is_valid))
    stubtest = [sys.executable, "-m", "mypy.stubtest", "sudoku_validator"]
    assert subprocess.run(stubtest, check=False).returncode == 0


def test_the_types_take_numpy_integers(tmp_path):
    program = """
import ctypes, numpy as np, sudoku_validator as sv
sv.is_solution((ctypes.c_int * 81)(), None), sv.is_valid(memoryview(b""))
n = np.int64(1)
board = sv.generate(n, n, level="hard", symmetry=["mirror", "flip"])
sv.can_place(board, n, n), sv.solutions(board, n), sv.count_solutions(board, n)
sv.is_valid(board, box_width=n, groups=[sv.Group([n], n)]), sv.is_valid(board, groups=None)
rows: list[list[int]] = sv.generate(solution=board, symmetry="flip")
sv.Group.regions(rows), sv.Group.regions([1]), sv.Group.regions(np.eye(2)), sv.Group.regions("a")
"""
    mypy = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, "-c", program]
    assert subprocess.run(mypy, check=False).returncode == 0
