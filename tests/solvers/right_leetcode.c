static void place(int n, int row, int *queens, char ***boards, int *count) {
    if (row == n) {
        char **board = boards[(*count)++] = malloc(n * sizeof *board);
        for (int r = 0; r < n; r++) {
            board[r] = memset(calloc(n + 1, 1), '.', n);
            board[r][queens[r]] = 'Q';
        }
        return;
    }
    for (int col = 0; col < n; col++) {
        bool safe = true;
        for (int r = 0; r < row; r++) safe &= queens[r] != col && abs(queens[r] - col) != row - r;
        queens[row] = col;
        if (safe) place(n, row + 1, queens, boards, count);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    char ***boards = malloc(400 * sizeof *boards);
    int queens[9];
    *returnSize = 0;
    place(n, 0, queens, boards, returnSize);
    *returnColumnSizes = malloc(400 * sizeof(int));
    for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = n;
    return boards;
}
