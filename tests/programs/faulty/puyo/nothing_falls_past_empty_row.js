// Gravity works upward and stops at the first wholly empty row, so puyos above a cleared row hang in the air.
const board = require('fs').readFileSync(0, 'utf8').trim().split('\n').map(l => l.trim().split(''));
function group(r, c) {
  const stack = [[r, c]], found = new Map();
  while (stack.length) {
    const [y, x] = stack.pop();
    if (board[y]?.[x] !== board[r][c] || found.has(y * 6 + x)) continue;
    found.set(y * 6 + x, [y, x]);
    stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
  }
  return [...found.values()];
}
let answer = 0;
while (true) {
  const gone = board.flatMap((row, r) => row.flatMap((k, c) => k !== '.' && group(r, c).length >= 4 ? [[r, c]] : []));
  if (gone.length === 0) break;
  answer++;
  for (const [r, c] of gone) board[r][c] = '.';
  for (let r = 11; r >= 0 && board[r].join('') !== '......'; r--)
    for (let c = 0; c < 6; c++)
      for (let y = r; y < 11 && board[y + 1][c] === '.'; y++) [board[y][c], board[y + 1][c]] = ['.', board[y][c]];
}
console.log(answer);
