"""Runs each scenario several times, and fails unless the outcomes and the final cloud are always the same."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from azure_harness.results import RunResult
from azure_harness.scenario.library import select_plays
from azure_harness.scenario.runner import run_play
from tools.fingerprints import differences, final_cloud, outcomes


def disagreement(results: list[RunResult]) -> list[str]:
    """How the first run that is unlike the others differs. Empty if all agree."""
    first, *rest = [[*outcomes(result), *final_cloud(result)] for result in results]
    return next((differences(first, other) for other in rest if other != first), [])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="all that ship by default")
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    all_well = True
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for play in select_plays(arguments.scenarios):
            results = list(pool.map(run_play, [play] * arguments.times))
            passed, unlike = sum(result.passed for result in results), disagreement(results)
            print(f"{play.name}: {passed} of {len(results)} passed, {'NOT ' if unlike else ''}all alike")
            print(*unlike, sep="\n", end="\n" if unlike else "", flush=True)
            all_well &= passed == len(results) and not unlike
    return 0 if all_well else 1


if __name__ == "__main__":
    sys.exit(main())
