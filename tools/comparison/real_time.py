"""Runs each scenario with --real-time and without, and fails if outcomes, writes or final clouds differ."""

import sys

from azure_harness.runtime.environment import Settings
from tools.comparison.judging import argument_parser, compare

# A run in real time mostly sleeps.
_JOBS_PER_CORE = 4


def main() -> int:
    arguments = argument_parser(__doc__).parse_args()
    return compare(arguments, [Settings(real_time=True), Settings()], jobs_per_core=_JOBS_PER_CORE)


if __name__ == "__main__":
    sys.exit(main())
