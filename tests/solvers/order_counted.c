int rows[20], cols[20];

int count(int n, int placed) {
    if (placed == n) return 1;
    int sum = 0;
    for (int square = 0; square < n * n; square++) {
        int r = rows[placed] = square / n, c = cols[placed] = square % n, i = 0;
        while (i < placed && rows[i] != r && cols[i] != c && abs(rows[i] - r) != abs(cols[i] - c)) i++;
        if (i == placed) sum += count(n, placed + 1);
    }
    return sum;
}

int totalNQueens(int n) { return count(n, 0); }
