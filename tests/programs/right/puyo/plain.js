// Depth-first search, reading all of standard input at once.
const a = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(s => s.split(''));
function dfs(r, c, k, seen, group) {
  if (r < 0 || r >= 12 || c < 0 || c >= 6 || seen[r][c] || a[r][c] !== k) return;
  seen[r][c] = true;
  group.push([r, c]);
  for (const [y, x] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) dfs(r + y, c + x, k, seen, group);
}
let ans = 0;
while (true) {
  const seen = a.map(() => Array(6).fill(false));
  let hit = false;
  for (let r = 0; r < 12; r++)
    for (let c = 0; c < 6; c++) {
      const group = [];
      if (a[r][c] !== '.') dfs(r, c, a[r][c], seen, group);
      if (group.length < 4) continue;
      hit = true;
      for (const [y, x] of group) a[y][x] = '.';
    }
  if (!hit) break;
  ans++;
  for (let c = 0; c < 6; c++) {
    const rest = a.map(row => row[c]).filter(k => k !== '.');
    for (let r = 11; r >= 0; r--) a[r][c] = rest.pop() || '.';
  }
}
console.log(ans);
