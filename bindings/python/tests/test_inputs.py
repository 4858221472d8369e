"""Every input is read, or raises an error that names the cure, or is a bad answer and just wrong."""

import array
import ctypes
import re

import numpy as np
import pytest
import sudoku_validator as sv
from samples import EIGHTS, PUZZLE, RULES, SOLVED, nested, numbers

# These functions take one board. Each is wrapped to take nothing else.
TAKE_A_BOARD = [
    *(sv.is_valid, sv.is_complete, sv.check, sv.conflicts, sv.candidates, sv.solve, sv.grade),
    *(sv.hint, sv.count_solutions, sv.to_text, sv.to_rows, sv.to_numbers),
    lambda board: sv.can_place(board, 2, 4),
    lambda board: sv.solutions(board, 2),
    lambda board: sv.is_solution(board, SOLVED),
    lambda board: sv.check_answer(board, SOLVED, groups=[]),
    lambda board: sv.mistakes(board, SOLVED),
    lambda board: sv.generate(1, solution=board),
    lambda board: sv.solve(board, groups=[]),
    lambda board: sv.validate_many([board]).tolist(),
    lambda board: sv.validate_many([board], groups=[]).tolist(),
    lambda board: sv.check_answers([board], [SOLVED]).tolist(),
    lambda board: sv.solve_many([board])[0].tolist(),
    lambda board: sv.grade_many([board]).tolist(),
]
# These take an answer to PUZZLE, and return whether it is right.
TAKE_AN_ANSWER = [
    lambda answer: sv.is_solution(PUZZLE, answer),
    lambda answer: sv.is_solution(PUZZLE, answer, groups=[]),
    lambda answer: sv.check_answer(PUZZLE, answer) is None,
    lambda answer: sv.mistakes(PUZZLE, answer) == [],
    lambda answer: sv.check_answers([PUZZLE], [answer])[0],
    lambda answer: sv.check_answers([PUZZLE], [answer], groups=[])[0],
]


def masked(board):
    """Masks the empty cells, and hides a 9 under each mask."""
    return np.ma.array(nested(numbers(board.replace(".", "9"))), mask=np.equal(numbers(board), 0))


FORMS = [
    str,
    str.encode,
    lambda board: bytearray(board.encode()),
    list,
    numbers,
    nested,
    lambda board: nested(list(board)),
    lambda board: tuple(nested([number or None for number in numbers(board)])),
    lambda board: np.array(nested(numbers(board)), dtype=np.uint16),
    lambda board: list(np.array(nested(numbers(board)))),
    lambda board: np.array(nested(list(board))),
    lambda board: np.array(nested(list(board)), dtype=np.dtypes.StringDType()),
    lambda board: tuple(map(tuple, nested(numbers(board)))),
    lambda board: np.array(numbers(board), dtype=">i4"),
    lambda board: np.asfortranarray(nested(numbers(board))),
    lambda board: np.repeat(nested(numbers(board)), 2, axis=1)[:, ::2],
    lambda board: memoryview(bytes(numbers(board))),
    lambda board: memoryview(bytes(numbers(board))).cast("B", (9, 9)),
    lambda board: memoryview(np.asfortranarray(nested(numbers(board)))),
    lambda board: memoryview(np.array(nested(numbers(board)), ">i4")),
    lambda board: memoryview(board.encode() + b"\n"),
    lambda board: [memoryview(row) for row in nested(board.encode())],
    lambda board: bytes(numbers(board)),
    lambda board: array.array("B", numbers(board)),
    lambda board: (ctypes.c_int * 81)(*numbers(board)),
    lambda board: (ctypes.c_uint8 * 81)(*numbers(board)),
    lambda board: (ctypes.c_long * 9 * 9)(*map(tuple, nested(numbers(board)))),
    lambda board: ctypes.create_string_buffer(board.encode()),
    lambda board: f" {board}\r\n".encode("utf-8-sig"),
    lambda board: [row + "\n" for row in nested(board)],
    lambda board: (", ".join(board) + "\n").split(","),
    lambda board: [board],
    np.str_,
    np.array,
    lambda board: np.array(numbers(board)).reshape(1, 9, 9),
    lambda board: np.array(numbers(board)).reshape(9, 9, 1),
    lambda board: np.array(numbers(board)).reshape(81, 1),
    masked,
    lambda board: list(masked(board)),
    lambda board: list(masked(board).ravel()),
    lambda board: masked(board).astype(object),
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_board(form):
    assert sv.to_text(form(PUZZLE)) == PUZZLE
    assert sv.to_numbers(form(PUZZLE)) == numbers(PUZZLE)
    assert sv.is_valid(form(PUZZLE)) and not sv.is_valid(form(EIGHTS))
    for function in TAKE_A_BOARD:
        assert function(form(PUZZLE)) == function(PUZZLE)
    for is_right in TAKE_AN_ANSWER:
        assert is_right(form(SOLVED)) and not is_right(form(SOLVED[:80] + "1"))
    boards = [form(PUZZLE), form(EIGHTS)]
    for many in [boards, np.ma.stack(boards)] if isinstance(boards[0], np.ndarray) else [boards]:
        assert sv.validate_many(many).tolist() == [True, False]
        assert sv.validate_many(many, box_width=3).tolist() == [True, False]
        assert sv.solve_many(many)[1].tolist() == [1, 0]
        assert sv.grade_many(many).tolist() == ["easy", "box"]
        assert sv.check_answers(many, [SOLVED] * 2).tolist() == [True, False]


@pytest.mark.parametrize("cell", [-1, 10, 49, 256, 257, 2**32 + 1, 2**70, "x", "+1", "é", "\ud800"])
def test_a_bad_cell_is_a_finding(cell):
    board = [0] * 80 + [cell]
    assert not sv.is_valid(board) and not sv.is_valid(nested(board)) and not sv.is_complete(board)
    assert (sv.check(board).kind, sv.check(board).cell) == ("malformed", 80)
    with pytest.raises(ValueError, match="cell 80"):
        sv.solve(board)


def test_text_is_exactly_81_cells():
    for text in "", PUZZLE[1:], PUZZLE[1:] + "\n", PUZZLE[:79] + "é", PUZZLE + "\0":
        assert not sv.is_valid(text) and not sv.is_valid(text, box_width=3)
        assert sv.check(text).kind == "length"


@pytest.mark.parametrize(
    ("board", "error", "cure"),
    [
        (int(SOLVED), TypeError, "dtype=str"),
        (int(PUZZLE[2:].replace(".", "0")), TypeError, "dtype=str"),
        (float(SOLVED), TypeError, "dtype=str"),
        (np.float64(SOLVED), TypeError, "dtype=str"),
        (np.int64(1234341221434321), TypeError, "dtype=str"),
        (True, TypeError, "not bool"),
        (iter(numbers(PUZZLE)), TypeError, r"list\(\.\.\.\)"),
        ([iter(row) for row in nested(numbers(PUZZLE))], TypeError, "not list_iterator"),
        (dict(enumerate(numbers(PUZZLE))), TypeError, "not dict"),
        (set(PUZZLE), TypeError, "not set"),
        (np.array(numbers(PUZZLE)) > 0, TypeError, "not bool: convert"),
        ([number or np.nan for number in numbers(PUZZLE)], TypeError, "not float: convert"),
        ([PUZZLE] * 4, ValueError, "validate_many"),
        ([PUZZLE] * 9, ValueError, "validate_many"),
        ([PUZZLE] * 81, ValueError, "validate_many"),
        ([int(SOLVED)] * 16, ValueError, "validate_many"),
        ([[PUZZLE, SOLVED]] * 2, ValueError, "one column"),
        (np.array([int(row) for row in nested(SOLVED)]), TypeError, "dtype=str"),
        ((7, PUZZLE, SOLVED, "easy"), ValueError, "one column"),
        (np.zeros((9, 9, 9), int), ValueError, "validate_many"),
        (np.zeros((4, 81), int), ValueError, "validate_many"),
        (np.zeros((1, 9), int), ValueError, "row 0 has 9 cells"),
        ([" ".join(row) for row in nested(PUZZLE)], ValueError, "row 0 has 17 cells"),
        (["123456789ABCDEFG"] * 16, ValueError, "pass numbers"),
    ],
)
def test_a_slip_with_a_board_names_the_cure(board, error, cure):
    for function in TAKE_A_BOARD:
        with pytest.raises(error, match=cure):
            function(board)


@pytest.mark.parametrize(
    "form",
    [
        int,
        lambda answer: [answer],
        lambda answer: (int(answer),),
        lambda answer: [nested(numbers(answer))],
        lambda answer: np.array(int(answer)),
        lambda answer: np.array(numbers(answer), np.float16).reshape(1, 9, 9),
        lambda answer: list(np.array(numbers(answer), np.float32)),
    ],
)
def test_further_forms_of_an_answer(form):
    for is_right in TAKE_AN_ANSWER:
        assert is_right(form(SOLVED)) and not is_right(form(SOLVED[:80] + "1"))


def contains_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    "answer",
    [
        *(None, True, ..., 1j, 5, -int(SOLVED), 4.5, 9e14, np.nan, np.inf, "", "I give up"),
        pytest.param(10**5000, id="huge"),
        *(np.int8(5), np.float32("nan"), np.longdouble(1), np.bool_(True), np.ma.masked),
        *({"solution": SOLVED}, {1, 2}, [], [[]], [None], [SOLVED, SOLVED], [[{}] * 9] * 9),
        numbers(SOLVED)[1:],
        nested(numbers(SOLVED))[1:],
        [*nested(numbers(SOLVED))[1:], [1]],
        [*nested(numbers(SOLVED))[1:], None],
        [*nested(numbers(SOLVED))[1:], ...],
        [number == 1 or number for number in numbers(SOLVED)],
        [1e20, *numbers(SOLVED)[1:]],
        np.ones((8, 9), int),
        contains_itself(),
    ],
)
def test_a_bad_answer_is_just_wrong(answer):
    assert not any(is_right(answer) for is_right in TAKE_AN_ANSWER)
    for rules in RULES:
        assert sv.check_answer(PUZZLE, answer, **rules).kind in ("length", "malformed")


@pytest.mark.parametrize(
    ("answer", "error", "cure"),
    [
        (float(SOLVED), TypeError, "dtype=str"),
        ([float(SOLVED)], TypeError, "dtype=str"),
        (np.float32(1e16), TypeError, "dtype=str"),
        (np.longdouble(1e16), TypeError, "dtype=str"),
        (map(int, SOLVED), TypeError, r"list\(\.\.\.\)"),
        ([map(int, row) for row in nested(SOLVED)], TypeError, "not map"),
        (re.search(r"\d+", SOLVED), TypeError, "not Match"),
        (np.ones((9, 9, 9)), ValueError, r"shape is \[9, 9, 9\]"),
        (np.array([SOLVED, SOLVED]), ValueError, "check_answers"),
        ((7, SOLVED), ValueError, "one column"),
    ],
)
def test_a_slip_with_an_answer_names_the_cure(answer, error, cure):
    for is_right in TAKE_AN_ANSWER:
        with pytest.raises(error, match=cure):
            is_right(answer)


def test_a_partial_answer_gets_its_leading_zeros_back():
    puzzle = sv.generate(2026, level="easy")
    assert puzzle.startswith("...4.")
    wrong_digit = "1" if sv.solve(puzzle)[4] != "1" else "2"
    played = (puzzle[:4] + wrong_digit + puzzle[5:]).replace(".", "0")
    assert sv.mistakes(puzzle, int(played)) == [4]
    assert sv.mistakes(puzzle, int(sv.solve(puzzle)[:80])).kind == "length"


@pytest.mark.parametrize("rules", RULES)
def test_missing_answers_in_an_array(rules):
    floats = np.array([numbers(SOLVED)] * 3, float)
    floats[1:, 2] = np.nan, 4.5
    strings = np.array([SOLVED, None, ""], np.dtypes.StringDType(na_object=None))
    for answers in floats, floats.tolist(), strings, np.ma.array([SOLVED] * 3, mask=[0, 1, 1]):
        assert sv.check_answers([PUZZLE] * 3, answers, **rules).tolist() == [True, False, False]


@pytest.mark.parametrize("rules", RULES)
def test_the_shape_of_an_array_of_answers(rules):
    answers = np.array([numbers(SOLVED), numbers(EIGHTS)])
    for shape in (2, 1, 9, 9), (2, 9, 9, 1), (2, 1, 81), (2, 81, 1):
        for reshaped in answers.reshape(shape), answers.reshape(shape).astype(float):
            assert sv.check_answers([PUZZLE] * 2, reshaped, **rules).tolist() == [True, False]
    for shape in (2, 80), (2, 4, 4), (2, 9, 9, 9), (2, 27, 3):
        with pytest.raises(ValueError, match="shape"):
            sv.check_answers([PUZZLE] * 2, np.ones(shape), **rules)


@pytest.mark.parametrize("rules", RULES)
def test_swapped_puzzles_and_answers(rules):
    with pytest.raises(ValueError, match="puzzles first"):
        sv.check_answers([SOLVED] * 2, [PUZZLE] * 2, **rules)
    assert sv.check_answers([SOLVED] * 2, [PUZZLE, SOLVED], **rules).tolist() == [False, True]
    assert sv.check_answers([SOLVED, PUZZLE], [PUZZLE] * 2, **rules).tolist() == [False, False]
    assert sv.check_answers([], [], **rules).tolist() == []


def test_a_malformed_puzzle_in_bulk_raises_with_its_index():
    minus_one = np.array([numbers(SOLVED), [number or -1 for number in numbers(PUZZLE)]])
    for puzzles in minus_one, minus_one.tolist(), [PUZZLE, "." * 15], [PUZZLE, "x" * 81]:
        with pytest.raises(ValueError, match="at index 1"):
            sv.solve_many(puzzles)
        for rules in RULES:
            with pytest.raises(ValueError, match="at index 1"):
                sv.check_answers(puzzles, [SOLVED, None], **rules)
    with pytest.raises(ValueError, match="at index 0: .*pass box_width"):
        sv.check_answers(["." * 16], ["1234341221434321"])


def test_a_buffer_of_text_gets_the_findings_of_its_bytes():
    for text in b"", b"\n", b"I give up", PUZZLE[1:].encode(), PUZZLE[:80].encode() + b"\0":
        assert sv.check(memoryview(text)) == sv.check(text) and sv.check(text)
    assert sv.check(bytes(81)).kind == "malformed"
    assert sv.check(memoryview(bytes([0] * 80 + [10]))).cell == 80
    assert sv.is_complete(
        memoryview(bytes(np.ravel(sv.generate(1, 256, size=16)).tolist())), groups=[]
    )


def test_groups_that_are_used_up():
    groups = iter([sv.Group([0, 80])])
    assert not sv.is_valid("1" + "." * 79 + "1", groups=groups)
    with pytest.raises(ValueError, match="used up: pass a list"):
        sv.is_valid("1" + "." * 79 + "1", groups=groups)


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i4", ">u8"])
def test_arrays_of_any_type_order_and_stride(dtype):
    flat = np.array([numbers(board) for board in (PUZZLE, EIGHTS, *[SOLVED] * 4)], dtype)
    limits = np.iinfo(dtype)
    # The last board has the right digit in the low byte of its first number.
    flat[3:, 0] = limits.min or 10, limits.max, limits.max - 250 if limits.bits > 8 else 53
    packed = np.zeros(6, [("pad", "u1"), ("cells", dtype, 81)])
    packed["cells"] = flat
    square = flat.reshape(6, 9, 9)
    views = [flat, square, np.asfortranarray(square), square[:, ::-1], packed["cells"]]
    for grids in [*views, np.repeat(flat, 2, axis=0)[::2]]:
        valid = sv.validate_many(grids)
        assert valid.dtype == bool and valid.tolist() == [True, False, True, False, False, False]
    assert sv.validate_many(flat[:0]).shape == (0,)


@pytest.mark.parametrize("rules", [{}, {"box_width": 0}, {"groups": []}])
@pytest.mark.parametrize("size", [4, 6, 9])
def test_one_board_is_not_many(size, rules):
    board = np.zeros((size, size), int)
    for one in board, board.astype(str), np.ma.array(board), memoryview(board):
        with pytest.raises(ValueError, match="add an axis"):
            sv.validate_many(one, **rules)
        with pytest.raises(ValueError, match="add an axis"):
            sv.check_answers(one, one, **rules)
    with pytest.raises(ValueError, match="at index 0"):
        sv.validate_many(board.tolist(), **rules)
    assert sv.validate_many(board[None], groups=[]).tolist() == [True]
    assert sv.validate_many(np.zeros((16, 16), int), groups=[]).tolist() == [True] * 16


def test_a_number_in_an_array_never_wraps_around():
    for number in -1, 10, 257, 2**32 + 1:
        board = np.zeros((9, 9), np.int64)
        board[8, 7] = number
        assert not sv.is_valid(board) and sv.check(board).cell == 79


def test_a_lone_surrogate_is_one_character():
    assert sv.read(f"\ud800 title\n{PUZZLE}")[:2] == ([PUZZLE], [2])
    assert sv.check(PUZZLE[:80] + "\udfff").cell == 80
