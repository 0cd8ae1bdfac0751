"""The verdict on a board."""

import json
from dataclasses import dataclass

from . import _core
from ._core import Solution
from ._values import is_mixed, plain, whole


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    """It is true if it is valid, and prints as `queens check` does."""

    valid: bool
    """Whether every board is a full solution."""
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


def check(board: object, *, n: int | None = None) -> Verdict:
    """Judges a list of columns, nested lists, a NumPy array or text, with one board or several.

    Raises ValueError if it is no board at all.
    """
    value = board.columns if isinstance(board, Solution) else plain(board)
    if is_mixed(value):
        raise ValueError("the items of this list are of different kinds")
    if n is None and isinstance(board, Solution):
        n = board.n
    is_columns = isinstance(value, list) and len(value) > 0 and all(type(item) is int for item in value)
    # Columns that reach n, and have no 0, can only count from 1.
    from_zero = is_columns and isinstance(value, list) and (0 in value or len(value) not in value)
    text = value if isinstance(value, str) else repr(value)
    valid, words, facts, picture = _core.check(text, None if n is None else whole(n, "n"), from_zero)
    verdict = json.loads(facts)
    attacks = [
        attack["squares"] for fault in verdict.get("faults", [])[:1] for attack in fault.get("attacks", [])
    ]
    if is_columns and not from_zero and "counted from 1" not in words:
        words += "\nnote: counted from 1, since the columns have n and no 0"
    return Verdict(valid, [(first, second) for first, second in attacks], words, picture)
