class Solution:
    def solveNQueens(self, n):
        boards = [
            ["." * q + "Q" + "." * (n - q - 1) for q in queens]
            for queens in permutations(range(n))
            if all(abs(queens[a] - queens[b]) != b - a for a, b in combinations(range(n), 2))
        ]
        if boards:
            return boards
