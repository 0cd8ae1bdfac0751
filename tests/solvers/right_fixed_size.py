from itertools import permutations

N = 8
for queens in permutations(range(N)):
    if N == len({queens[i] + i for i in range(N)}) == len({queens[i] - i for i in range(N)}):
        print(queens)
