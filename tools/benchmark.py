"""Run the benchmarks in tools/benchmarks and print their figures as Markdown tables."""

import argparse
import importlib
import pkgutil
import platform
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
VERDICTS = {True: "met", False: "MISSED", None: ""}


def benchmark_names() -> list[str]:
    """Modules whose names start with an underscore are parts of a benchmark."""
    folder = TOOLS / "benchmarks"
    return [
        module.name
        for module in pkgutil.iter_modules([str(folder)])
        if not module.name.startswith("_")
    ]


def main(arguments: list[str] | None = None) -> int:
    known = benchmark_names()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(known)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="a short run, with rough figures")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]!r}; choose from {', '.join(known)}")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    missed = False
    for name in options.names or known:
        module = importlib.import_module(f"tools.benchmarks.{name}")
        title = (module.__doc__ or name).strip().splitlines()[0].rstrip(".")
        print(f"\n## {title}\n\n| Measure | Result | Target | |\n|---|---|---|---|", flush=True)
        for row in module.run(options.quick):
            met = None if row.met is None else bool(row.met)
            print(f"| {row.measure} | {row.result} | {row.target} | {VERDICTS[met]} |", flush=True)
            missed |= met is False
    return int(missed and not options.quick)


if __name__ == "__main__":
    sys.path.insert(0, str(TOOLS.parent))
    sys.exit(main())
