def place(n, queens, boards):
    if len(queens) == n:
        boards.append(["." * q + "Q" + "." * (n - q - 1) for q in queens])
    for col in range(n):
        if all(q != col and abs(q - col) != len(queens) - r for r, q in enumerate(queens)):
            place(n, [*queens, col], boards)


boards = []
for size in range(1, int(input()) + 1):
    place(size, [], boards)
print(boards)
