"""Print each figure against its target, as a Markdown table. Exit status 1 if any misses.

python -m scripts.benchmark [--only NAME] [--against COMMIT]
"""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from scripts.benchmark import faq, growth, real_tables, refusals, speed, web
from scripts.benchmark.bench import Bench

PARTS = {
    "start": speed.cold_starts,
    "games": speed.self_play,
    "faq": faq.faq,
    "memory": growth.memory,
    "tenfold": growth.tenfold,
    "tables": real_tables.real_tables,
    "limits": refusals.refusals,
    "web": web.page,
}
_VERDICTS = {True: "yes", False: "**no**", None: ""}


def main() -> int:
    parser = argparse.ArgumentParser("python -m scripts.benchmark")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument(
        "--against", metavar="COMMIT", default="b28125f", help="to compare speed with (%(default)s)"
    )
    options = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.against)
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        python = f"{platform.python_implementation()} {platform.python_version()}"
        print(f"{machine}, {python}.\n")
        print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
        for name in options.only or PARTS:
            for measure, figure, target, met in PARTS[name](bench):
                print(f"| {measure} | {figure} | {target} | {_VERDICTS[met]} |", flush=True)
                missed |= met is False
    print("", *bench.appendix, sep="\n")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
