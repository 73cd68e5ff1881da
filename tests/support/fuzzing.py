"""Settings for property tests: the same examples on every run, however busy the machine is."""

import os

from hypothesis import HealthCheck, settings

TIMES = int(os.environ.get("FUZZ_TIMES", "1"))  # `make fuzz` raises it.


def seeded(examples, **others):
    return settings(
        max_examples=examples * TIMES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **others,
    )
