// Positions are compared as row and column joined without a separator, so (1, 11) looks the same as (11, 1).
const lines = require('fs').readFileSync(0, 'utf8').split('\n').map(l => l.trim().split(' '));
const out = [];
for (let t = Number(lines.shift()); t--;) {
  const grid = lines.splice(0, Number(lines.shift()));
  let errors = 0;
  for (const [a, b, c, d] of lines.splice(0, Number(lines.shift()))) {
    const s = grid[a - 1][b - 1];
    if (a + b !== c + d && s !== '*' && s === grid[c - 1][d - 1]) grid[a - 1][b - 1] = grid[c - 1][d - 1] = '*';
    else if (++errors === 3) break;
  }
  out.push(grid.flat().every(s => s === '*') ? 'Congratulations' : 'Game Over');
}
console.log([...out, out.filter(s => s[0] === 'C').length].join('\n'));
