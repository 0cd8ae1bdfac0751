"""Random instances, and the answers to many instances at once."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from . import _core
from ._core import Solution
from ._searching import MethodName, fresh_unless_given, method_with_seed, query, seconds
from ._values import whole

MAX_AHEAD = 4096
"""The most instances that are taken before the first of them has its answer."""
LABELS = ("id", "name", "k", "seed", "level", "date")


class Instance(TypedDict):
    """The keywords for `solve` and `count`. As JSON, it is also a line for `queens solve --input`."""

    n: int
    queens: list[str]
    blocked: list[str]


@dataclass(frozen=True)
class Answer:
    """What became of one instance. Only the status "impossible" says that it has no solution."""

    status: Literal["solved", "impossible", "unfinished", "error"]
    solution: Solution | None
    count: int | None
    nodes: int
    seconds: float
    error: str | None


def generate(
    n: int,
    *,
    placed: int | None = None,
    blocked_share: float | None = None,
    diagonals: int | None = None,
    min_free: int = 4,
    count: int = 1,
    seed: int | None = None,
) -> Iterator[Instance]:
    """Independent random instances with so many queens, this share of blocked squares, or so many diagonals.

    Blocking leaves `min_free` squares in each row and column. A seed gives what `queens generate` gives.
    """
    if [placed, blocked_share, diagonals].count(None) != 2:
        raise ValueError("give one of placed, blocked_share and diagonals")
    size = whole(n, "n")
    instances = _core.Instances(
        size,
        None if placed is None else whole(placed, "placed"),
        blocked_share,
        None if diagonals is None else whole(diagonals, "diagonals"),
        whole(min_free, "min_free"),
        fresh_unless_given(seed),
    )
    drawn = map(instances.at, range(whole(count, "count", 63)))
    return (Instance(n=size, queens=queens, blocked=blocked) for queens, blocked in drawn)


def solve_many(
    instances: Iterable[Mapping[str, Any] | str],
    *,
    method: MethodName = "auto",
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Iterator[Answer]:
    """An answer for each instance, in order, found on all cores. `time_limit` is for each.

    An instance is a dict with `n`, `queens` and `blocked`, or a line of JSON, so an open file will do.
    """
    return _answers(instances, method_with_seed(method, seed), threads, time_limit)


def count_many(
    instances: Iterable[Mapping[str, Any] | str],
    *,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Iterator[Answer]:
    """As `solve_many`, but each answer has the `count` of solutions."""
    return _answers(instances, None, threads, time_limit)


def _answers(
    instances: Iterable[Mapping[str, Any] | str], method: str | None, threads: int | None, limit: float | None
) -> Iterator[Answer]:
    if isinstance(instances, (str, bytes, Mapping)):
        raise TypeError("instances are a list, a generator or an open file")
    return _served(iter(instances), _core.Batch(method, whole(threads or 0, "threads"), seconds(limit)))


def _served(instances: Iterator[Mapping[str, Any] | str], batch: _core.Batch) -> Iterator[Answer]:
    ahead, noted = 0, set[str]()

    def answers(most_ahead: int) -> Iterator[Answer]:
        nonlocal ahead
        while ahead and (reply := batch.next(ahead > most_ahead)):
            ahead -= 1
            outcome, notes = reply
            for note in sorted(set(notes) - noted):
                warnings.warn(f"in a line of the batch: {note}", stacklevel=3)
            noted.update(notes)
            yield Answer(*outcome)

    try:
        while True:
            try:
                instance = next(instances)
            except Exception as ending:
                # Even if the source has failed, what it gave before gets its answers.
                yield from answers(0)
                if isinstance(ending, StopIteration):
                    return
                raise
            ahead += _add(batch, instance)
            yield from answers(MAX_AHEAD - 1)
    finally:
        batch.close()


def _add(batch: _core.Batch, instance: object) -> bool:
    """Returns whether it will get an answer, which a blank line does not."""
    try:
        if isinstance(instance, str):
            if not (line := instance.strip("\ufeff \t\r\n")):
                return False
            batch.add_line(line)
        elif not isinstance(instance, Mapping):
            raise TypeError(f"an instance is a dict or a line of JSON, not {type(instance).__name__}")
        elif "n" not in instance or instance.keys() - {"n", "queens", "blocked", *LABELS}:
            raise ValueError(
                "a dict has n, and perhaps queens, blocked and id; pass a line of JSON as its text"
            )
        else:
            batch.add_puzzle(query(instance["n"], instance.get("queens", ()), instance.get("blocked", ())))
    except (TypeError, ValueError) as error:
        batch.add_error(str(error))
    return True
