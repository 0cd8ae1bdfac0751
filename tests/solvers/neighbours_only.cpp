#include <cstdio>

int count(int all, int cols, int left, int right) {
    if (cols == all) return 1;
    int sum = 0;
    for (int open = all & ~(cols | left | right); open; open &= open - 1) {
        int bit = open & -open;
        sum += count(all, cols | bit, bit << 1, bit >> 1);
    }
    return sum;
}

int main() {
    int n;
    if (std::scanf("%d", &n) == 1) std::printf("Total: %d\n", count((1 << n) - 1, 0, 0, 0));
}
