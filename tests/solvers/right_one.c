#include <stdio.h>
int n, board[20][20];

int safe(int row, int col) {
    int i, j;
    for (i = 0; i < col; i++) if (board[row][i]) return 0;
    for (i = row, j = col; i >= 0 && j >= 0; i--, j--) if (board[i][j]) return 0;
    for (i = row, j = col; i < n && j >= 0; i++, j--) if (board[i][j]) return 0;
    return 1;
}

int solve(int col) {
    if (col >= n) return 1;
    for (int row = 0; row < n; row++) {
        if (!safe(row, col)) continue;
        board[row][col] = 1;
        if (solve(col + 1)) return 1;
        board[row][col] = 0;
    }
    return 0;
}

void main() {
    printf("Board size: ");
    scanf("%d", &n);
    if (!solve(0)) {
        printf("Solution does not exist");
        return;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(" %d ", board[i][j]);
        printf("\n");
    }
}
