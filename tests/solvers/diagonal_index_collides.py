def place(n, queens, diagonals):
    row = len(queens)
    if row == n:
        print(queens)
    for col in range(n):
        if col not in queens and not {row - col, row + col} & diagonals:
            place(n, [*queens, col], diagonals | {row - col, row + col})


if __name__ == "__main__":
    place(int(input()), [], set())
