class Solution {
  solveNQueens(n) {
    this.boards = [];
    this.place(n, []);
    return this.boards;
  }

  place(n, queens) {
    if (queens.length === n) {
      this.boards.push(queens.map((q) => "Q".padStart(q + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (this.safe(queens, col)) this.place(n, queens.concat(col));
    }
  }

  safe(queens, col) {
    for (let r = queens.length - 1; r > 0; r--) {
      if (queens[r] === col || Math.abs(queens[r] - col) === queens.length - r) return false;
    }
    return true;
  }
}
