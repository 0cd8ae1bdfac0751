"""The N-Queens problem: place n queens on an n×n board so that none attacks another.

Rows and columns count from 0 at the top left. "No solution" is an answer, never an error.
"""

from ._batches import Answer, Instance, count_many, generate, solve_many
from ._checking import Verdict, check
from ._core import VERSION, Solution, SquareCounts
from ._searching import count, count_by_square, export, samples, solutions, solve
from ._testing import Report, test

__version__ = VERSION
__all__ = [
    "Answer",
    "Instance",
    "Report",
    "Solution",
    "SquareCounts",
    "Verdict",
    "check",
    "count",
    "count_by_square",
    "count_many",
    "export",
    "generate",
    "samples",
    "solutions",
    "solve",
    "solve_many",
    "test",
]
