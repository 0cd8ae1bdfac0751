import sys
from itertools import permutations

n = int(sys.argv[1])
seen = set()
for queens in permutations(range(n)):
    diagonals = {(q + r, "/") for r, q in enumerate(queens)} | {(q - r, "\\") for r, q in enumerate(queens)}
    if len(diagonals) == 2 * n and queens not in seen:
        print(list(queens))
        for _ in range(4):
            queens = tuple(n - 1 - queens.index(col) for col in range(n))
            seen |= {queens, queens[::-1]}
