#include <stdio.h>
int n;
char board[20][21];

int safe(int row, int col) {
    for (int i = 0; i < row; i++) if (board[i][col] == 'Q') return 0;
    for (int i = row, j = col; i >= 0 && j > 0; i--, j--) if (board[i][j] == 'Q') return 0;
    for (int i = row, j = col; i >= 0 && j < n; i--, j++) if (board[i][j] == 'Q') return 0;
    return 1;
}

void place(int row) {
    if (row == n) {
        for (int i = 0; i < n; i++) puts(board[i]);
        puts("");
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!safe(row, col)) continue;
        board[row][col] = 'Q';
        place(row + 1);
        board[row][col] = '.';
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 2;
    for (int i = 0; i < n * n; i++) board[i / n][i % n] = '.';
    place(0);
}
