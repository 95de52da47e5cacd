// Collects standard input through data and end events.
let text = '';
process.stdin.setEncoding('utf8');
process.stdin.on('data', chunk => { text += chunk; });
process.stdin.on('end', () => {
  const lines = text.trim().split('\n').map(line => line.trim().split(' '));
  const block = () => lines.splice(0, Number(lines.shift()[0]));
  let wins = 0;
  for (let t = Number(lines.shift()[0]); t > 0; t--) {
    const open = new Map(block().flatMap((row, r) => row.map((s, c) => [`${r + 1},${c + 1}`, s])));
    let lives = 3;
    for (const [a, b, c, d] of block()) {
      const p = `${a},${b}`, q = `${c},${d}`;
      if (p !== q && open.has(p) && open.get(p) === open.get(q)) { open.delete(p); open.delete(q); }
      else if (--lives === 0) break;
    }
    if (open.size === 0) wins++;
    process.stdout.write(open.size ? 'Game Over\n' : 'Congratulations\n');
  }
  process.stdout.write(`${wins}\n`);
});
