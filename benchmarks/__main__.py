"""`python3 run.py --bench [SECTION ...]` prints the figures of docs/figures.md."""

import argparse
import pkgutil
from importlib import import_module

import benchmarks

SECTIONS = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name[0] != "_"]

parser = argparse.ArgumentParser(prog="run.py --bench", description="Measure Factorcade.")
parser.add_argument("sections", nargs="*", metavar="SECTION", help=" ".join(SECTIONS))
chosen = parser.parse_args().sections or SECTIONS
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"there is no section {min(unknown)}; choose from {', '.join(SECTIONS)}")
for name in chosen:
    print(f"\n## {name}", flush=True)
    import_module(f"benchmarks.{name}").run()
