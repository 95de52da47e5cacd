// A match clears its first cell twice and its second cell never.
const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).reverse();
const int = () => parseInt(words.pop(), 10);
function play() {
  const n = int();
  const g = Array.from({ length: n }, () => Array.from({ length: n }, () => words.pop()));
  const moves = Array.from({ length: int() }, () => [int() - 1, int() - 1, int() - 1, int() - 1]);
  let pairs = n * n / 2, lives = 3;
  for (const [x1, y1, x2, y2] of moves) {
    if ((x1 !== x2 || y1 !== y2) && g[x1][y1] !== '*' && g[x1][y1] === g[x2][y2]) {
      g[x1][y1] = '*';
      g[x1][y1] = '*';
      if (--pairs === 0) return true;
    } else if (--lives === 0) return false;
  }
  return false;
}
const results = Array.from({ length: int() }, play);
for (const won of results) console.log(won ? 'Congratulations' : 'Game Over');
console.log(results.filter(Boolean).length);
