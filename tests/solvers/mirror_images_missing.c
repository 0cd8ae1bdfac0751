#include <stdio.h>
#include <stdlib.h>
int n, queens[20];

void place(int row) {
    if (row == n) {
        for (int r = 0; r < n; r++) printf("(%d, %d) ", r, queens[r]);
        puts("");
        return;
    }
    for (int col = 0; col < (row ? n : (n + 1) / 2); col++) {
        int r = 0;
        while (r < row && queens[r] != col && abs(queens[r] - col) != row - r) r++;
        queens[row] = col;
        if (r == row) place(row + 1);
    }
}

int main(int argc, char **argv) {
    n = atoi(argv[1]);
    place(0);
}
