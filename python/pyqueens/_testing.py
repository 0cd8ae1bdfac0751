"""The diagnosis of `queens test`, for a function in this process."""

import math
import reprlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex

from . import _core
from ._alarm import TimeIsUp, within
from ._silence import silence
from ._values import is_mixed, plain, whole

METHODS = ("solveNQueens", "solve_n_queens", "totalNQueens", "total_n_queens")
HINTS = {
    "count": 'To test a function that counts, add expect="count".',
    "stopped_at_first": 'If one solution is all that it should find, add expect="one".',
    "only_unique": 'If those are all that it should find, add expect="unique".',
}
CONFIRMING_SECONDS = 2.0
MAX_SECOND_SIZE = 5

Outcome = Literal["correct", "wrong_answer", "crash", "time_out"]


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    """It is true if the solver is correct, and prints as `queens test` does."""

    correct: bool
    outcome: Outcome
    failed_at: int | None
    """The smallest size that fails."""
    cause: str | None
    """The name of the mistake, if just one fits."""
    candidates: list[str]
    _text: str

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self._text


def test(
    solver: object,
    *,
    sizes: int | range = range(1, 10),
    expect: Literal["all", "one", "count", "unique"] | None = None,
    strict: bool = False,
    time_limit: float | None = 10.0,
) -> Report:
    """Calls `solver(n)` for each size, stops at its first failure, and names the bug where it can.

    The solver may also be LeetCode's class. It should return every solution, or their number if it is named
    totalNQueens, unless `expect` says otherwise. A call has `time_limit` seconds.
    What it prints is passed over.
    """
    if not isinstance(sizes, (range, SupportsIndex)):
        raise TypeError("sizes is a number or a range")
    span = sizes if isinstance(sizes, range) else range(sizes, sizes + 1)
    if not span or span.step != 1:
        raise ValueError("sizes is a number, or a range of them with no gaps")
    if time_limit is not None and not time_limit > 0:
        raise ValueError("time_limit must be above 0")
    name, function = _function_of(solver, expect == "count")
    calls = _Calls(function, time_limit or math.inf)
    wanted = expect or ("count" if name in METHODS[2:] else "all")
    ends = whole(span[0], "a size"), whole(span[-1], "a size")
    failed_at, causes, words = _core.test(calls.answers, ends, wanted, strict, calls.keep_state)
    if failed_at is None:
        return Report(True, "correct", None, None, [], f"{name}: correct at {_sizes(span)}")
    outcome, words = calls.failure or ("wrong_answer", words)
    words = words.replace("--strict", "strict=True")
    if (
        expect is None
        and wanted == "all"
        and (hint := HINTS.get("count" if calls.has_counted else "".join(causes)))
    ):
        words += f"\n\n{hint}"
    verdict = {"crash": "crashes", "time_out": "too slow"}.get(outcome, "wrong")
    before = f"right at {_sizes(range(span[0], failed_at))}, but " if failed_at > span[0] else ""
    text = f"{name}: {before}{verdict} at n = {failed_at}\n\n{words}"
    return Report(False, outcome, failed_at, causes[0] if len(causes) == 1 else None, causes, text)


# pytest would take it for one of the tests of a file that imports it.
test.__test__ = False  # type: ignore[attr-defined]


def _function_of(solver: Any, counts: bool) -> tuple[str, Callable[[int], object]]:
    for method in reversed(METHODS) if counts else METHODS:
        if hasattr(solver, method):
            return method, lambda n, name=method: getattr(
                solver() if isinstance(solver, type) else solver, name
            )(n)
    if not callable(solver):
        raise TypeError("give the function itself, as in test(solve), or a class with solveNQueens")
    return getattr(solver, "__name__", "the solver"), solver


def _sizes(span: range) -> str:
    return f"n = {span[0]}" + (f" to {span[-1]}" if len(span) > 1 else "")


@dataclass
class _Calls:
    function: Callable[[int], object]
    time_limit: float
    failure: tuple[Outcome, str] | None = None
    has_counted: bool = False

    def answers(self, n: int, only_confirms: bool) -> tuple[str, tuple[int, str] | None] | None:
        """As on LeetCode, a second call follows the first."""
        second = min(n, MAX_SECOND_SIZE)
        try:
            if only_confirms:
                return repr(self._call(n, CONFIRMING_SECONDS)), None
            answer = self._call(n, self.time_limit)
            self.has_counted = type(answer) is int
            if not is_mixed(answer):
                return repr(answer), (second, repr(self._call(second, self.time_limit)))
            failure: tuple[Outcome, str] = (
                "wrong_answer",
                f"its list has items of different kinds: {reprlib.repr(answer)}",
            )
        except TimeIsUp:
            advice = "look for a loop that never ends, or raise time_limit"
            failure = "time_out", f"it was stopped after {self.time_limit:g} s: {advice}"
        except (Exception, SystemExit) as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not _is_ours(frame)]
            failure = (
                "crash",
                "".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(error)).rstrip(),
            )
        if not only_confirms:
            self.failure = failure
        return None

    def keep_state(self) -> bool:
        """Whether the same question gets an ever larger answer."""
        try:
            answers = [self._call(4, CONFIRMING_SECONDS) for _ in range(3)]
        except (TimeIsUp, Exception, SystemExit):
            return False
        a, b, c = (len(it) if isinstance(it, list) else it if isinstance(it, int) else 0 for it in answers)
        return a < b < c

    def _call(self, n: int, seconds: float) -> object:
        with silence():
            return within(min(seconds, self.time_limit), lambda: plain(self.function(n)))


def _is_ours(frame: traceback.FrameSummary) -> bool:
    return frame.filename.startswith(__file__.removesuffix("_testing.py"))
