"""Says why a module made nothing, and which folder the user may have meant."""

import os
from contextlib import suppress
from pathlib import Path

from azure_harness.check.sources import declares
from azure_harness.configuration import read_configuration
from azure_harness.configuration.copying import is_left_behind
from azure_harness.configuration.files import SUFFIXES
from azure_harness.errors import BadInput

_MOST = 10


def nothing_applied(folder: Path) -> BadInput:
    if declares(folder, "resource", "module"):
        why = "every `count` is 0, or every `for_each` is empty, with these variables. Set others with --var"
    else:
        why = "it has no `resource` or `module` block"
    return BadInput(f"It makes no resource, so nothing was checked: {why}.{advice_on_roots(folder)}")


def advice_on_roots(folder: Path) -> str:
    """A sentence to append, or nothing."""
    candidates = []
    called: set[Path] = set()
    for name, folders, files in os.walk(folder):
        folders[:] = sorted(each for each in folders if not (is_left_behind(each) or each.startswith(".")))
        if any(each.endswith(SUFFIXES) for each in files):
            candidates.append(Path(name))
            with suppress(BadInput):
                called.update(read_configuration(Path(name)).local_modules[1:])
    roots = [str(each) for each in candidates if each != folder and each.resolve() not in called]
    more = f", and {len(roots) - _MOST} more" if roots[_MOST:] else ""
    return f" These root modules lie below it: {', '.join(roots[:_MOST])}{more}." if roots else ""
