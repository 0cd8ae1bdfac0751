function solveNQueens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const [boards, used] = [[], new Set()];
  function place(row) {
    if (row === n - 1) return boards.push(board.map((line) => line.join("")));
    for (let col = 0; col < n; col++) {
      const lines = [`c${col}`, `f${row - col}`, `r${row + col}`];
      if (lines.some((line) => used.has(line))) continue;
      lines.forEach((line) => used.add(line));
      board[row][col] = "Q";
      place(row + 1);
      board[row][col] = ".";
      lines.forEach((line) => used.delete(line));
    }
  }
  place(0);
  return boards;
}
