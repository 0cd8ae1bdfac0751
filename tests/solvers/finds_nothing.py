class Solution:
    def totalNQueens(self, n):
        queens = [0] * n

        def count(row):
            if row == n:
                return 1
            total = 0
            for queens[row] in range(n):
                if all(abs(queens[r] - queens[row]) not in (0, row - r) for r in range(row + 1)):
                    total += count(row + 1)
            return total

        return count(0)
