int count(int all, int cols, int left, int right) {
    if (cols == all) return 1;
    int sum = 0;
    for (int bit = 1; bit <= all; bit <<= 1) {
        if (!((cols | left | right) & bit)) sum += count(all, cols | bit, left << 1, right >> 1);
    }
    return sum;
}

int totalNQueens(int n) { return count((1 << n) - 1, 0, 0, 0); }
