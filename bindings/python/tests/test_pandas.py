"""Scores tables as pandas really loads them."""

import io

import numpy as np
import pandas as pd
import pytest
import sudoku_validator as sv
from samples import PUZZLE, RULES, SOLVED, nested, numbers

WRONG = SOLVED[:80] + "1"
CSV = f"puzzle,solution\n{PUZZLE},{SOLVED}\n{PUZZLE},{WRONG}\n{PUZZLE},{SOLVED}\n"


def load(text, **options):
    return pd.read_csv(io.StringIO(text), **options)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("dtype", [None, str, object, "string", "category"])
def test_a_csv_of_puzzles_and_answers(dtype, rules):
    table = load(CSV, dtype=dtype)
    right = [True, False, True]
    assert sv.check_answers(table.puzzle, table.solution, **rules).tolist() == right
    assert sv.check_answers(table[["puzzle"]], table[["solution"]], **rules).tolist() == right
    assert [sv.is_solution(*row, **rules) for row in table.itertuples(index=False)] == right
    assert list(map(sv.mistakes, table.puzzle, table.solution)) == [[], [80], []]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("dtype", [None, str, "string"])
def test_missing_answers_and_prose_are_wrong(dtype, rules):
    table = load(f"{CSV}{PUZZLE},\n{PUZZLE},I give up\n", dtype=dtype)
    verdicts = sv.check_answers(table.puzzle, table.solution, **rules)
    assert verdicts.tolist() == [True, False, True, False, False]
    for missing in pd.NA, pd.NaT, np.nan, None:
        assert not sv.is_solution(PUZZLE, missing, **rules)
        assert not sv.check_answers(
            [PUZZLE] * 2, pd.Series([missing] * 2, dtype=object), **rules
        ).any()


@pytest.mark.parametrize("rules", RULES)
def test_digits_that_pandas_lost(rules):
    rounded = pd.read_json(io.StringIO(load(CSV, dtype=str).to_json()))
    for answers in rounded.solution, rounded[["solution"]]:
        with pytest.raises(TypeError, match="at index 0: .*dtype=str"):
            sv.check_answers(rounded.puzzle, answers, **rules)
    zeros = load(CSV.replace(".", "0"))
    with pytest.raises(TypeError, match="at index 0: .*dtype=str"):
        sv.check_answers(zeros.puzzle, zeros.solution, **rules)


def test_4x4_answers_that_fit_in_int64():
    table = load("puzzle,solution\n1..4..1..1..4..1,1234341221434321\n")
    assert table.solution.dtype == np.int64
    for answers in table.solution, table[["solution"]]:
        assert sv.check_answers(table.puzzle, answers, box_width=2).tolist() == [True]
    assert sv.is_solution(table.puzzle[0], table.solution[0], box_width=2)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("dtype", [None, str])
def test_a_table_in_place_of_its_column(dtype, rules):
    table = load(CSV, dtype=dtype).assign(id=range(3))
    for call in (
        lambda: sv.check_answers(table.puzzle, table[["id", "solution"]], **rules),
        lambda: sv.validate_many(table[["puzzle", "solution"]], **rules),
        lambda: sv.is_solution(PUZZLE, table.solution, **rules),
        lambda: sv.is_solution(PUZZLE, table.iloc[0], **rules),
        lambda: sv.is_solution(PUZZLE, table, **rules),
        lambda: sv.is_valid(table.puzzle, **rules),
    ):
        with pytest.raises(ValueError, match="one column"):
            call()


@pytest.mark.parametrize("dtype", [int, "Int64", str, object])
def test_one_board_as_a_table(dtype):
    puzzle = pd.DataFrame(nested(numbers(PUZZLE))).astype(dtype)
    answer = pd.DataFrame(nested(numbers(SOLVED))).astype(dtype)
    assert sv.to_text(puzzle) == sv.to_text(puzzle.stack()) == PUZZLE
    assert sv.is_solution(puzzle, answer) and not sv.is_solution(puzzle, answer.T)
    assert sv.check_answers([puzzle], [answer]).tolist() == [True]
    with pytest.raises(ValueError, match="add an axis"):
        sv.validate_many(puzzle)


@pytest.mark.parametrize("dtype", [float, "Int64"])
def test_missing_cells_of_a_table(dtype):
    table = pd.DataFrame(nested([number or None for number in numbers(PUZZLE)])).astype(dtype)
    with pytest.raises(TypeError, match="0 for an empty one"):
        sv.is_valid(table)
    assert sv.check_answer(PUZZLE, table).kind == "malformed"


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("dtype", [None, str])
def test_a_stray_index_or_a_lost_row(dtype, rules):
    board = pd.DataFrame(nested(numbers(SOLVED)))
    for text in board.to_csv(), board.to_csv(index=False, header=False):
        with pytest.raises(ValueError, match="index column, read it with header=None"):
            sv.is_solution(PUZZLE, load(text, dtype=dtype), **rules)
    answers = load(pd.DataFrame([numbers(SOLVED)] * 2).to_csv(), dtype=dtype)
    with pytest.raises(ValueError, match="shape"):
        sv.check_answers([PUZZLE] * 2, answers, **rules)
