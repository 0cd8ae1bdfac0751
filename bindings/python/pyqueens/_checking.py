"""The verdict on a board."""

from dataclasses import dataclass

from . import _core
from ._core import Solution
from ._values import is_mixed, plain, whole


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    """It is true if it is valid, and prints as `queens check` does."""

    valid: bool
    """Whether every board is a full solution and, if all were asked for, each is there once."""
    attacks: list[tuple[str, str]]
    """Up to 20 pairs of queens that attack each other on the first faulty board, by chess name."""
    _text: str
    _picture: str | None

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str | None:
        return self._picture


def check(board: object, *, n: int | None = None, all: bool = False) -> Verdict:
    """Judges a list of columns, nested lists, a NumPy array or text, with one board or several.

    With `all`, they should be every solution of their size, or the number of those.
    Raises ValueError where it cannot tell, with the line that stands in the way.
    """
    value = board.columns if isinstance(board, Solution) else plain(board)
    if is_mixed(value):
        raise ValueError("the items of this list are of different kinds")
    if n is None and isinstance(board, Solution):
        n = board.n
    text = value if isinstance(value, str) else repr(value)
    valid, words, attacks, picture = _core.check(
        text, None if n is None else whole(n, "n"), all, _first(value)
    )
    return Verdict(valid, attacks, words, picture)


def _first(value: object) -> int | None:
    """What a list of columns counts from. Columns that reach n, and have no 0, can only count from 1."""
    if not isinstance(value, list) or {type(item) for item in value} != {int}:
        return None
    if min(value) < -1:
        # These may be the literals of a SAT solver's model.
        return None
    return int(0 not in value and len(value) in value)
