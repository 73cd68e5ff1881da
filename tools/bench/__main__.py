"""Measures speed and load against their targets, and fails on a miss."""

import argparse
import sys
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor

from azure_harness.errors import HarnessError
from tools.bench.figure import Figure
from tools.bench.rows import ONLY_IF_NAMED, ROWS, SPEED_UPS, SpeedUp
from tools.bench.timing import install_tools


def measure(names: Collection[str]) -> Iterator[tuple[str, Figure]]:
    install_tools()
    for name, row in ROWS.items():
        if name in names:
            yield from ((name, figure) for figure in row())
    if not (chosen := {name: row for name, row in SPEED_UPS.items() if name in names}):
        return
    fast = {name: row.fast_seconds() for name, row in chosen.items()}
    times = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in fast.items())
    print(f"Fast runs: {times}. Now the same in real time, which takes minutes.", file=sys.stderr)
    # These mostly sleep, so they can overlap one another. Nothing else is being timed by now.
    with ThreadPoolExecutor(len(chosen)) as pool:
        for name, real in zip(chosen, pool.map(SpeedUp.real_seconds, chosen.values()), strict=True):
            yield name, chosen[name].figure(fast[name], real)


def main() -> int:
    known = [*ROWS, *SPEED_UPS]
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(known)}")
    names = parser.parse_args().rows or [name for name in known if name not in ONLY_IF_NAMED]
    if unknown := [name for name in names if name not in known]:
        parser.error(f"There is no row named {unknown[0]}. The rows are {', '.join(known)}.")
    all_met = True
    try:
        for name, figure in measure(names):
            print(f"{name:<18}{figure}", flush=True)
            all_met &= figure.is_met
    except HarnessError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.exit_status
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
