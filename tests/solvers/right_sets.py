class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        used = defaultdict(bool)
        board = [["."] * n for _ in range(n)]
        boards = []

        def place(row):
            if row == n:
                boards.append(deepcopy(board))
                return
            for col in range(n):
                lines = [("|", col), ("\\", row - col), ("/", row + col)]
                if not any(used[line] for line in lines):
                    used.update(dict.fromkeys(lines, True))
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."
                    used.update(dict.fromkeys(lines, False))

        place(0)
        print("debugging:", len(boards), [n, n])
        return [["".join(row) for row in found] for found in boards]
