// Puyos fall after each group rather than after all groups of the step.
const a = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(s => [...s]);
function drop() {
  for (let c = 0; c < 6; c++) {
    const left = a.map(row => row[c]).filter(x => x !== '.');
    for (let r = 11; r >= 0; r--) a[r][c] = left.pop() || '.';
  }
}
function walk(r, c, k, seen, out) {
  if (!a[r] || a[r][c] !== k || seen[r][c]) return out;
  seen[r][c] = true;
  out.push([r, c]);
  for (const [y, x] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) walk(r + y, c + x, k, seen, out);
  return out;
}
let ans = 0;
for (;;) {
  const seen = a.map(() => []);
  let popped = false;
  for (let r = 0; r < 12; r++)
    for (let c = 0; c < 6; c++) {
      if (a[r][c] === '.') continue;
      const group = walk(r, c, a[r][c], seen, []);
      if (group.length < 4) continue;
      for (const [y, x] of group) a[y][x] = '.';
      drop();
      popped = true;
    }
  if (!popped) break;
  ans++;
}
console.log(ans);
