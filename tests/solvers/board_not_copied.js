var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const boards = [];
  const attacked = (row, col) =>
    board.some((line, r) => line.some((it, c) => it === "Q" && (c === col || Math.abs(c - col) === row - r)));
  const place = (row) => {
    if (row === n) return boards.push([...board]);
    for (let col = 0; col < n; col++) {
      if (attacked(row, col)) continue;
      board[row][col] = "Q";
      place(row + 1);
      board[row][col] = ".";
    }
  };
  place(0);
  return boards.map((found) => found.map((line) => line.join("")));
};
