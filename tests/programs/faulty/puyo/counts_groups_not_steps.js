// Every vanished group adds one to the answer, rather than every step.
const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n');
let cols = [0, 1, 2, 3, 4, 5].map(c => rows.map(r => r[c]).filter(x => x !== '.').reverse());
function take(x, y, k, out) {
  if (cols[x]?.[y] !== k) return out;
  cols[x][y] = null;
  out.push([x, y]);
  take(x + 1, y, k, out); take(x - 1, y, k, out); take(x, y + 1, k, out);
  return take(x, y - 1, k, out);
}
let total = 0, before;
do {
  before = total;
  cols.forEach((col, x) => col.forEach((k, y) => {
    if (!k) return;
    const got = take(x, y, k, []);
    if (got.length >= 4) total++;
    else for (const [i, j] of got) cols[i][j] = k;
  }));
  cols = cols.map(col => col.filter(Boolean));
} while (total > before);
console.log(total);
