class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        unordered_set<int> columns, diagonals;
        function<void(int)> place = [&](int row) {
            if (row == n) return boards.push_back(board);
            for (int col = 0; col < n; col++) {
                if (columns.count(col) || diagonals.count(row + col)) continue;
                columns.insert(col), diagonals.insert(row + col), board[row][col] = 'Q';
                place(row + 1);
                columns.erase(col), diagonals.erase(row + col), board[row][col] = '.';
            }
        };
        place(0);
        return boards;
    }
};
