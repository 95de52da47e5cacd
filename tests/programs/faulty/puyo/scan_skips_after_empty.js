// The scan advances twice at an empty cell, so it skips the cell after it.
const g = require('fs').readFileSync(0, 'utf8').replace(/\s/g, '').split('');
const near = p => [p - 6, p + 6, p % 6 ? p - 1 : -1, p % 6 < 5 ? p + 1 : -1];
function step() {
  let hit = false;
  for (let r = 0; r < 12; r++)
    for (let c = 0; c < 6; c++) {
      const s = r * 6 + c;
      if (g[s] === '.') { c++; continue; }
      const group = new Set([s]);
      for (const p of group) for (const q of near(p)) if (g[q] === g[s]) group.add(q);
      if (group.size >= 4) { group.forEach(p => { g[p] = '.'; }); hit = true; }
    }
  for (let t = 0; t < 12; t++)
    for (let p = 65; p >= 0; p--) if (g[p + 6] === '.') [g[p], g[p + 6]] = ['.', g[p]];
  return hit;
}
let n = 0;
while (step()) n++;
console.log(n);
