var totalNQueens = function (n) {
  if (n === 1) return 1;
  const all = (1 << n) - 1;
  const count = (cols, left, right, allowed) => {
    let sum = Number(cols === all);
    for (let open = allowed & ~(cols | left | right); open; open &= open - 1) {
      const bit = open & -open;
      sum += count(cols | bit, (left | bit) << 1, (right | bit) >> 1, all);
    }
    return sum;
  };
  return 2 * count(0, 0, 0, (1 << Math.ceil(n / 2)) - 1);
};
