class Solution:
    def solveNQueens(self, n):
        boards, rows = [], []

        def place():
            if len(rows) == n:
                boards.append(rows)
                return
            queens = [row.index("Q") for row in rows]
            for col in range(n):
                if all(q != col and abs(q - col) != len(rows) - r for r, q in enumerate(queens)):
                    rows.append("." * col + "Q" + "." * (n - col - 1))
                    place()
                    rows.pop()

        place()
        return boards
