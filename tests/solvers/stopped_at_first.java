class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] row : board) Arrays.fill(row, '.');
        List<List<String>> boards = new ArrayList<>();
        place(board, 0, boards);
        return boards;
    }

    boolean place(char[][] board, int row, List<List<String>> boards) {
        if (row == board.length) {
            List<String> rows = new ArrayList<>();
            for (char[] line : board) rows.add(new String(line));
            return boards.add(rows);
        }
        for (int col = 0; col < board.length; col++) {
            if (!safe(board, row, col)) continue;
            board[row][col] = 'Q';
            if (place(board, row + 1, boards)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    boolean safe(char[][] board, int row, int col) {
        for (int r = 0; r < row; r++) {
            for (int c = 0; c < board.length; c++) {
                if (board[r][c] == 'Q' && (c == col || Math.abs(c - col) == row - r)) return false;
            }
        }
        return true;
    }
}
