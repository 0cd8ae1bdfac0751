boards = []


class Solution:
    def solveNQueens(self, n, queens=()):
        if len(queens) == n:
            boards.append(["." * q + "Q" + "." * (n - q - 1) for q in queens])
        for col in range(n):
            if all(q != col and abs(q - col) != len(queens) - r for r, q in enumerate(queens)):
                self.solveNQueens(n, (*queens, col))
        return boards
