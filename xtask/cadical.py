"""Solves a CSPLib N-Queens file with CaDiCaL, for the benchmark.

`cadical.py FILE SECONDS` prints yes, no or unknown, and the seconds spent solving.
With no arguments it prints the versions.
"""

import ast
import itertools
import re
import sys
import time
from collections import defaultdict
from pathlib import Path

import pysat
from pysat.solvers import Cadical195

Square = tuple[int, int]
CONFLICTS_A_TURN = 20_000


def lines(square: Square) -> list[tuple[str, int]]:
    row, column = square
    return [("row", row), ("column", column), ("rising", row + column), ("falling", row - column)]


def clauses(text: str) -> list[list[int]]:
    """One variable a free square: a queen on each open row and column, and no two on any line."""
    pairs = re.findall(r"(\w+)\s*=\s*(\d+|\[[\d\s,\[\]]*\])", text)
    values = {key: ast.literal_eval(value) for key, value in pairs}
    n = values["n"]
    blocked = {(row - 1, column - 1) for row, column in values.get("blocks", [])}
    taken = {line for queen in values.get("init", []) for line in lines(queen)}
    for number, rising in values.get("diags", [])[: values.get("numdiags")]:
        taken.add(("rising", number) if rising else ("falling", number - (n - 1)))

    rows, columns = ([i for i in range(n) if (kind, i) not in taken] for kind in ("row", "column"))
    free = [s for s in itertools.product(rows, columns) if s not in blocked and taken.isdisjoint(lines(s))]
    members: dict[tuple[str, int], list[int]] = defaultdict(list)
    for variable, square in enumerate(free, start=1):
        for line in lines(square):
            members[line].append(variable)
    needed = [members["row", row] for row in rows] + [members["column", column] for column in columns]
    return needed + [[-a, -b] for line in members.values() for a, b in itertools.combinations(line, 2)]


def main() -> None:
    if len(sys.argv) == 1:
        print(f"CaDiCaL 1.9.5 through python-sat {pysat.__version__}")
        return
    with Cadical195() as solver:
        for clause in clauses(Path(sys.argv[1]).read_text()):
            solver.add_clause(clause)
        start, answer = time.perf_counter(), None
        while answer is None and time.perf_counter() - start < float(sys.argv[2]):
            solver.conf_budget(CONFLICTS_A_TURN)
            answer = solver.solve_limited()
        print({True: "yes", False: "no", None: "unknown"}[answer], time.perf_counter() - start)


if __name__ == "__main__":
    main()
