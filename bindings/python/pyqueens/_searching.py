"""Solving, listing and counting. They leave the GIL to other threads, and stop on Ctrl-C."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from . import _core
from ._core import Solution, SquareCounts
from ._values import whole

Squares: TypeAlias = str | Iterable[str | Sequence[int]]
"""Chess names, as in "a8 c7" or ["a8", "c7"], or pairs of a row and a column."""

MethodName: TypeAlias = Literal["auto", "first", "formula", "random", "uniform"]

MAX_BATCH = 4096


def count(
    n: int = 8,
    *,
    unique: bool = False,
    queens: Squares = (),
    blocked: Squares = (),
    threads: int | None = None,
    time_limit: float | None = None,
) -> int:
    """The number of solutions. With `unique`, rotations and reflections count once.

    Raises TimeoutError after `time_limit` seconds, and ValueError for a board past the limits.
    """
    return query(n, queens, blocked, threads, time_limit).count(unique)


def solve(
    n: int = 8,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    method: MethodName = "auto",
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Solution | None:
    """One solution, or None if there is none. A `seed` gives a random one, the same each time."""
    return query(n, queens, blocked, threads, time_limit).solve(method_with_seed(method, seed))


def solutions(
    n: int = 8,
    *,
    unique: bool = False,
    queens: Squares = (),
    blocked: Squares = (),
    threads: int | None = None,
) -> Iterator[Solution]:
    """All solutions in backtracking order, found as they are asked for."""
    return _batched(query(n, queens, blocked, threads, None).listing(unique))


def samples(
    n: int = 8,
    *,
    count: int,
    queens: Squares = (),
    blocked: Squares = (),
    method: Literal["uniform", "random"] = "uniform",
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Iterator[Solution]:
    """So many independent draws, or none if there is no solution.

    With "uniform" every solution has the same chance, up to n = 24. "random" takes any size, and is biased.
    """
    drawing = query(n, queens, blocked, threads, time_limit)
    return _batched(drawing.samples(method_with_seed(method, seed), whole(count, "count", 64)))


def count_by_square(
    n: int = 8,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    threads: int | None = None,
    time_limit: float | None = None,
) -> SquareCounts:
    """The number of solutions through each square."""
    return query(n, queens, blocked, threads, time_limit).count_by_square()


def export(
    n: int = 8, *, format: Literal["dimacs", "minizinc"], queens: Squares = (), blocked: Squares = ()
) -> str:
    """The puzzle as a model for another solver. In DIMACS, a square is variable n * row + column + 1."""
    return query(n, queens, blocked).written(format)


def _batched(listing: _core.Listing) -> Iterator[Solution]:
    most = 1
    while batch := listing.more(most):
        yield from batch
        most = min(2 * most, MAX_BATCH)


def method_with_seed(method: str, seed: int | None) -> str:
    if method not in ("random", "uniform") and seed is None:
        return method
    if method not in ("auto", "random", "uniform"):
        raise ValueError("a seed goes only with the methods random and uniform")
    return f"{'random' if method == 'auto' else method}:{fresh_unless_given(seed)}"


def fresh_unless_given(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole(seed, "seed", 64)


def seconds(limit: float | None) -> float | None:
    if limit is not None and not limit >= 0:
        raise ValueError("time_limit is a number of seconds from 0 up")
    return limit


def query(
    n: int, queens: Squares, blocked: Squares, threads: int | None = None, limit: float | None = None
) -> _core.Query:
    return _core.Query(
        whole(n, "n"),
        _squares(queens, n),
        _squares(blocked, n),
        whole(threads or 0, "threads"),
        seconds(limit),
    )


def _squares(squares: Squares, n: int) -> tuple[list[str], list[tuple[int, int]]]:
    names, pairs = [], []
    for square in [squares] if isinstance(squares, str) else squares:
        if isinstance(square, str):
            names.append(square)
        elif hasattr(square, "__len__") and len(square) == 2:
            pairs.append((whole(square[0], "a row"), whole(square[1], "a column")))
            if max(pairs[-1]) >= n:
                raise ValueError(f"{pairs[-1]} is off the {n}×{n} board: rows and columns count from 0")
        else:
            raise TypeError(f'a square is a name such as "c7" or a pair (row, column), not {square!r}')
    return names, pairs
