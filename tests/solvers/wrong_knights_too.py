class Solution:
    def totalNQueens(self, n, queens=()):
        def safe(col):
            gaps = [(len(queens) - r, abs(q - col)) for r, q in enumerate(queens)]
            return all(across not in (0, down) and (down, across) != (2, 3) for down, across in gaps)

        if len(queens) == n:
            return 1
        return sum(self.totalNQueens(n, (*queens, col)) for col in range(n) if safe(col))
