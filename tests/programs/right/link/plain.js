// Direct simulation over the words of standard input.
const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0, wins = 0;
const int = () => Number(words[at++]);
for (let t = int(); t > 0; t--) {
  const n = int(), g = [];
  for (let i = 0; i < n; i++) g.push(words.slice(at, at += n));
  let left = n * n, wrong = 0;
  for (let m = int(); m > 0; m--) {
    const a = int() - 1, b = int() - 1, c = int() - 1, d = int() - 1;
    if (left === 0 || wrong === 3) continue;
    if (Math.max(a, b, c, d) < n && (a !== c || b !== d) && g[a][b] !== '*' && g[a][b] === g[c][d]) {
      g[a][b] = g[c][d] = '*';
      left -= 2;
    } else wrong++;
  }
  if (left === 0) { console.log('Congratulations'); wins++; }
  if (wrong === 3) console.log('Game Over');
}
console.log(wins);
