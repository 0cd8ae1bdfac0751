class Solution:
    def solveNQueens(self, n):
        columns, falling, rising = set(), set(), set()
        queens, boards = [0] * n, []

        def place(row):
            if row == n:
                boards.append(["." * q + "Q" + "." * (n - q - 1) for q in queens])
                return
            for col in range(n):
                if col in columns or row - col in falling or row + col in rising:
                    continue
                columns.add(col)
                falling.add(row - col)
                rising.add(row + col)
                queens[row] = col
                place(row + 1)
                columns.remove(col)
                falling.remove(row - col)

        place(0)
        return boards
