"""Boards that several test files use."""

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# This board has two 8s in its first column and in its first box.
EIGHTS = "8" + PUZZLE[1:]
RULES = [{}, {"groups": []}]


def numbers(board):
    return [int(cell) for cell in board.replace(".", "0")]


def nested(cells):
    return [cells[row : row + 9] for row in range(0, 81, 9)]
