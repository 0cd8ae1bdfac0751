#define ll long long
class Solution {
    ll count(int all, int cols, int left, int right) {
        if (cols == all) return 1;
        ll sum = 0;
        for (int open = all & ~(cols | left | right); open; open &= open - 1) {
            int bit = open & -open;
            sum += count(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return sum;
    }

public:
    int totalNQueens(int n) { return count((1 << n) - 1, 0, 0, 0); }
};
