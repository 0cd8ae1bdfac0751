def safe(queens, col):
    return all(q != col and abs(q - col) != len(queens) - r for r, q in enumerate(queens))


def search(n, queens):
    if len(queens) == n:
        yield queens
    for col in range(n):
        if safe(queens, col):
            yield from search(n, [*queens, col])


n = int(input("Enter the number of queens: "))
solutions = list(search(n, []))
if not solutions:
    print("No solution exists")
for number, queens in enumerate(solutions, 1):
    print(f"Solution {number}:")
    for q in queens:
        print(" ".join("Q" if col == q else "." for col in range(n)))
    print()
print("Total solutions:", len(solutions))
