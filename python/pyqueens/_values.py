"""Users' values, in the forms that the library takes."""

import operator
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from ._core import Solution


def whole(value: SupportsIndex, name: str, bits: int = 32) -> int:
    number = operator.index(value)
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} {'cannot be negative' if number < 0 else 'is too large'}")
    return number


def plain(value: object) -> object:
    """Tuples, sets, generators, NumPy's arrays and solutions become lists."""
    if isinstance(value, Solution):
        return value.rows if value.n <= 64 else value.columns
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping)):
        return [plain(item) for item in value]
    return value
