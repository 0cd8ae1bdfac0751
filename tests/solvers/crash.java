class Solution {
    public int totalNQueens(int n) {
        return place(n, 0, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    int place(int n, int row, boolean[] cols, boolean[] falling, boolean[] rising) {
        int total = row == n ? 1 : 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || falling[row - col] || rising[row + col]) continue;
            cols[col] = falling[row - col] = rising[row + col] = true;
            total += place(n, row + 1, cols, falling, rising);
            cols[col] = falling[row - col] = rising[row + col] = false;
        }
        return total;
    }
}
