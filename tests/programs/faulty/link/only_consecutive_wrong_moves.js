// A right move resets the count of wrong moves, so only three in a row lose.
const tok = require('fs').readFileSync(0, 'utf8').split(/\s+/);
let at = 0, wins = 0;
for (let t = +tok[at++]; t > 0; t--) {
  const n = +tok[at++], b = tok.slice(at, at += n * n);
  let streak = 0, left = n * n;
  for (let m = +tok[at++]; m > 0; m--) {
    const [x, y, u, v] = tok.slice(at, at += 4).map(s => s - 1);
    if (streak === 3 || left === 0) continue;
    const p = x * n + y, q = u * n + v;
    if (p !== q && b[p] !== '*' && b[p] === b[q]) { b[p] = b[q] = '*'; left -= 2; streak = 0; }
    else streak++;
  }
  console.log(left ? 'Game Over' : 'Congratulations');
  if (!left) wins++;
}
console.log(wins);
