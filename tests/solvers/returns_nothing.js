var solveNQueens = function (n) {
  const boards = [];
  const place = (queens) => {
    if (queens.length === n) boards.push(queens.map((q) => ".".repeat(q) + "Q" + ".".repeat(n - q - 1)));
    for (let col = 0; col < n; col++) {
      if (queens.every((q, r) => q !== col && Math.abs(q - col) !== queens.length - r)) place([...queens, col]);
    }
  };
  place([]);
};
