#!/usr/bin/env python3
"""Prints the inputs a second of `banrye check` on the array example, beside a shell loop.

Both use one core and the same programs. banrye also runs the validator; the loop does not.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROBLEM = Path(__file__).resolve().parents[2] / "examples/problems/max_subarray"
TARGET = 20

LOOP = """
python=$1 problem=$2 count=$3
for seed in $(seq "$count"); do
  "$python" -S "$problem/generator.py" "$seed" > input
  "$python" -S "$problem/reference.py" < input > answer
  "$python" -S "$problem/solutions/right.py" < input > output
  cmp answer output
done
"""


def loop_rate(count: int, folder: str) -> float:
    # The interpreter itself, with -S: a pyenv shim or site packages would slow the loop unfairly.
    command = ["sh", "-ec", LOOP, "loop", sys.executable, str(PROBLEM), str(count)]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True)
    return count / (time.perf_counter() - start)


def banrye_rate(banrye: Path, seconds: float, folder: str) -> float:
    command = [str(banrye), "check", str(PROBLEM), str(PROBLEM / "solutions/right.py")]
    command += ["--time", str(seconds), "--jobs", "1", "--seed", "1", "--json", "-"]
    report = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout
    (result,) = json.loads(report)["results"]
    return float(result["inputs"] / result["search_seconds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banrye", type=Path, help="the built program")
    parser.add_argument("--loops", type=int, default=100, help="inputs for the shell loop")
    parser.add_argument("--time", type=float, default=5, help="seconds of search for banrye")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        loop = loop_rate(arguments.loops, folder)
        banrye = banrye_rate(arguments.banrye.resolve(), arguments.time, folder)
    print(f"shell loop    {loop:8.1f} inputs a second")
    print(f"banrye check  {banrye:8.1f} inputs a second")
    print(f"ratio         {banrye / loop:8.1f} (target: {TARGET})")


if __name__ == "__main__":
    main()
