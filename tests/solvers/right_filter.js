/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const columns = [...Array(n).keys()];
  let partial = [[]];
  for (let row = 0; row < n; row++) {
    partial = partial.flatMap((queens) =>
      columns
        .filter((col) => queens.every((q, r) => q !== col && Math.abs(q - col) !== row - r))
        .map((col) => [...queens, col]),
    );
  }
  return partial.map((queens) => queens.map((q) => ".".repeat(q) + "Q" + ".".repeat(n - q - 1)));
};
