const n = Number(require("fs").readFileSync(0, "utf8"));
const all = (1 << n) - 1;
let total = 0;

function search(cols, left, right) {
  if (cols === all) total++;
  for (let open = all & ~(cols | left | right); open; open &= open - 1) {
    const bit = open & -open;
    search(cols | bit, (left | bit) << 1, (right | bit) >> 1);
  }
}

search(0, 0, 0);
console.log(`There are ${total} solutions for ${n} queens.`);
