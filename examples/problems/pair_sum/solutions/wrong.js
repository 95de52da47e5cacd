// Notes each number before it looks for a partner, so a number may pair with itself.
const [n, target, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const seen = new Map();
let answer = "-1";
for (let i = 0; i < n && answer === "-1"; i++) {
  seen.set(numbers[i], i + 1);
  if (seen.has(target - numbers[i])) answer = `${seen.get(target - numbers[i])} ${i + 1}`;
}
console.log(answer);
