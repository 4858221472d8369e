import ctypes
from collections.abc import Hashable, Iterable, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "Damage",
    "Fault",
    "GaveUpError",
    "Group",
    "Hint",
    "Step",
    "__version__",
    "can_place",
    "candidates",
    "check",
    "check_answer",
    "check_answers",
    "conflicts",
    "count_solutions",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "is_complete",
    "is_solution",
    "is_valid",
    "mistakes",
    "read",
    "read_file",
    "solutions",
    "solve",
    "solve_many",
    "to_numbers",
    "to_rows",
    "to_text",
    "validate_many",
]
__version__: str

class _HasToList(Protocol):
    def tolist(self) -> Any: ...

class _HasArray(Protocol):
    def __array__(self) -> Any: ...

_Array: TypeAlias = _HasToList | _HasArray | ctypes.Array[Any]
_Cell: TypeAlias = SupportsIndex | str | bytes | None
_Board: TypeAlias = Sequence[_Cell] | Sequence[Sequence[_Cell] | _Array] | _Array
_Boards: TypeAlias = ArrayLike | Sequence[_Board]
_Labels: TypeAlias = Sequence[Hashable] | Sequence[Sequence[Hashable] | _Array] | _Array
_Rule: TypeAlias = Literal["row", "column", "box", "group", "sum"]
_Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
_Symmetry: TypeAlias = Literal["none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal"]
_StepKind: TypeAlias = Literal[
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-subset",
    "hidden-subset",
    "fish",
    "reveal",
]
_Kind: TypeAlias = Literal[
    _Rule, "length", "malformed", "clue-changed", "unfinished", "no-solution", "many-solutions"
]

@final
class Fault:
    @property
    def kind(self) -> _Kind: ...
    @property
    def message(self) -> str: ...
    @property
    def cell(self) -> int | None: ...
    @property
    def other(self) -> int | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Damage:
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def cause(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Step:
    @property
    def kind(self) -> _StepKind: ...
    @property
    def pattern(self) -> dict[int, set[int]]: ...
    @property
    def struck(self) -> dict[int, set[int]]: ...
    @property
    def message(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Hint:
    @property
    def cell(self) -> int: ...
    @property
    def digit(self) -> int: ...
    @property
    def level(self) -> _Level: ...
    @property
    def unit(self) -> Literal["row", "column", "box"] | None: ...
    @property
    def steps(self) -> list[Step]: ...
    @property
    def message(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Group:
    def __new__(cls, cells: Iterable[SupportsIndex], sum: SupportsIndex | None = None) -> Group: ...
    @staticmethod
    def diagonals(size: SupportsIndex) -> list[Group]: ...
    @staticmethod
    def regions(labels: _Labels) -> list[Group]: ...
    @property
    def cells(self) -> list[int]: ...
    @property
    def sum(self) -> int | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

class GaveUpError(RuntimeError): ...

_Rows: TypeAlias = list[list[int]]
_Number: TypeAlias = SupportsIndex | None
_Groups: TypeAlias = Iterable[Group] | None
_Symmetries: TypeAlias = _Symmetry | Iterable[_Symmetry] | None

def is_valid(board: _Board, *, box_width: _Number = None, groups: _Groups = None) -> bool: ...
def is_complete(board: _Board, *, box_width: _Number = None, groups: _Groups = None) -> bool: ...
def conflicts(
    board: _Board, *, box_width: _Number = None, groups: _Groups = None
) -> dict[int, set[_Rule]]: ...
def is_solution(
    puzzle: _Board, answer: object, *, box_width: _Number = None, groups: _Groups = None
) -> bool: ...
def check_answer(
    puzzle: _Board, answer: object, *, box_width: _Number = None, groups: _Groups = None
) -> Fault | None: ...
def check(board: _Board) -> Fault | None: ...
def can_place(board: _Board, cell: SupportsIndex, digit: SupportsIndex) -> bool: ...
def candidates(board: _Board) -> list[set[int]]: ...
@overload
def solve(
    board: _Board, *, box_width: None = None, groups: None = None, effort: None = None
) -> str | None: ...
@overload
def solve(
    board: _Board, *, box_width: SupportsIndex, groups: _Groups = None, effort: _Number = None
) -> _Rows | None: ...
@overload
def solve(
    board: _Board, *, box_width: _Number = None, groups: Iterable[Group], effort: _Number = None
) -> _Rows | None: ...
def count_solutions(
    board: _Board,
    limit: _Number = None,
    *,
    box_width: _Number = None,
    groups: _Groups = None,
    effort: _Number = None,
) -> int: ...
@overload
def solutions(
    board: _Board,
    limit: SupportsIndex,
    *,
    box_width: None = None,
    groups: None = None,
    effort: None = None,
) -> list[str]: ...
@overload
def solutions(
    board: _Board,
    limit: SupportsIndex,
    *,
    box_width: SupportsIndex,
    groups: _Groups = None,
    effort: _Number = None,
) -> list[_Rows]: ...
@overload
def solutions(
    board: _Board,
    limit: SupportsIndex,
    *,
    box_width: _Number = None,
    groups: Iterable[Group],
    effort: _Number = None,
) -> list[_Rows]: ...
def grade(board: _Board) -> _Level | Fault: ...
def hint(board: _Board) -> Hint | Fault | None: ...
def mistakes(puzzle: _Board, board: object) -> list[int] | Fault: ...
@overload
def generate(
    seed: _Number = None,
    clues: _Number = None,
    *,
    level: _Level | None = None,
    symmetry: _Symmetries = None,
    size: None = None,
) -> str: ...
@overload
def generate(
    seed: _Number = None,
    clues: _Number = None,
    *,
    symmetry: _Symmetries = None,
    size: SupportsIndex,
    box_width: _Number = None,
    groups: _Groups = None,
    effort: _Number = None,
    solution: _Board | None = None,
) -> _Rows: ...
@overload
def generate(
    seed: _Number = None,
    clues: _Number = None,
    *,
    symmetry: _Symmetries = None,
    size: _Number = None,
    box_width: SupportsIndex,
    groups: _Groups = None,
    effort: _Number = None,
    solution: _Board | None = None,
) -> _Rows: ...
@overload
def generate(
    seed: _Number = None,
    clues: _Number = None,
    *,
    symmetry: _Symmetries = None,
    size: _Number = None,
    box_width: _Number = None,
    groups: Iterable[Group],
    effort: _Number = None,
    solution: _Board | None = None,
) -> _Rows: ...
@overload
def generate(
    seed: _Number = None,
    clues: _Number = None,
    *,
    symmetry: _Symmetries = None,
    size: _Number = None,
    box_width: _Number = None,
    groups: _Groups = None,
    effort: _Number = None,
    solution: _Board,
) -> _Rows: ...
def to_text(board: _Board) -> str: ...
def to_numbers(board: _Board) -> list[int]: ...
def to_rows(board: _Board) -> list[list[int]]: ...
def read(text: str | bytes) -> tuple[list[str], list[int], list[Damage]]: ...
def read_file(
    path: str | PathLike[str],
) -> tuple[NDArray[np.uint8], NDArray[np.int64], list[Damage]]: ...
def validate_many(
    grids: _Boards, *, box_width: _Number = None, groups: _Groups = None
) -> NDArray[np.bool_]: ...
def check_answers(
    puzzles: _Boards,
    answers: _Boards | Sequence[object],
    *,
    box_width: _Number = None,
    groups: _Groups = None,
) -> NDArray[np.bool_]: ...
def solve_many(grids: _Boards) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
def grade_many(grids: _Boards) -> NDArray[np.str_]: ...
