"""What only another process shows: forks, signals and running out of memory."""

import subprocess
import sys

import pytest

START = "import itertools, multiprocessing, resource, numpy as np, sudoku_validator as sv\n"
SLOW = ".........2.9..6.......7...........69.........8..6...2..2.....9.96......2...5..8.."


def python(program):
    command = [sys.executable, "-c", START + program]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def ending(child):
    """Its exit status and its last words. The time limit only ends a hang."""
    with child:
        try:
            output, errors = child.communicate(timeout=60)
        finally:
            child.kill()
    return child.returncode, (output + errors).splitlines()[-1]


def test_forks_make_different_puzzles():
    program = """
sv.generate()
def puzzle(_): return sv.generate()
def fork():
    with multiprocessing.get_context("fork").Pool(1) as pool: return pool.map(puzzle, range(5))
print(len({*fork(), *fork(), *fork()}))
"""
    assert ending(python(program)) == (0, "15")


@pytest.mark.parametrize(
    "call",
    [
        "sv.count_solutions('.' * 81, 10**15)",
        f"sv.solve_many(np.broadcast_to(sv.to_numbers({SLOW!r}), (10**6, 81)))",
        "sv.grade_many(np.broadcast_to(np.uint8(0), (10**9, 81)))",
    ],
)
def test_ctrl_c_stops_long_work(call):
    # Each would take many minutes. The timer stands for a user's key, once it is under way.
    program = f"""
import signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.2)
try: {call}
except KeyboardInterrupt: print("interrupted")
"""
    assert ending(python(program)) == (0, "interrupted")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("sv.solutions('.' * 81, 10**9)", "MemoryError: no room"),
        ("sv.validate_many(np.broadcast_to(0, (10**12, 81)))", "MemoryError: no room"),
        ("sv.solve_many(np.broadcast_to(0, (10**9, 9, 9)))", "MemoryError: no room"),
        ("sv.check_answers(*[np.broadcast_to(0, (10**9, 81))] * 2)", "MemoryError: no room"),
        ("sv.grade_many(np.broadcast_to('', 10**9))", "MemoryError: no room"),
        ("sv.is_valid(np.broadcast_to(0, (10**9, 0)))", "ValueError: the shape"),
        ("sv.is_valid('.' * 81, groups=range(10**12))", "TypeError: group 0"),
        ("sv.is_valid('.' * 81, groups=itertools.repeat(sv.Group([0])))", "ValueError: there are"),
    ],
)
def test_too_much_is_an_exception(call, error):
    status, words = ending(python(f"resource.setrlimit(resource.RLIMIT_AS, [2**31] * 2)\n{call}"))
    assert status == 1 and words.startswith(error)
