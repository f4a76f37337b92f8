"""Run by `build.py bench` with the built site, "long" or "short", and any benchmarks' names."""

import sys
from importlib import import_module
from pathlib import Path

from tests.bench.harness import open_bench
from tests.bench.table import table

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))


def main(site, length, *names):
    if unknown := [name for name in names if name not in NAMES]:
        sys.exit(f"There is no benchmark {unknown[0]}: choose from {', '.join(NAMES)}.")
    rows = []
    with open_bench(Path(site), long=length == "long") as bench:
        print(bench.setting, flush=True)
        for name in names or NAMES:
            print(f"Measuring {name}", flush=True)
            rows += import_module(f"tests.bench.bench_{name}").rows(bench)
            bench.close_pages()
    print(f"\n{table(rows)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
