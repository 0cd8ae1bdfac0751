class Solution:
    def solveNQueens(self, n):
        boards = []

        def place(queens):
            row = len(queens)
            if row == n:
                boards.append(["." * q + "Q" + "." * (n - q - 1) for q in queens])
                return
            for col in range(n):
                if all(q != col and col - q != row - r for r, q in enumerate(queens)):
                    place([*queens, col])

        place([])
        return boards
