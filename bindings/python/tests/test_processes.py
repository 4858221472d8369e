"""Tests that need a process of their own: forks, signals and running out of memory."""

import subprocess
import sys

import pytest

START = "import itertools, multiprocessing, resource, numpy as np, sudoku_validator as sv\n"
# The solver needs unusually long for this board.
SLOW = ".........2.9..6.......7...........69.........8..6...2..2.....9.96......2...5..8.."
# These groups make 26 cells all differ. No 25x25 grid can do that, but a search cannot see it.
PIGEONS = "*map(sv.Group, itertools.combinations([1, *range(0, 625, 26)], 2)), sv.Group([2, 3], 26)"


def python(program):
    command = [sys.executable, "-c", START + program]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def ending(child):
    """Returns a child's exit status and its last line of output. The time limit only ends a hang."""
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
        "sv.count_solutions([0] * 256, 10**15, box_width=4, effort=10**15)",
        f"sv.generate(size=25, groups=[{PIGEONS}], effort=10**15)",
        f"sv.solve_many(np.broadcast_to(sv.to_numbers({SLOW!r}), (10**6, 81)))",
        "sv.grade_many(np.broadcast_to(np.uint8(0), (10**9, 81)))",
    ],
)
def test_ctrl_c_stops_long_work(call):
    # Each call would take many minutes. The timer raises KeyboardInterrupt, as Ctrl-C would.
    program = f"""
import signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.2)
try: {call}
except KeyboardInterrupt: print("interrupted")
"""
    assert ending(python(program)) == (0, "interrupted")


def test_ctrl_c_stops_the_emptying_of_cells():
    # A full solution needs no guess, so all the time goes into emptying it. A signal that waits
    # until the end is handled once, so only a generator that keeps looking sees a third.
    program = """
import random, signal
random.seed(1)
full = [(cell // 25 % 5 * 5 + cell // 125 + cell) % 25 + 1 for cell in range(625)]
def cage():
    cells = {full[cell]: cell for cell in random.sample(range(625), 9)}
    return sv.Group(cells.values(), sum(cells))
cages = [cage() for _ in range(1489)]
calls = []
def stop_at_the_third(*_):
    calls.append(1)
    if len(calls) == 3: raise KeyboardInterrupt
    signal.setitimer(signal.ITIMER_REAL, 0.05)
signal.signal(signal.SIGALRM, stop_at_the_third)
signal.setitimer(signal.ITIMER_REAL, 0.05)
try: print(sv.generate(1, solution=full, groups=cages))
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


def test_ctrl_c_stops_reading_where_no_board_turns_up():
    # The handler sets the timer again. It runs only once if signals wait until the whole text is
    # read, so a third call shows that the reader keeps checking for them.
    program = """
import signal
calls = []
def stop_at_the_third(*_):
    calls.append(1)
    if len(calls) == 3: raise KeyboardInterrupt
    signal.setitimer(signal.ITIMER_REAL, 0.01)
text = b"1\\n" * 10**8
signal.signal(signal.SIGALRM, stop_at_the_third)
signal.setitimer(signal.ITIMER_REAL, 0.01)
try: print(sv.read(text))
except KeyboardInterrupt: print("interrupted")
"""
    assert ending(python(program)) == (0, "interrupted")


@pytest.mark.parametrize("call", ["validate_many(grids)", "is_valid(grids[0])", "read_file(null)"])
def test_ctrl_c_anywhere_in_a_first_call_is_no_panic(call):
    program = f"""
import os, sys
grids, null = np.zeros((2, 9, 9), int), os.devnull
np.ma.filled(grids)
sys.unraisablehook = lambda _: None
for stop in itertools.count():
    calls = itertools.count()
    def interrupt(frame, event, _):
        if event == "call" and next(calls) == stop: raise KeyboardInterrupt
    sys.setprofile(interrupt)
    try: sv.{call}
    except KeyboardInterrupt: continue
    print("interrupted" if stop else "ran no Python code")
    break
"""
    assert ending(python(program)) == (0, "interrupted")


def test_a_daemon_thread_ends_quietly():
    # `Slow` prolongs the interpreter's shutdown, so that the thread checks for signals during it.
    program = """
import threading, time
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.3)
itertools.slow = Slow()
threading.Thread(target=sv.count_solutions, args=("." * 81, 10**15), daemon=True).start()
time.sleep(0.1)
print("done")
"""
    assert ending(python(program)) == (0, "done")


@pytest.mark.parametrize("rules", ["", "box_width=3"])
def test_a_plain_array_runs_no_python_code(rules):
    # Python code is slow, and before 3.14 a daemon thread that is ended in it aborts the process.
    program = f"""
import sys
grids, calls = np.zeros((2, 9, 9), int), []
def judge(): sv.validate_many(grids, {rules}), sv.check_answers(grids, grids[:, ::-1], {rules})
judge()
sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
judge()
print(calls)
"""
    assert ending(python(program)) == (0, "['judge']")
