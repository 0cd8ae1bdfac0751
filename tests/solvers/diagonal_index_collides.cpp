#include <bits/stdc++.h>
using namespace std;

int n, queens[20];
bool cols[20], falling[40], rising[40];

void place(int row) {
    if (row == n) {
        for (int r = 0; r < n; r++) cout << queens[r] + 1 << " \n"[r == n - 1];
        return;
    }
    for (int col = 0; col < n; col++) {
        if (cols[col] || falling[abs(row - col)] || rising[row + col]) continue;
        cols[col] = falling[abs(row - col)] = rising[row + col] = true;
        queens[row] = col;
        place(row + 1);
        cols[col] = falling[abs(row - col)] = rising[row + col] = false;
    }
}

int main() {
    cin >> n;
    place(0);
}
