class Solution {
    vector<vector<string>> boards;

    bool safe(vector<string> &board, int row, int col) {
        int n = board.size();
        for (int up = 1; up <= row; up++) {
            for (int c : {col - up, col, col + up}) {
                if (c >= 0 && c < n && board[row - up][c] == 'Q') return false;
            }
        }
        return true;
    }

    void place(vector<string> &board, int row) {
        if (row == (int)board.size()) return boards.push_back(board);
        for (int col = 0; col < (int)board.size(); col++) {
            if (safe(board, row, col)) {
                board[row][col] = 'Q';
                place(board, row + 1);
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        place(board, 0);
        return boards;
    }
};
