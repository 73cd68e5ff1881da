"""Runs each scenario several times, and fails unless outcomes, writes and the final cloud never vary."""

import sys

from azure_harness.runtime.environment import Settings
from tools.arguments import positive
from tools.comparison.judging import argument_parser, compare


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--times", type=positive, default=10)
    arguments = parser.parse_args()
    return compare(arguments, [Settings()] * arguments.times)


if __name__ == "__main__":
    sys.exit(main())
