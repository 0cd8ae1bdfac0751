def solveNQueens(n):
    queens, boards = [0] * n, []

    def safe(row, col):
        for r in range(row - 1):
            if queens[r] == col or abs(queens[r] - col) == row - r:
                return False
        return True

    def place(row):
        if row == n:
            boards.append(["".join("Q" if col == q else "." for col in range(n)) for q in queens])
            return
        for col in range(n):
            if safe(row, col):
                queens[row] = col
                place(row + 1)

    place(0)
    return boards
