#include <cstdlib>
#include <iostream>
#include <vector>

const int MAX_SOLUTIONS = 50;
int n, found;

void place(std::vector<int> queens) {
    int row = queens.size();
    if (row == n && found++ < MAX_SOLUTIONS) {
        for (int q : queens) {
            for (int col = 0; col < n; col++) std::cout << (col == q) << ' ';
            std::cout << '\n';
        }
        std::cout << '\n';
    }
    for (int col = 0; col < n; col++) {
        bool safe = true;
        for (int r = 0; r < row; r++) safe = safe && queens[r] != col && std::abs(queens[r] - col) != row - r;
        if (!safe) continue;
        queens.push_back(col);
        place(queens);
        queens.pop_back();
    }
}

int main() {
    std::cin >> n;
    place({});
}
