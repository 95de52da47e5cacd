// Reads through readline events and ends with process.exit.
const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout, terminal: false });
const f = [];
rl.on('line', line => f.push(...line.trim()));
rl.on('close', () => {
  const big = s => {
    const group = new Set([s]);
    for (const p of group)
      for (const q of [p - 6, p + 6, p % 6 ? p - 1 : p, p % 6 < 5 ? p + 1 : p]) if (f[q] === f[s]) group.add(q);
    return group.size >= 4;
  };
  for (let steps = 0; ; steps++) {
    const gone = [...f.keys()].filter(p => f[p] !== '.' && big(p));
    if (!gone.length) {
      console.log(steps);
      process.exit(0);
    }
    for (let p of gone) for (; p >= 0; p -= 6) f[p] = f[p - 6] || '.';
  }
});
