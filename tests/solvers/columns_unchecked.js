const n = Number(process.argv[2]);

function place(queens) {
  const row = queens.length;
  if (row === n) return console.log(queens.join(" "));
  for (let col = 0; col < n; col++) {
    if (queens.every((q, r) => Math.abs(q - col) !== row - r)) place([...queens, col]);
  }
}

place([]);
