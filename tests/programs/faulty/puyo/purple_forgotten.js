// The list of colours lacks P, so purple groups never vanish.
const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', l => lines.push([...l])).on('close', () => {
  const paint = (r, c, from, to) => {
    if (r < 0 || r > 11 || lines[r][c] !== from) return 0;
    lines[r][c] = to;
    return 1 + paint(r + 1, c, from, to) + paint(r - 1, c, from, to) + paint(r, c + 1, from, to) + paint(r, c - 1, from, to);
  };
  for (let chain = 0; ; chain++) {
    let hit = false;
    for (const k of 'RGBY')
      for (let r = 0; r < 12; r++)
        for (let c = 0; c < 6; c++) {
          const big = paint(r, c, k, '?') >= 4;
          paint(r, c, '?', big ? '.' : k);
          hit = hit || big;
        }
    if (!hit) return console.log(chain);
    for (let c = 0; c < 6; c++) {
      const col = lines.slice(0, 12).map(l => l[c]).join('').replace(/\./g, '').padStart(12, '.');
      for (let r = 0; r < 12; r++) lines[r][c] = col[r];
    }
  }
});
