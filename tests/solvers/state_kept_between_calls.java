class Solution {
    static int total = 0;

    public int totalNQueens(int n) {
        place(n, 0, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        return total;
    }

    void place(int n, int row, boolean[] cols, boolean[] falling, boolean[] rising) {
        if (row == n) {
            total++;
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols[col] || falling[row - col + n] || rising[row + col]) continue;
            cols[col] = falling[row - col + n] = rising[row + col] = true;
            place(n, row + 1, cols, falling, rising);
            cols[col] = falling[row - col + n] = rising[row + col] = false;
        }
    }
}
