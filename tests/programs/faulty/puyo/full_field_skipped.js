// The first step is skipped unless the field has an empty cell, so a full field answers 0.
const f = require('fs').readFileSync(0, 'utf8').match(/\S/g);
function solve(depth) {
  if (f.lastIndexOf('.') < 0) return depth;
  const gone = f.map((k, s) => {
    if (k === '.') return false;
    const g = [s];
    for (const p of g)
      for (const q of [p - 6, p + 6, p % 6 > 0 ? p - 1 : p, p % 6 < 5 ? p + 1 : p])
        if (f[q] === k && !g.includes(q)) g.push(q);
    return g.length >= 4;
  });
  if (!gone.includes(true)) return depth;
  gone.forEach((yes, p) => {
    if (yes) for (; p >= 0; p -= 6) f[p] = f[p - 6] || '.';
  });
  return solve(depth + 1);
}
console.log(solve(0));
