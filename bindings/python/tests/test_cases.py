"""Runs tests/cases.tsv, which every front end must answer alike. That file explains its format."""

import json
from pathlib import Path

import pytest
import sudoku_validator as sv

LINES = (Path(__file__).parents[3] / "tests/cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if line and not line.startswith("#")]
RULES = ["row", "column", "box", "group", "sum"]


def value_of(field):
    """Decodes the board or the argument of a row that is only for the bindings."""
    if field.startswith(('"', "[")) or field == "null":
        return json.loads(field)
    kind, _, number = field.partition(":")
    return {"int": int, "float": float}[kind](number) if number else field


def rules_of(text):
    if text == "-":
        return {}
    box, *groups = text.split()
    kind, width = box.split("=")
    return {
        "box_width": int(width) if kind == "box" else None,
        "groups": list(map(group_of, groups)),
    }


def group_of(text):
    cells, _, total = text.partition("=")
    return sv.Group(map(int, cells.split(",")), int(total or 0))


def words(*parts):
    return " ".join(str(part) for part in parts if part is not None)


def verdict(fault):
    return words(fault.kind, fault.cell, fault.other) if fault else "ok"


def flagged(conflicts):
    broken = {cell: "+".join(sorted(rules, key=RULES.index)) for cell, rules in conflicts.items()}
    return words(*(f"{cell}:{rules}" for cell, rules in broken.items()))


def spelled(solution):
    is_rows = isinstance(solution, list)
    return (
        "".join(str(number or ".") for row in solution for number in row) if is_rows else solution
    )


def count(board, limit, effort=None, **rules):
    return str(sv.count_solutions(board, int(limit), effort=effort and int(effort), **rules))


def generate(board, seed, clues, *names, **rules):
    if rules:
        return spelled(sv.generate(int(seed), int(clues), solution=board, symmetry=names, **rules))
    level, *symmetry = names or [None]
    return sv.generate(int(seed), int(clues), level=level, symmetry=symmetry or None)


def finding(found):
    if isinstance(found, sv.Hint):
        return words(found.cell, found.digit, found.level, found.unit or "none")
    return getattr(found, "kind", found)


def noted(candidates):
    cells = (f"{cell}:{''.join(map(str, sorted(digits)))}" for cell, digits in candidates.items())
    return words(*cells) or "none"


def step(it):
    return words(it.kind, noted(it.pattern), "/", noted(it.struck), it.message)


def mistakes(found):
    return words(*found) if isinstance(found, list) else found.kind


def read(text):
    boards, lines, damage = sv.read(text.replace("\\n", "\n"))
    items = sorted([*zip(lines, boards), *((it.line, it.cause) for it in damage)])
    return words(*(f"{line}:{item}" for line, item in items))


def default_box(size):
    """Finds the default width of a box: the first column whose 1 is not in the box of cell 0."""

    def shares(column):
        row = [int(cell in (0, column)) for cell in range(size)]
        return "box" in sv.conflicts([row] + [[0] * size] * (size - 1))[0]

    widths = [width for width in range(1, size) if size % width == 0]
    return next((width for width in widths if not shares(width)), size)


def verdicts(array):
    return words(*("yes" if verdict else "no" for verdict in array))


def solve_many(boards):
    solutions, counts = sv.solve_many(boards)
    return words(*(sv.to_text(it) if count else "none" for it, count in zip(solutions, counts)))


QUESTIONS = {
    "valid-many": lambda boards, _, **rules: verdicts(sv.validate_many(boards, **rules)),
    "solution-many": lambda *boards, **rules: verdicts(sv.check_answers(*boards, **rules)),
    "solve-many": lambda boards, _: solve_many(boards),
    "solution": sv.is_solution,
    "valid": lambda board, _, **rules: sv.is_valid(board, **rules),
    "complete": lambda board, _, **rules: sv.is_complete(board, **rules),
    "check": lambda board, _: verdict(sv.check(board)),
    "answer": lambda board, answer, **rules: verdict(sv.check_answer(board, answer, **rules)),
    "conflicts": lambda board, _, **rules: flagged(sv.conflicts(board, **rules)),
    "place": lambda board, move: sv.can_place(board, *map(int, move.split())),
    "candidates": lambda board, cell: "".join(map(str, sorted(sv.candidates(board)[int(cell)]))),
    "solve": lambda board, _, **rules: spelled(sv.solve(board, **rules)),
    "count": lambda board, limits, **rules: count(board, *limits.split(), **rules),
    "generate": lambda board, order, **rules: generate(board, *order.split(), **rules),
    "grade": lambda board, _: finding(sv.grade(board)),
    "hint": lambda board, _: finding(sv.hint(board)),
    "reason": lambda board, _: sv.hint(board).message,
    "steps": lambda board, _: words(*map(step, sv.hint(board).steps)),
    "mistakes": lambda puzzle, board: mistakes(sv.mistakes(puzzle, board)),
    "read": lambda text, _: read(text),
    "boxes": lambda *_: words(*map(default_box, range(1, 129))),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_case(case):
    question, board, argument, rules, right = case[:5]
    if case[5:] == ["bindings"]:
        board = value_of(board)
        argument = value_of(argument)
    try:
        answer = QUESTIONS[question](board, argument, **rules_of(rules))
    except ValueError:
        answer = "refused"
    except TypeError:
        answer = "wrong-type"
    except sv.GaveUpError:
        answer = "gave-up"
    assert {True: "yes", False: "no"}.get(answer, answer or "none") == right
